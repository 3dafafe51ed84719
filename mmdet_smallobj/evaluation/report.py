"""The self-contained HTML report of one test."""

import base64
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader
from matplotlib.figure import Figure

from mmdet_smallobj.edge.images import encode_image
from mmdet_smallobj.evaluation import mistakes, plots, tables
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.files import replacing

_WORST_SHOWN, _PICTURE_SIDE = 8, 1000


def write_report(
    path: Path, title: str, notes: Sequence[str], evaluation: Evaluation, scores: Mapping[str, Any]
) -> None:
    threshold = evaluation.best_threshold
    outcomes = mistakes.outcomes(evaluation, threshold)
    worst = sorted((o for o in outcomes if o.mistakes), key=lambda o: -o.mistakes)[:_WORST_SHOWN]
    matrix = mistakes.confusion_matrix(evaluation, threshold)
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
    environment.filters.update(cell=tables.cell, base64=lambda raw: base64.b64encode(raw).decode())
    page = environment.get_template("report.html").render(
        title=title,
        notes=notes,
        scores=scores,
        class_table=tables.class_table(scores),
        size_table=tables.size_table(scores),
        curves=_png(plots.plot_curves(evaluation)),
        sizes=_png(plots.plot_recall_by_size(mistakes.recall_by_size(outcomes))),
        confusion=_png(plots.plot_confusion(matrix, evaluation.classes)),
        worst=[
            (o, encode_image(mistakes.draw_outcome(o, evaluation.classes, _PICTURE_SIDE)))
            for o in worst
        ],
    )
    with replacing(path) as stream:
        stream.write(page.encode(errors="replace"))


def _png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    plots.save(figure, buffer)
    return buffer.getvalue()
