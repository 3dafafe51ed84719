"""The arguments that `smallobj` and `detect.pyz` share, and how both report errors."""

from __future__ import annotations

import math
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mmdet_smallobj.errors import DeviceHung, InputError

SOURCE_HELP = "an image, a folder, a video, a stream's URL, or a camera's number"


def fraction(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ArgumentTypeError(f"{text} is not from 0 to 1")
    return float(text)


def positive(kind: type[float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) < math.inf:
            raise ArgumentTypeError(f"{text} is not above 0")
        return kind(text)

    return number


def add_tile_settings(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--tile-scale", type=positive(float), metavar="S", help="input pixels for each source pixel"
    )
    add(
        "--tile-overlap",
        type=int,
        metavar="PX",
        help="what neighbouring tiles share, in input pixels",
    )


def add_model_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--device", help="CPU, MYRIAD or another OpenVINO device; cpu or cuda for a checkpoint")
    add("--tile", action=BooleanOptionalAction, help="override the model's own choice")
    add_tile_settings(parser)
    add(
        "--skip-empty",
        action=BooleanOptionalAction,
        help="skip tiles that look empty",
    )
    add("--timeout", type=positive(float), metavar="SECONDS", help="give up on a silent device")


def model_options(args: Namespace) -> dict[str, Any]:
    """As a detector's keyword arguments."""
    names = ("device", "tile", "tile_scale", "tile_overlap", "skip_empty", "timeout")
    return {name: getattr(args, name) for name in names}


def add_detect_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", metavar="SOURCE", help=SOURCE_HELP)
    add_model_options(parser)
    add("--score", type=fraction, help="the lowest score kept (default: the model's best-F1 one)")
    add("--out-dir", type=Path, metavar="D", help="draw the boxes on pictures and videos in D")
    add("--json", type=Path, metavar="F", help="write JSON Lines to F (default: print them)")
    add("--geojson", type=Path, metavar="F", help="write the objects of GeoTIFF sources to F")
    add(
        "--max-frames",
        type=positive(int),
        metavar="N",
        help="stop a video or camera after N frames",
    )


def add_benchmark_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", nargs="?", metavar="SOURCE", help=f"{SOURCE_HELP} (default: a generated picture)")
    add_model_options(parser)
    add("--frames", type=positive(int), default=50, metavar="N", help="frames to time (default 50)")
    add("--json", type=Path, metavar="F", help="write the figures to F")


def exit_status(command: Callable[[], object]) -> int:
    """Runs a command. What the user can mend gets a message and status 2, with no traceback."""
    try:
        command()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # as after `| head`
        return 0
    except (InputError, OSError) as error:
        print(f"error: {error}", file=sys.stderr, flush=True)
        if isinstance(error, DeviceHung):
            os._exit(2)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
