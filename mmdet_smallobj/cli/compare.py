"""Score several runs on the same images, with intervals on their differences."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmdet_smallobj.cli import options
from mmdet_smallobj.edge.arguments import positive
from mmdet_smallobj.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "runs", nargs="+", type=Path, metavar="RUN", help=f"a run's folder, or {options.MODEL_HELP}"
    )
    options.add_scored_data(parser)
    add("--weights", choices=["last", "best"], default="last", help="of a run's folder (last)")
    add(
        "--resamples",
        type=positive(int),
        default=1000,
        metavar="N",
        help="for the bootstrap (1000)",
    )
    add("--json", type=Path, metavar="F", help="write the figures to F")
    add(
        "--work-dir",
        type=Path,
        default=Path("work_dirs/compare"),
        metavar="D",
        help="for the files",
    )


def run(args: Namespace) -> None:
    from mmdet_smallobj.api import Detector
    from mmdet_smallobj.evaluation import comparison, plots
    from mmdet_smallobj.evaluation.evaluator import Evaluation
    from mmdet_smallobj.evaluation.prediction import measure_fps, predict
    from mmdet_smallobj.evaluation.selection import choose_records, data_for, unknown_classes
    from mmdet_smallobj.files import write_json

    common = os.path.commonpath([run.absolute().parent for run in args.runs])
    runs, data = [], None
    for path in args.runs:
        weights = path / f"{args.weights}.pth"
        detector = Detector(weights if weights.is_file() else path)
        if data is None:
            data, first = (
                data_for(detector.data, args.data, options.reading_options(args)),
                detector.data,
            )
            split, records = choose_records(data, args.split)
        elif not args.data and detector.data["held_out"] != first["held_out"]:
            raise InputError(
                f"{path} and {args.runs[0]} hold out different images, so one may have trained on "
                "the other's. Name images that neither has seen with --data."
            )
        print(*(f"{path}: {note}\n" for note in unknown_classes(data, detector.classes)), end="")
        evaluation = Evaluation(data, records, predict(detector.pipeline, records))
        scores = {**evaluation.scores(), "fps": measure_fps(detector.pipeline, records)}
        deployed = detector.path / "end2end.bin"
        size = deployed.stat().st_size if detector.path.is_dir() else 4 * detector.params
        name = os.path.relpath(path, common)
        runs.append(comparison.Run(name, evaluation, scores, detector.params, size / 2**20))
    rows = comparison.compare(runs, args.resamples)
    markdown = f"Split: {split}\n\n{comparison.as_markdown(rows)}\n"
    points = {row["name"]: (row["fps"], row["mAP50"]) for row in rows}
    plots.save(plots.plot_accuracy_against_speed(points), args.work_dir / "compare.png")
    (args.work_dir / "compare.md").write_text(
        f"{markdown}\n![mAP50 against FPS](compare.png)\n", "utf-8"
    )
    if args.json:
        write_json(args.json, rows)
    print(f"{markdown}\nWrote compare.md and compare.png in {args.work_dir}")
