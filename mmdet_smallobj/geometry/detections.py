"""The one result type."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True, eq=False)
class Detections:
    """Objects found in one image.

    Attributes:
        boxes: float32 [N, 4], as x1, y1, x2, y2 in pixels.
        scores: float32 [N], from 0 to 1.
        labels: int64 [N], indices into `classes`.
        classes: The model's class names.
    """

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray
    classes: tuple[str, ...] = ()

    @classmethod
    def empty(cls) -> Detections:
        return cls(np.zeros((0, 4), np.float32), np.zeros(0, np.float32), np.zeros(0, np.int64))

    @classmethod
    def concatenate(cls, parts: Sequence[Detections]) -> Detections:
        if len(parts) <= 1:
            return parts[0] if parts else cls.empty()
        return cls(
            np.concatenate([part.boxes for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.labels for part in parts]),
            parts[0].classes,
        )

    @property
    def names(self) -> list[str]:
        """The class name of each box."""
        return [self.classes[label] for label in self.labels.tolist()]

    def with_boxes(self, boxes_xyxy: np.ndarray) -> Detections:
        return replace(self, boxes=boxes_xyxy.astype(np.float32, copy=False))

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: np.ndarray | slice) -> Detections:
        return Detections(self.boxes[rows], self.scores[rows], self.labels[rows], self.classes)
