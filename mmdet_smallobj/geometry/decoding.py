"""From raw head outputs to boxes (MBAN, Eq. 1). Only cells that pass the threshold are decoded."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Union

import numpy as np

from mmdet_smallobj.geometry.detections import Detections

SIZE_CODINGS = ("square", "exp")


def decode_cells(fractions: Any, anchors_wh: Any, size_coding: str) -> tuple[Any, Any]:
    """Centres, in cells from each cell's corner, and sizes, in the anchors' unit.

    `fractions` [N, 4] is the sigmoid of the box outputs. Plain arithmetic, so that the loss
    (tensors) and the runtime (arrays) share it. "square" is YOLOv5's rule and "exp" YOLOv4's.
    """
    size = fractions[:, 2:]
    # p / (1 - p) is exp(logit); the small term keeps a saturated output finite.
    growth = (size * 2) ** 2 if size_coding == "square" else size / (1 - size + 1e-4)
    return fractions[:, :2] * 2 - 0.5, growth * anchors_wh


def decode_edges(distances: Any, centres_xy: Any, strides: Any) -> tuple[Any, Any]:
    """Both corners, from [..., 4] distances in cells to the left, top, right and bottom edges."""
    return centres_xy - distances[..., :2] * strides, centres_xy + distances[..., 2:] * strides


@dataclass(frozen=True)
class AnchorCoding:
    """What a YOLO head's outputs mean. `anchors` is [level][anchor][w, h], in input pixels."""

    anchors: Sequence[Sequence[Sequence[float]]]
    strides: Sequence[int]
    size_coding: str = "square"

    def __post_init__(self) -> None:
        if self.size_coding not in SIZE_CODINGS:
            raise ValueError(f"unknown size coding {self.size_coding!r}")
        _check_strides(self.strides)
        sizes = np.array(self.anchors, float)
        if sizes.shape[::2] != (len(self.strides), 2) or not ((sizes >= 0) & (sizes < 1e6)).all():
            raise ValueError("each level needs anchors of a width and a height")

    def channels(self, classes: int) -> list[int]:
        return [len(anchors) * (5 + classes) for anchors in self.anchors]

    def decode(self, outputs: Sequence[np.ndarray], min_score: float) -> Detections:
        """Candidates in input pixels, from one [1, anchors * (5 + classes), H, W] map a level."""
        min_logit = _logit(min_score)
        rows, cells_xy, anchors_wh, strides = [], [], [], []
        for output, anchors, stride in zip(outputs, self.anchors, self.strides):
            height, width = output.shape[2:]
            maps = output.reshape(len(anchors), -1, height * width)
            anchor, cell = np.divmod(np.flatnonzero(maps[:, 4] >= min_logit), height * width)
            rows.append(maps[anchor, :, cell])
            cells_xy.append(np.stack([cell % width, cell // width], axis=1))
            anchors_wh.append(np.asarray(anchors, np.float32)[anchor])
            strides.append(np.full((len(cell), 1), stride))
        fractions = _sigmoid(np.concatenate(rows))
        offsets, sizes = decode_cells(
            fractions[:, :4], np.concatenate(anchors_wh), self.size_coding
        )
        centres = (offsets + np.concatenate(cells_xy)) * np.concatenate(strides)
        boxes = np.concatenate([centres - sizes / 2, centres + sizes / 2], axis=1)
        scores = fractions[:, 5:] * fractions[:, 4:5]
        row, label = np.nonzero(scores >= min_score)
        return Detections(boxes[row].astype(np.float32), scores[row, label], label.astype(np.int64))


@dataclass(frozen=True)
class EdgeCoding:
    """What Speck's outputs mean: four distances to a box's edges, then a logit a class."""

    strides: Sequence[int]

    def __post_init__(self) -> None:
        _check_strides(self.strides)

    def channels(self, classes: int) -> list[int]:
        return [4 + classes] * len(self.strides)

    def decode(self, outputs: Sequence[np.ndarray], min_score: float) -> Detections:
        """Candidates in input pixels, from one [1, 4 + classes, H, W] map a level."""
        min_logit, levels = _logit(min_score), []
        for [maps], stride in zip(outputs, self.strides):
            logits = maps[4:]
            label, y, x = np.unravel_index(np.flatnonzero(logits >= min_logit), logits.shape)
            centres_xy = (np.stack([x, y], axis=1) + 0.5) * stride
            boxes = np.concatenate(decode_edges(maps[:4, y, x].T, centres_xy, stride), axis=1)
            scores = _sigmoid(logits[label, y, x])
            levels.append(Detections(boxes.astype(np.float32), scores, label.astype(np.int64)))
        return Detections.concatenate(levels)


Coding = Union[AnchorCoding, EdgeCoding]


def _check_strides(strides: Sequence[int]) -> None:
    if not (strides and all(type(stride) is int and stride > 0 for stride in strides)):
        raise ValueError("strides must be whole numbers above 0")


def _sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits.astype(np.float32))


def _logit(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return math.log(score / (1 - score))
