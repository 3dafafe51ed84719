"""The `smallobj` command. Each module parses arguments, and imports the rest only when it runs."""

import gc
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from mmdet_smallobj import __version__
from mmdet_smallobj.edge.arguments import exit_status

COMMANDS = (
    "demo",
    "check",
    "train",
    "test",
    "deploy",
    "detect",
    "benchmark",
    "compare",
    "ablate",
    "info",
    "configs",
    "anchors",
    "samples",
    "response",
    "runtimes",
)
_YOUNG_PASSES_A_FULL_ONE = 200


def build_parser() -> ArgumentParser:
    parser = ArgumentParser("smallobj", description="Find small objects in images.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    # Full passes over all that PyTorch imports would take a fifth of a short command's time.
    gc.set_threshold(*gc.get_threshold()[:2], _YOUNG_PASSES_A_FULL_ONE)
    return exit_status(lambda: args.run(args))
