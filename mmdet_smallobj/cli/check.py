"""Read a data set, and report on it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from mmdet_smallobj.cli import options

if TYPE_CHECKING:
    from mmdet_smallobj.datasets.records import LabelledData

_PROBLEMS_PRINTED, _SAMPLES, _SAMPLE_SIDE = 200, 9, 480


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("data", metavar="DATA", help=options.DATA_HELP)
    options.add_reading_options(parser)
    options.add_img_size(parser)
    parser.add_argument("--json", type=Path, metavar="F", help="write the findings to F")
    parser.add_argument("--work-dir", metavar="D", help="for the plots (default: under work_dirs)")


def run(args: Namespace) -> None:
    from mmdet_smallobj.datasets.sizes import seen_sizes
    from mmdet_smallobj.datasets.summary import describe, summarize
    from mmdet_smallobj.datasets.tile_choice import choose_tiling
    from mmdet_smallobj.evaluation import plots
    from mmdet_smallobj.evaluation.tables import table
    from mmdet_smallobj.files import write_json

    data = options.read_data(args)
    summary = summarize(data, args.img_size)
    splits, small = summary["splits"], summary["small_objects"]
    rows = [
        [name, *(split["per_class"][name] for split in splits.values())] for name in data.classes
    ]
    for key in ("boxes", "ignored", "images", "backgrounds"):
        rows.append([f"({key})", *(split[key] for split in splits.values())])
    print(*describe(data, with_problems=False), "", table(["Class", *splits], rows), "", sep="\n")
    print(
        f"Small objects: {small['under_32px']:.1%} are under 32x32 px, and "
        f"{small['by_image_share']:.1%} cover 0.08% to 0.58% of their image."
    )
    sides = (
        f"{rank}% under {side:.0f} px" for rank, side in summary["seen_side_percentiles"].items()
    )
    print(f"As the network sees them at {args.img_size} px: {', '.join(sides)}.")
    if any(len(record.object_labels) for record in data.split("train")):
        print(
            "With --tile auto:",
            choose_tiling(data.split("train"), args.img_size, "auto", {}).reason,
        )
    print(f"\n{len(data.problems)} problem(s).")
    for problem in data.problems[:_PROBLEMS_PRINTED]:
        print(f"  {'error' if problem.fatal else 'note'}: {problem}")
    if data.problems[_PROBLEMS_PRINTED:]:
        print("  ... --json lists the rest.")
    if args.json:
        write_json(args.json, summary)
    folder = options.default_output(args, "check")
    plots.save(
        plots.plot_summary(summary, seen_sizes(data.records, args.img_size)), folder / "sizes.png"
    )
    _write_samples(data, folder / "labels.jpg")
    print(f"Plots: {folder / 'sizes.png'} and {folder / 'labels.jpg'}")


def _write_samples(data: "LabelledData", path: Path) -> None:
    from mmdet_smallobj.datasets.records import sample_of
    from mmdet_smallobj.edge.drawing import contact_sheet, draw_labels
    from mmdet_smallobj.edge.images import read_image, write_image
    from mmdet_smallobj.geometry.views import fitting_scale, resize, scaled_size

    pictures = []
    for record in sample_of(data.records, _SAMPLES):
        scale = fitting_scale(record.size_wh, (_SAMPLE_SIDE, _SAMPLE_SIDE))
        image = resize(read_image(record.image), scaled_size(record.size_wh, scale))
        pictures.append(
            draw_labels(image, record.object_boxes * scale, record.object_labels, data.classes)
        )
    write_image(path, contact_sheet(pictures, _SAMPLE_SIDE))
