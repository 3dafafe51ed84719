"""Greedy non-maximum suppression within each class."""

from __future__ import annotations

import cv2
import numpy as np

from mmdet_smallobj.geometry.boxes import to_xywh
from mmdet_smallobj.geometry.detections import Detections


def nms(candidates: Detections, max_iou: float) -> Detections:
    """The survivors, best first. There is no cap on their number."""
    return candidates[surviving_rows(candidates, max_iou)]


def surviving_rows(candidates: Detections, max_iou: float) -> np.ndarray:
    if len(candidates) < 2:
        return np.arange(len(candidates))
    boxes_xywh = to_xywh(candidates.boxes.astype(np.float64))
    kept = []
    for label in np.unique(candidates.labels):
        rows = np.flatnonzero(candidates.labels == label)
        chosen = cv2.dnn.NMSBoxes(boxes_xywh[rows], candidates.scores[rows], 0.0, max_iou)  # type: ignore[arg-type]
        kept.append(rows[np.asarray(chosen, np.int64).ravel()])
    rows = np.concatenate(kept)
    return rows[np.argsort(-candidates.scores[rows], kind="stable")]
