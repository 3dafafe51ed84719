"""Cluster anchors from a data set's training labels (ACR)."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmdet_smallobj.cli import options
from mmdet_smallobj.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", metavar="DATA", help=options.DATA_HELP)
    options.add_reading_options(parser)
    options.add_img_size(parser)
    add("--levels", type=int, choices=range(1, 7), default=3, help="of three anchors each (3)")
    add("--json", type=Path, metavar="F", help="write the anchors and their recall to F")
    add("--work-dir", metavar="D", help="for the plot (default: under work_dirs)")


def run(args: Namespace) -> None:
    from mmdet_smallobj.datasets.anchors import MAX_RATIO, anchor_recall, cluster_anchors
    from mmdet_smallobj.datasets.sizes import seen_sizes
    from mmdet_smallobj.evaluation import plots
    from mmdet_smallobj.files import write_json

    data = options.read_data(args)
    data.require_readable()
    sizes = seen_sizes(data.split("train"), args.img_size)
    if not len(sizes):
        raise InputError(f"{args.data}: the train split has no labelled objects")
    anchors = cluster_anchors(sizes, 3 * args.levels)
    by_level, recall = anchors.reshape(-1, 3, 2).tolist(), anchor_recall(sizes, anchors)
    print(f"anchors = {by_level}")
    print(
        f"Recall {recall:.4f}: of {len(sizes)} training boxes, those fitted within {MAX_RATIO:g}x."
    )
    if args.json:
        write_json(args.json, {"anchors": by_level, "recall": recall, "img_size": args.img_size})
    plot = options.default_output(args, "anchors") / "anchors.png"
    plots.save(plots.plot_sizes(sizes, anchors), plot)
    print(f"Plot: {plot}")
