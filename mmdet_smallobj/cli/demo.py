"""Train, test, deploy and detect on generated scenes. Downloads nothing."""

import shlex
from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from mmdet_smallobj.edge.arguments import positive
from mmdet_smallobj.errors import InputError

_SIDE = 256


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--work-dir", type=Path, default=Path("work_dirs/demo"), metavar="D")
    add("--minutes", type=positive(float), default=2, metavar="M", help="of training (2)")


def run(args: Namespace) -> None:
    from mmdet_smallobj.cli import build_parser
    from mmdet_smallobj.datasets.synthetic import write_scenes
    from mmdet_smallobj.edge.drawing import contact_sheet
    from mmdet_smallobj.edge.images import read_image, write_image

    def step(*words: object) -> None:
        print(f"\n$ smallobj {shlex.join(map(str, words))}")
        parsed = build_parser().parse_args(list(map(str, words)))
        parsed.run(parsed)

    if args.work_dir.is_file():
        raise InputError(f"{args.work_dir}: not a folder")
    folders = (args.work_dir / f"again_{n}" if n > 1 else args.work_dir for n in count(1))
    folder = next(f for f in folders if not f.exists() or not any(f.iterdir()))
    data, trained, deployed = folder / "scenes", folder / "run", folder / "openvino"
    write_scenes(data, {"train": 200, "val": 20, "test": 20}, (_SIDE, _SIDE))
    step(
        *("train", "mban_yolov5n_nwpu", "--data", data, "--no-pretrained", "--img-size", _SIDE),
        *("--minutes", args.minutes, "--work-dir", trained),
    )
    step("deploy", trained / "last.pth", "--target", "cpu", "--work-dir", deployed)
    step("test", deployed, "--work-dir", folder)
    step(
        *("detect", deployed, data / "images" / "test", "--out-dir", folder / "detections"),
        *("--json", folder / "detections.jsonl"),
    )
    pictures = [read_image(path) for path in sorted((folder / "detections").iterdir())[:6]]
    write_image(folder / "demo.jpg", contact_sheet(pictures, _SIDE, columns=3))
    print(f"\nDone. Look at {folder / 'demo.jpg'} and {folder / 'report.html'}")
