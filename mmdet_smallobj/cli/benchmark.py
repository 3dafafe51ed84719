"""Time each stage of detection."""

from argparse import ArgumentParser, Namespace

from mmdet_smallobj.cli.options import MODEL_HELP
from mmdet_smallobj.edge.arguments import add_benchmark_arguments, model_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help=MODEL_HELP)
    add_benchmark_arguments(parser)


def run(args: Namespace) -> None:
    from mmdet_smallobj.api import Detector
    from mmdet_smallobj.edge.benchmark import benchmark

    benchmark(Detector(args.model, **model_options(args)), args)
