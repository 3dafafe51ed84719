"""Precision against recall for one class, and the scores read from it (MBAN, Eqs. 14 to 18)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Curve:
    """One class's detections, best first.

    Attributes:
        hits: Whether each found an object.
        images: The image that each is in.
        objects: The number of objects that there were to find.
        weights: How often each counts; a bootstrap resample sets this.
    """

    scores: np.ndarray
    hits: np.ndarray
    images: np.ndarray
    objects: int
    weights: np.ndarray | None = None

    @cached_property
    def _true_positives(self) -> np.ndarray:
        return np.cumsum(self.hits if self.weights is None else self.hits * self.weights)

    @cached_property
    def recall(self) -> np.ndarray:
        return self._true_positives / max(self.objects, 1)

    @cached_property
    def precision(self) -> np.ndarray:
        made = np.arange(1, len(self.hits) + 1) if self.weights is None else self.weights.cumsum()
        return self._true_positives / np.maximum(made, 1)

    @cached_property
    def envelope(self) -> np.ndarray:
        """The best precision at this recall or more."""
        return np.maximum.accumulate(self.precision[::-1])[::-1]

    @property
    def ap(self) -> float:
        return float(np.diff(self.recall, prepend=0) @ self.envelope)

    @property
    def ap_11point(self) -> float:
        reached = self.recall.searchsorted(np.arange(0, 1.001, 0.1))
        return float(np.append(self.envelope, 0)[reached].mean())

    def at(self, thresholds: np.ndarray) -> np.ndarray:
        """[3, T]: precision, recall and F1 of the detections that score each threshold or more."""
        kept = (-self.scores).searchsorted(-thresholds.astype(self.scores.dtype), side="right")
        precision, recall = np.append(0, self.precision)[kept], np.append(0, self.recall)[kept]
        f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-12)
        return np.stack([precision, recall, f1])
