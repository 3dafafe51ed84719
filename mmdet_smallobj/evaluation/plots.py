"""Figures. They are built without pyplot, so they need no display and leave no global state."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mmdet_smallobj.evaluation.evaluator import THRESHOLDS, Evaluation

_MAX_CLASSES_NAMED = 25


def literal(text: str) -> str:
    """Stops Matplotlib from reading a user's name as mathematics, or hiding it for a leading _."""
    return " " + text.replace("$", r"\$")


def new_figure(columns: int = 1, rows: int = 1, size: tuple[float, float] = (5, 3.8)) -> Any:
    figure = Figure((size[0] * columns, size[1] * rows), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False).ravel()


def plot_training(history: Mapping[str, Sequence[Mapping[str, float]]]) -> Figure:
    figure, (losses, scores) = new_figure(columns=2)
    panels = (
        (losses, history["losses"], lambda name: "loss" in name, "Training loss"),
        (
            scores,
            history["val"],
            lambda name: name in ("mAP50", "precision", "recall"),
            "Validation",
        ),
    )
    for axes, points, wanted, title in panels:
        axes.set(title=title, xlabel="Step")
        for name in filter(wanted, points[0] if points else ()):
            axes.plot([p["step"] for p in points], [p[name] for p in points], ".-", label=name)
            axes.legend()
    scores.set_ylim(0, 1)
    return figure


def plot_curves(evaluation: Evaluation) -> Figure:
    figure, (curves, f1) = new_figure(columns=2, size=(5.5, 4.5))
    for number, (label, curve) in enumerate(evaluation.curves.items()):
        corners = np.flatnonzero(curve.hits)
        curves.step(
            np.r_[0, curve.recall[corners]],
            np.r_[curve.envelope[:1].max(initial=0), curve.envelope[corners]],
            color=colormaps["tab20"](2 * number % 20 + number // 10 % 2),
            label=literal(f"{evaluation.classes[label][:30]} {curve.ap:.3f}"),
        )
    curves.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
    if 0 < len(evaluation.curves) <= _MAX_CLASSES_NAMED:
        figure.legend(loc="outside left upper", fontsize="small", title="AP50")
    f1.plot(THRESHOLDS, evaluation.f1_by_threshold)
    f1.axvline(evaluation.best_threshold, color="grey", linestyle=":")
    f1.set(xlabel="Score threshold", ylabel="Mean F1", xlim=(0, 1), ylim=(0, 1.02))
    return figure


def plot_recall_by_size(bins: Mapping[str, tuple[int, int]]) -> Figure:
    """`bins` maps a name to the objects found, and the objects there are."""
    figure, (axes,) = new_figure(size=(7, 3.4))
    bars = axes.bar(list(bins), [found / max(total, 1) for found, total in bins.values()])
    axes.bar_label(bars, [f"{found}/{total}" for found, total in bins.values()])
    axes.set(xlabel="Square root of the area, px", ylabel="Recall", ylim=(0, 1.1))
    return figure


def plot_confusion(matrix: np.ndarray, classes: Sequence[str]) -> Figure:
    side = min(3.5 + 0.3 * len(matrix), 11)
    figure, (axes,) = new_figure(size=(side, side))
    axes.imshow(
        matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1), "Blues", vmin=0, vmax=1.6
    )
    axes.set(xlabel="Detected as", ylabel="Labelled as")
    if len(classes) <= _MAX_CLASSES_NAMED:
        names = [literal(name[:30]) for name in (*classes, "(nothing)")]
        axes.set_xticks(range(len(names)), names, rotation=60, ha="right")
        axes.set_yticks(range(len(names)), names)
        for row, column in np.argwhere(matrix):
            axes.text(column, row, matrix[row, column], ha="center", va="center", size="small")
    return figure


def plot_accuracy_against_speed(runs: Mapping[str, tuple[float, float]]) -> Figure:
    figure, (axes,) = new_figure(size=(7, 4.5))
    scatter_against_speed(axes, runs, "mAP50")
    figure.legend(loc="outside lower center", ncols=2, fontsize="small")
    return figure


def scatter_against_speed(axes: Axes, runs: Mapping[str, tuple[float, float]], score: str) -> None:
    """`runs` maps a name to its FPS and its `score`."""
    for name, point in runs.items():
        axes.scatter(*point, s=60, label=literal(name))
    axes.set(xlabel="Images a second", ylabel=score)
    axes.set_xlim(left=0, right=1.1 * max(fps for fps, _ in runs.values()))
    axes.grid(alpha=0.3)


def plot_sizes(sizes_wh: np.ndarray, anchors_wh: np.ndarray | None = None) -> Figure:
    figure, (axes,) = new_figure(size=(6, 5))
    _scatter_sizes(axes, sizes_wh)
    if anchors_wh is not None:
        axes.scatter(*anchors_wh.T, s=90, marker="x", color="crimson", label="Anchors")
        axes.legend()
    return figure


def plot_summary(summary: Mapping[str, Any], sizes_wh: np.ndarray) -> Figure:
    """Object sizes, and small objects by class (AELNet, Figure 10)."""
    totals = {
        name: sum(split["per_class"][name] for split in summary["splits"].values())
        for name in summary["classes"]
    }
    names = sorted(totals, key=lambda name: totals[name])[-_MAX_CLASSES_NAMED:]
    figure, (sizes, counts) = new_figure(columns=2, size=(6, 5))
    _scatter_sizes(sizes, sizes_wh)
    places, shares = np.arange(len(names)), summary["small_objects"]["per_class"]
    counts.barh(places, [totals[name] for name in names], 0.8, color="lightgrey", label="All")
    for shift, key, label in (
        (0.2, "under_32px", "Under 32x32 px"),
        (-0.2, "by_image_share", "0.08% to 0.58% of the image"),
    ):
        counts.barh(places + shift, [totals[n] * shares[n][key] for n in names], 0.4, label=label)
    counts.set_yticks(places, [literal(name[:30]) for name in names])
    counts.set(xlabel="Objects")
    counts.legend()
    return figure


def _scatter_sizes(axes: Any, sizes_wh: np.ndarray) -> None:
    axes.scatter(*sizes_wh[:: len(sizes_wh) // 20_000 + 1].T, s=4, alpha=0.3)
    axes.set(xlabel="Width, input px", ylabel="Height, input px")
    if len(sizes_wh):
        axes.set(xscale="log", yscale="log")


def save(figure: Figure, target: Path | IO[bytes]) -> None:
    if isinstance(target, Path):
        target.parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a name in a script that the font lacks
        figure.savefig(target, format="png")
