"""Find objects in images, folders, videos or a camera."""

from argparse import ArgumentParser, Namespace

from mmdet_smallobj.cli.options import MODEL_HELP
from mmdet_smallobj.edge.arguments import add_detect_arguments, model_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help=MODEL_HELP)
    add_detect_arguments(parser)


def run(args: Namespace) -> None:
    from mmdet_smallobj.api import Detector
    from mmdet_smallobj.edge.detect import detect

    detect(Detector(args.model, **model_options(args)), args)
