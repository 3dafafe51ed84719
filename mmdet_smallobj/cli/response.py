"""Draw a layer's response over images, for models side by side."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("checkpoints", nargs="+", type=Path, metavar="CHECKPOINT")
    add("--image", nargs="+", type=Path, required=True, help="one row of the sheet each")
    add("--layer", default="neck", help="a module's name, such as neck.reduce_layers.3.0 (neck)")
    add("--out", type=Path, default=Path("work_dirs/response.jpg"), metavar="F", help="the sheet")


def run(args: Namespace) -> None:
    from mmdet_smallobj.edge.images import read_image, write_image

    images = [read_image(path) for path in args.image]
    from mmdet_smallobj.engine.pictures import response_sheet

    write_image(args.out, response_sheet(args.checkpoints, images, args.layer))
    print(f"Wrote {args.out}: the image, then each checkpoint in the order given.")
