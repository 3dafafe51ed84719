"""The one evaluator: for validation, checkpoints, deployed folders and predictions files."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from mmdet_smallobj.datasets.classes import indices_in
from mmdet_smallobj.datasets.records import LabelledData, Record
from mmdet_smallobj.evaluation.curves import Curve
from mmdet_smallobj.evaluation.matching import IGNORED, match_image
from mmdet_smallobj.geometry.detections import Detections

MIN_SCORE = 0.001
PAPER_THRESHOLD = 0.5
THRESHOLDS = np.arange(5, 96) / 100


class Evaluation:
    """Detections scored against the labels of `records`. Classes are paired by name.

    Means are over the classes that have objects in these images.
    """

    def __init__(
        self, data: LabelledData, records: Sequence[Record], detections: Sequence[Detections]
    ) -> None:
        self.classes, self.records = data.classes, records
        self.inclusive = data.format == "voc"
        relabel = {
            names: indices_in(names, data.classes) for names in {d.classes for d in detections}
        }
        self.matches = [
            match_image(record, _relabelled(found, relabel[found.classes]), self.inclusive)
            for record, found in zip(records, detections, strict=True)
        ]

    @cached_property
    def object_counts(self) -> np.ndarray:
        """[images, classes]"""
        count = len(self.classes)
        return np.stack([np.bincount(r.object_labels, minlength=count) for r in self.records])

    @cached_property
    def curves(self) -> dict[int, Curve]:
        found = Detections.concatenate([match.found for match in self.matches])
        truth = np.concatenate([match.truth for match in self.matches])
        images = np.repeat(np.arange(len(self.matches)), [len(m.truth) for m in self.matches])
        order = np.argsort(-found.scores, kind="stable")
        order = order[truth[order] != IGNORED]
        labels, curves = found.labels[order], {}
        for label, objects in enumerate(self.object_counts.sum(axis=0).tolist()):
            if objects:
                rows = order[labels == label]
                curves[label] = Curve(found.scores[rows], truth[rows] >= 0, images[rows], objects)
        return curves

    @property
    def map50(self) -> float:
        return _mean([curve.ap for curve in self.curves.values()])

    @cached_property
    def f1_by_threshold(self) -> np.ndarray:
        each = [curve.at(THRESHOLDS)[2] for curve in self.curves.values()]
        return np.mean(each or [np.zeros_like(THRESHOLDS)], axis=0)

    @property
    def best_threshold(self) -> float:
        """Where the mean F1 peaks; the middle of the peak, if that is flat."""
        peak = np.flatnonzero(self.f1_by_threshold >= self.f1_by_threshold.max() - 1e-9)
        return float(THRESHOLDS[peak[len(peak) // 2]])

    def voc_scores(self) -> dict[str, Any]:
        per_class = {}
        for label, curve in self.curves.items():
            precision, recall, f1 = curve.at(np.array([PAPER_THRESHOLD]))[:, 0].tolist()
            per_class[self.classes[label]] = {
                "objects": curve.objects,
                "mAP50": curve.ap,
                "mAP50_11point": curve.ap_11point,
                "precision": precision,
                "recall": recall,
                "f1": f1,
            }
        averaged = ("mAP50", "mAP50_11point", "precision", "recall", "f1")
        return {
            "images": len(self.records),
            **{key: _mean([row[key] for row in per_class.values()]) for key in averaged},
            "best_threshold": self.best_threshold,
            "best_f1": float(self.f1_by_threshold.max()),
            "per_class": per_class,
        }

    def scores(self) -> dict[str, Any]:
        """VOC's scores and COCO's."""
        from mmdet_smallobj.evaluation.coco import coco_scores

        scores = self.voc_scores()
        overall, by_class = coco_scores(self.records, [m.found for m in self.matches], self.classes)
        for name, row in scores["per_class"].items():
            row.update(by_class[name])
        per_class = scores.pop("per_class")
        return {**scores, **overall, "per_class": per_class}


def _relabelled(found: Detections, relabel: np.ndarray) -> Detections:
    """In the data's classes, without those that it lacks."""
    labels = relabel[found.labels]
    return Detections(found.boxes, found.scores, labels)[labels >= 0]


def _mean(values: Sequence[float]) -> float:
    return float(np.mean(values)) if values else 0.0
