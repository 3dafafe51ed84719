"""Score and time a model, or score a file of predictions, and write a report."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mmdet_smallobj.cli import options
from mmdet_smallobj.edge.arguments import add_model_options, model_options
from mmdet_smallobj.errors import InputError

if TYPE_CHECKING:
    from mmdet_smallobj.datasets.records import LabelledData
    from mmdet_smallobj.evaluation.evaluator import Evaluation


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="*", metavar="[CONFIG] MODEL", help=f"MODEL is {options.MODEL_HELP}")
    options.add_scored_data(parser)
    add("--predictions", type=Path, metavar="F", help="score this COCO results file, not a model")
    add_model_options(parser)
    add("--json", type=Path, metavar="F", help="write the scores to F")
    add("--work-dir", type=Path, metavar="D", help="for the report (default: under work_dirs)")
    add("--out", type=Path, metavar="F", help="write the detections: COCO results, or a .pkl")
    add("--show-dir", type=Path, metavar="D", help="draw every image's hits and mistakes in D")
    options.add_cfg_options(parser)
    options.add_launcher(parser)


def run(args: Namespace) -> None:
    if len(args.names) not in ((0,) if args.predictions else (1, 2)):
        raise InputError("give MODEL, or CONFIG and MODEL, or else --predictions")
    if args.predictions:
        _test_predictions(args)
    else:
        _test_model(args)


def _test_predictions(args: Namespace) -> None:
    from mmdet_smallobj.evaluation.evaluator import Evaluation
    from mmdet_smallobj.evaluation.results_file import read_results
    from mmdet_smallobj.evaluation.selection import choose_records, data_for

    data = data_for({}, args.data, options.reading_options(args))
    split, records = choose_records(
        data, args.split or ("all" if len(data.own_splits) < 2 else None)
    )
    evaluation = Evaluation(data, records, read_results(args.predictions, data, records))
    _present(args, args.predictions, data, split, evaluation, None, [])


def _test_model(args: Namespace) -> None:
    from mmdet_smallobj.api import Detector
    from mmdet_smallobj.evaluation.evaluator import Evaluation
    from mmdet_smallobj.evaluation.prediction import measure_fps, predict
    from mmdet_smallobj.evaluation.selection import choose_records, data_for, unknown_classes

    *config, model = args.names
    cfg_options = options.cfg_options(args) if args.cfg_options else {}
    if shared := options.launcher(args) != "none":
        from mmdet_smallobj.engine import distributed

        distributed.join_group({"launcher": args.launcher})
    detector = Detector(
        model, config=next(iter(config), None), cfg_options=cfg_options, **model_options(args)
    )
    data = data_for(
        detector.data, args.data or cfg_options.get("data_root"), options.reading_options(args)
    )
    notes = unknown_classes(data, detector.classes)
    split, records = choose_records(data, args.split)
    if shared:
        distributed.require_agreement(data.classes, records)
        detections = distributed.predict_on_all_ranks(detector.pipeline, records)
        if not distributed.is_first_rank():
            return
    else:
        detections = predict(detector.pipeline, records)
    fps = measure_fps(detector.pipeline, records)
    _present(args, detector.path, data, split, Evaluation(data, records, detections), fps, notes)


def _present(
    args: Namespace,
    tested: Path,
    data: "LabelledData",
    split: str,
    evaluation: "Evaluation",
    fps: float | None,
    notes: list[str],
) -> None:
    from mmdet_smallobj.datasets.summary import describe
    from mmdet_smallobj.evaluation import tables
    from mmdet_smallobj.evaluation.report import write_report
    from mmdet_smallobj.files import work_dirs, write_json

    scores = {"split": split, **evaluation.scores(), "fps": fps}
    notes = [*describe(data), *notes]
    print(*notes, f"Scored {scores['images']} images ({split}).", sep="\n", end="\n\n")
    print(tables.table(*tables.class_table(scores)), end="\n\n")
    print(tables.table(*tables.size_table(scores)), end="\n\n")
    speed = f" {fps:.1f} FPS." if fps else ""
    print(f"F1 peaks at {scores['best_f1']:.3f}, at threshold {scores['best_threshold']}.{speed}")
    if args.json:
        write_json(args.json, scores)
    name = f"{tested.absolute().parent.name}_{tested.stem}_{split}"
    folder = args.work_dir or work_dirs(*data.source.paths) / "tests" / name
    write_json(folder / "scores.json", scores)
    write_report(folder / "report.html", f"{tested}: {split}", notes, evaluation, scores)
    print(f"Report: {folder / 'report.html'}")
    if args.out:
        _write_detections(args.out, evaluation, data)
    if args.show_dir:
        _draw_all(args.show_dir, evaluation)


def _write_detections(path: Path, evaluation: "Evaluation", data: "LabelledData") -> None:
    import json
    import pickle

    from mmdet_smallobj.evaluation.results_file import as_results
    from mmdet_smallobj.files import replacing

    results: Any = as_results(evaluation, data)
    pickled = path.suffix in (".pkl", ".pickle")
    with replacing(path) as stream:
        stream.write(pickle.dumps(results) if pickled else json.dumps(results).encode())


def _draw_all(folder: Path, evaluation: "Evaluation") -> None:
    from mmdet_smallobj.edge.images import write_image
    from mmdet_smallobj.evaluation.mistakes import draw_outcome, outcomes

    for outcome in outcomes(evaluation, evaluation.best_threshold):
        picture = draw_outcome(outcome, evaluation.classes, max(outcome.record.size_wh))
        # The longer name cannot replace a source image, whichever folder this is.
        write_image(folder / f"{outcome.record.name}.scored.jpg", picture)
