"""List the shipped configs."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--paths", action="store_true", help="show files, to inherit from")


def run(args: Namespace) -> None:
    from mmdet_smallobj.engine.config_names import shipped_configs

    for name, path in shipped_configs().items():
        print(path if args.paths else name)
