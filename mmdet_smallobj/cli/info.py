"""Show a config's size and cost. Needs no data and downloads nothing."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmdet_smallobj.cli import options
from mmdet_smallobj.edge.arguments import positive


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("config", metavar="CONFIG", help=options.CONFIG_HELP)
    add("--img-size", type=positive(int), metavar="N", help="default: the config's")
    add("--json", type=Path, metavar="F", help="write the figures to F")
    options.add_cfg_options(parser)


def run(args: Namespace) -> None:
    from mmdet_smallobj.engine.configs import load_config
    from mmdet_smallobj.files import write_json

    size = {"img_size": args.img_size} if args.img_size else {}
    cfg = load_config(args.config, {**options.cfg_options(args), **size})
    from mmdet_smallobj.engine.plan import network_cost

    cost = network_cost(cfg)
    print(
        f"{cost['params']:,} parameters ({cost['params'] * 4 / 2**20:.2f} MB in float32), and "
        f"{cost['gmacs']:.2f} GMACs at {cost['img_size']} px with {cost['num_classes']} classes."
    )
    if args.json:
        write_json(args.json, cost)
