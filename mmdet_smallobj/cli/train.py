"""Train a detector."""

import time
from argparse import ArgumentParser, Namespace
from typing import Any

from mmdet_smallobj.cli import options
from mmdet_smallobj.edge.arguments import add_tile_settings, positive


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("config", metavar="CONFIG", help=options.CONFIG_HELP)
    add("--data", action="append", help=f"{options.DATA_HELP}; further ones add training images")
    options.add_reading_options(parser)
    length = parser.add_mutually_exclusive_group().add_argument
    length("--epochs", type=positive(int), metavar="N")
    length("--minutes", type=positive(float), metavar="M", help="fit the whole run into this time")
    add("--img-size", type=positive(int), metavar="N", help="the input's side, a multiple of 32")
    add("--batch-size", type=positive(int), metavar="N", help="default: chosen from the hardware")
    tile = parser.add_mutually_exclusive_group().add_argument
    tile("--tile", nargs="?", const=True, choices=["auto"], help="use tiles; auto: if they help")
    tile("--no-tile", dest="tile", action="store_const", const=False, help="use whole images")
    add("--tile-size", type=positive(int), metavar="PX", help="a tile's side, in input pixels")
    add_tile_settings(parser)
    start = parser.add_mutually_exclusive_group().add_argument
    start("--load-from", metavar="F", help="starting weights: a file, a URL or a zoo name")
    start("--no-pretrained", action="store_true", help="start from random weights")
    add("--seed", type=int, metavar="N")
    add("--work-dir", metavar="D", help="default: work_dirs/<config>, numbered if that is taken")
    add("--resume", nargs="?", const="auto", metavar="F", help="go on from F, or from last.pth")
    add(
        "--amp", action="store_true", help="mixed precision; already the default where it is faster"
    )
    options.add_cfg_options(parser)
    options.add_launcher(parser)


def run(args: Namespace) -> None:
    started = time.time()
    from mmdet_smallobj.engine.training import train

    train(args.config, settings_of(args), args.resume, started)


def settings_of(args: Namespace) -> dict[str, Any]:
    tile_options = {"scale": args.tile_scale, "size": args.tile_size, "overlap": args.tile_overlap}
    tile_flags = {f"tile_options.{k}": v for k, v in tile_options.items() if v is not None}
    flags = {
        "data_root": args.data,
        "max_epochs": args.epochs,
        "minutes": args.minutes,
        "img_size": args.img_size,
        "batch_size": args.batch_size,
        "tile": True if args.tile is None and tile_flags else args.tile,
        "load_from": args.load_from,
        "randomness.seed": args.seed,
        "work_dir": args.work_dir,
        "optim_wrapper.type": "AmpOptimWrapper" if args.amp else None,
        "launcher": options.launcher(args),
        **{f"data_options.{name}": value for name, value in options.reading_options(args).items()},
        **tile_flags,
    }
    given = {key: value for key, value in flags.items() if value is not None}
    return {
        **options.cfg_options(args),
        **given,
        **({"load_from": None} if args.no_pretrained else {}),
    }
