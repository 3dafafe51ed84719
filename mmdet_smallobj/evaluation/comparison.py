"""Several models on the same images, with paired bootstrap intervals on their differences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.tables import COLUMN_TITLES, table


@dataclass
class Run:
    name: str
    evaluation: Evaluation
    scores: dict[str, Any]
    params: int
    megabytes: float


def bootstrap_map50(evaluations: Sequence[Evaluation], resamples: int, seed: int = 0) -> np.ndarray:
    """[models, resamples]. Every model is scored on the same resamples of the images."""
    rng = np.random.default_rng(seed)
    count = len(evaluations[0].records)
    scores = np.zeros((len(evaluations), resamples))
    for resample in range(resamples):
        times_drawn = np.bincount(rng.integers(count, size=count), minlength=count)
        objects = times_drawn @ evaluations[0].object_counts
        for model, evaluation in enumerate(evaluations):
            each = [
                replace(curve, objects=objects[label], weights=times_drawn[curve.images]).ap
                for label, curve in evaluation.curves.items()
                if objects[label]
            ]
            scores[model, resample] = np.mean(each or [0])
    return scores


def compare(runs: Sequence[Run], resamples: int) -> list[dict[str, Any]]:
    """Each run's scores, with its 95% interval and that of its difference from the first."""
    samples = bootstrap_map50([run.evaluation for run in runs], resamples)
    return [
        {
            "name": run.name,
            "params": run.params,
            "megabytes": run.megabytes,
            "interval": np.percentile(sample, (2.5, 97.5)).tolist(),
            "difference": run.scores["mAP50"] - runs[0].scores["mAP50"],
            "difference_interval": np.percentile(sample - samples[0], (2.5, 97.5)).tolist(),
            **run.scores,
        }
        for run, sample in zip(runs, samples, strict=True)
    ]


def as_markdown(rows: Sequence[dict[str, Any]]) -> str:
    def against_first(row: dict[str, Any]) -> str:
        low, high = row["difference_interval"]
        verdict = ", within noise" if low <= 0 <= high else ""
        return f"{row['difference']:+.4f} ({low:+.4f} to {high:+.4f}){verdict}"

    keys = ("AP", "precision", "recall", "f1")
    header = [
        "Run",
        "mAP50 (95% interval)",
        "Against the first",
        *map(COLUMN_TITLES.__getitem__, keys),
    ]
    overall = [
        [
            row["name"],
            "{:.4f} ({:.4f} to {:.4f})".format(row["mAP50"], *row["interval"]),
            None if row is rows[0] else against_first(row),
            *map(row.get, keys),
            f"{row['params']:,}",
            f"{row['megabytes']:.1f}",
            f"{row['fps']:.1f}",
        ]
        for row in rows
    ]
    by_class = [
        [name, *(row["per_class"][name]["mAP50"] for row in rows)] for name in rows[0]["per_class"]
    ]
    return "\n\n".join(
        [
            table([*header, "Parameters", "MB", "FPS"], overall, markdown=True),
            f"Intervals come from resampling the {rows[0]['images']} images, alike for every run. "
            "They leave out the variation between training runs.",
            table(["AP50 by class", *(row["name"] for row in rows)], by_class, markdown=True),
        ]
    )
