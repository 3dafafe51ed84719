"""Measures of boxes given as [..., 4] arrays of x1, y1, x2, y2. All of them broadcast."""

from __future__ import annotations

import numpy as np

_TINY = 1e-12


def sizes_wh(boxes: np.ndarray) -> np.ndarray:
    return boxes[..., 2:] - boxes[..., :2]


def areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def clip(boxes: np.ndarray, window: np.ndarray | tuple[float, ...]) -> np.ndarray:
    """The part of each box inside `window`; a box outside it gets zero area."""
    corners = np.asarray(window, boxes.dtype)
    return np.minimum(np.maximum(boxes, corners[..., [0, 1, 0, 1]]), corners[..., [2, 3, 2, 3]])


def intersections(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    width = np.minimum(a[..., 2], b[..., 2]) - np.maximum(a[..., 0], b[..., 0])
    height = np.minimum(a[..., 3], b[..., 3]) - np.maximum(a[..., 1], b[..., 1])
    return np.maximum(width, 0) * np.maximum(height, 0)


def iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    shared = intersections(a, b)
    return shared / np.maximum(areas(a) + areas(b) - shared, _TINY)


def share_inside(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The share of `a`'s area that lies in `b`."""
    return intersections(a, b) / np.maximum(areas(a), _TINY)


def to_xywh(boxes: np.ndarray) -> np.ndarray:
    """Left, top, width, height, as COCO and OpenCV write boxes."""
    return np.concatenate([boxes[..., :2], sizes_wh(boxes)], axis=-1)
