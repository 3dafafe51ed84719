"""Pairing detections with labels by the VOC devkit's rule, at IoU 0.5."""

from typing import NamedTuple

import numpy as np

from mmdet_smallobj.datasets.records import ANY_CLASS, Record
from mmdet_smallobj.geometry.boxes import iou, share_inside
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.pairs import overlapping_pairs

MIN_IOU = 0.5
FALSE_ALARM, IGNORED = -1, -2


class ImageMatches(NamedTuple):
    """`truth` holds, for each detection, the box that it found, `FALSE_ALARM` or `IGNORED`."""

    found: Detections
    truth: np.ndarray


def match_image(
    record: Record, found: Detections, inclusive: bool, by_class: bool = True
) -> ImageMatches:
    """Each detection goes to the label it overlaps most, and the best-scoring one there counts.

    Args:
        inclusive: Count the last pixel too (+1 on widths and heights), as the devkit does.
        by_class: False pairs boxes whatever their classes, for the confusion matrix.
    """
    found = found[np.argsort(-found.scores, kind="stable")]
    grow = np.array([0, 0, inclusive, inclusive], np.float32)
    boxes, labelled = found.boxes + grow, record.boxes + grow
    row, box = overlapping_pairs(boxes, labelled)
    if by_class:
        label = record.labels[box]
        same = (label == found.labels[row]) | (label == ANY_CLASS)
        row, box = row[same], box[same]
    truth = np.full(len(found), FALSE_ALARM)
    region = record.regions[box]
    if region.any():
        inside = share_inside(boxes[row[region]], labelled[box[region]]) >= MIN_IOU
        truth[row[region][inside]] = IGNORED
    overlap = iou(boxes[row], labelled[box])
    close = np.flatnonzero((overlap >= MIN_IOU) & ~region)
    close = close[np.lexsort((-overlap[close], row[close]))]
    best = close[np.unique(row[close], return_index=True)[1]]
    row, box = row[best], box[best]
    first = np.unique(box, return_index=True)[1]
    truth[row[first]] = box[first]
    truth[row[record.ignored[box]]] = IGNORED
    return ImageMatches(found, truth)
