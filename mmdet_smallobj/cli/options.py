"""Arguments that several commands take."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mmdet_smallobj.edge.arguments import positive
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import work_dirs

if TYPE_CHECKING:
    from mmdet_smallobj.datasets.records import LabelledData

CONFIG_HELP = "a config's path, or the name of a shipped one"
MODEL_HELP = "a checkpoint, a deployed folder or a zoo name"
DATA_HELP = "a data set's folder or main file"


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--images", metavar="DIR", help="where the images are, if not near the labels")
    add("--format", help="the format to read, where a folder holds several")
    add("--skip-unreadable", action="store_true", help="go on without files that cannot be read")


def reading_options(args: Namespace) -> dict[str, Any]:
    """Those that were given, as fields of `DataSource`."""
    images = args.images and os.path.abspath(os.path.expanduser(args.images))
    given = {"images": images, "format": args.format, "skip_unreadable": args.skip_unreadable}
    return {name: value for name, value in given.items() if value}


def add_cfg_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cfg-options",
        nargs="+",
        action="extend",
        default=[],
        metavar="KEY=VALUE",
        help="override settings of the config",
    )


def cfg_options(args: Namespace) -> dict[str, Any]:
    from mmengine.config import DictAction

    if malformed := [pair for pair in args.cfg_options if "=" not in pair]:
        raise InputError(f"--cfg-options takes KEY=VALUE, not {malformed[0]!r}")
    parsed = Namespace()
    DictAction([], "options")(ArgumentParser(), parsed, args.cfg_options)
    return dict(parsed.options)


def add_launcher(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--launcher", choices=["none", "pytorch", "slurm", "mpi"], default="none")
    add("--local-rank", "--local_rank", type=int, default=0, help="set by the launcher")


def launcher(args: Namespace) -> str:
    os.environ.setdefault("LOCAL_RANK", str(args.local_rank))
    return str(args.launcher)


def add_scored_data(parser: ArgumentParser) -> None:
    parser.add_argument("--data", help=f"{DATA_HELP} (default: what the model was trained on)")
    parser.add_argument(
        "--split", help="train, val, test, val+test or all (default: test, else val)"
    )
    add_reading_options(parser)


def add_img_size(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--img-size", type=positive(int), default=640, metavar="N", help="the input's side (640)"
    )


def read_data(args: Namespace) -> "LabelledData":
    from mmdet_smallobj.datasets.loading import load_data
    from mmdet_smallobj.datasets.records import DataSource

    return load_data(DataSource((args.data,), **reading_options(args)))


def default_output(args: Namespace, command: str) -> Path:
    return Path(args.work_dir or work_dirs(args.data) / command / Path(args.data).resolve().stem)
