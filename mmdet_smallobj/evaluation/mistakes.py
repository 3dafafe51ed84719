"""Where a model goes wrong at one threshold: by object size, by class and by image."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.edge.drawing import draw_boxes
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.matching import FALSE_ALARM, match_image
from mmdet_smallobj.geometry.boxes import areas
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.views import fitting_scale, resize, scaled_size

_SIZE_EDGES = (0, 8, 16, 32, 64, 96, 256, np.inf)
_HIT, _MISS, _FALSE = (90, 220, 90), (0, 200, 255), (60, 60, 255)  # BGR


class Outcome(NamedTuple):
    """One image. `missed` marks the record's boxes that count and were not found."""

    record: Record
    hits: Detections
    false_alarms: Detections
    missed: np.ndarray

    @property
    def mistakes(self) -> int:
        return len(self.false_alarms) + int(self.missed.sum())


def outcomes(evaluation: Evaluation, threshold: float) -> list[Outcome]:
    results = []
    for record, (found, truth) in zip(evaluation.records, evaluation.matches, strict=True):
        kept = found.scores >= threshold
        missed = ~record.ignored
        missed[truth[kept & (truth >= 0)]] = False
        hits, false_alarms = found[kept & (truth >= 0)], found[kept & (truth == FALSE_ALARM)]
        results.append(Outcome(record, hits, false_alarms, missed))
    return results


def recall_by_size(results: list[Outcome]) -> dict[str, tuple[int, int]]:
    """For each range of sizes that has objects: how many were found, and how many there are."""
    sides = np.sqrt(np.concatenate([areas(result.record.object_boxes) for result in results]))
    found = ~np.concatenate([result.missed[~result.record.ignored] for result in results])
    bins = {}
    for low, high in pairwise(_SIZE_EDGES):
        if (inside := (sides >= low) & (sides < high)).any():
            name = f"{low}+" if high == np.inf else f"{low}-{high}"
            bins[name] = int(found[inside].sum()), int(inside.sum())
    return bins


def confusion_matrix(evaluation: Evaluation, threshold: float) -> np.ndarray:
    """[labelled, detected]; the last row and column stand for nothing."""
    nothing = len(evaluation.classes)
    matrix = np.zeros((nothing + 1, nothing + 1), int)
    for record, match in zip(evaluation.records, evaluation.matches, strict=True):
        kept = match.found[match.found.scores >= threshold]
        found, truth = match_image(record, kept, evaluation.inclusive, by_class=False)
        detected_as = np.full(len(record.labels), nothing)
        detected_as[truth[truth >= 0]] = found.labels[truth >= 0]
        np.add.at(matrix, (record.object_labels, detected_as[~record.ignored]), 1)
        np.add.at(matrix, (nothing, found.labels[truth == FALSE_ALARM]), 1)
    return matrix


def draw_outcome(result: Outcome, classes: tuple[str, ...], side: int) -> np.ndarray:
    """Hits in green, misses in amber and false alarms in red."""
    record, false_alarms = result.record, result.false_alarms
    scale = min(fitting_scale(record.size_wh, (side, side)), 2)
    picture = resize(read_image(record.image), scaled_size(record.size_wh, scale))
    alarms = zip(false_alarms.labels, false_alarms.scores, strict=True)
    for boxes, colour, captions in (
        (result.hits.boxes, _HIT, []),
        (record.boxes[result.missed], _MISS, [classes[i] for i in record.labels[result.missed]]),
        (false_alarms.boxes, _FALSE, [f"{classes[i]} {score:.2f}" for i, score in alarms]),
    ):
        draw_boxes(picture, boxes * scale, [colour] * len(boxes), captions)
    return picture
