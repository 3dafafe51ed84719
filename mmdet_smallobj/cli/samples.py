"""Draw training samples as a config augments them."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmdet_smallobj.cli import options
from mmdet_smallobj.edge.arguments import positive


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("config", metavar="CONFIG", help=options.CONFIG_HELP)
    add("--data", help=options.DATA_HELP)
    options.add_reading_options(parser)
    add("--count", type=positive(int), default=16, metavar="N", help="how many (16)")
    add("--seed", type=int, default=0, metavar="N")
    add("--out", type=Path, default=Path("work_dirs/samples.jpg"), metavar="F", help="the sheet")
    options.add_cfg_options(parser)


def run(args: Namespace) -> None:
    from mmdet_smallobj.edge.images import write_image
    from mmdet_smallobj.engine.configs import load_config

    settings = {f"data_options.{k}": v for k, v in options.reading_options(args).items()}
    settings.update({"data_root": args.data} if args.data else {}, load_from=None)
    cfg = load_config(args.config, {**options.cfg_options(args), **settings})
    from mmdet_smallobj.engine.pictures import sample_sheet

    write_image(args.out, sample_sheet(cfg, args.count, abs(args.seed)))
    print(f"Wrote {args.out}. A + marks an object that CMC pasted.")
