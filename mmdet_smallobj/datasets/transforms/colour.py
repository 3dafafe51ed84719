"""Lighting jitter."""

from typing import Any

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmyolo.registry import TRANSFORMS


@TRANSFORMS.register_module()
class JitterColour(BaseTransform):
    """MMYOLO's `YOLOv5HSVRandomAug`, but seeded by the sample, and with one table look-up."""

    def __init__(self, hue: float = 0.015, saturation: float = 0.7, value: float = 0.4) -> None:
        self.spread = np.array([hue, saturation, value])

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        table = np.arange(256)[:, None] * (1 + results["rng"].uniform(-1, 1, 3) * self.spread)
        table[:, 0] %= 180
        hsv = cv2.cvtColor(results["img"], cv2.COLOR_BGR2HSV)
        cv2.LUT(hsv, table.clip(0, 255).astype(np.uint8)[None], dst=hsv)
        results["img"] = cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)
        return results
