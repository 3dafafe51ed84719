"""Describing the ground in and around many boxes of one image, at a few look-ups a box."""

import cv2
import numpy as np

from mmdet_smallobj.geometry.boxes import areas, clip, sizes_wh
from mmdet_smallobj.geometry.views import PAD_GREY

_SHRINK = 2
_RING_SHARE, _MIN_RING = 0.4, 8
# The change in each feature that counts as one unit of distance: lightness, the two colour
# axes, the logarithm of fine texture, and that of the spread in lightness.
_UNITS = np.array([22, 4, 5, 0.35, 0.45])


class Surroundings:
    """Integral images of colour, texture and padding."""

    def __init__(self, image: np.ndarray) -> None:
        size_wh = max(image.shape[1] // _SHRINK, 1), max(image.shape[0] // _SHRINK, 1)
        small = cv2.resize(image, size_wh)
        light, red, blue = cv2.split(cv2.cvtColor(small, cv2.COLOR_BGR2YCrCb))
        texture = cv2.morphologyEx(light, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
        padding = cv2.inRange(small, np.full(3, PAD_GREY), np.full(3, PAD_GREY)) & (texture == 0)
        squares = light.astype(np.float32) ** 2
        planes = [plane.astype(np.float32) for plane in (light, red, blue, texture, padding)]
        self._sums = cv2.integral(cv2.merge([*planes, squares]), sdepth=cv2.CV_64F)
        self._frame = (0, 0, *size_wh)

    def describe(self, boxes_xyxy: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Features [..., 5] of the ring around each box and of its inside; and padding's share."""
        reach = np.maximum(sizes_wh(boxes_xyxy) * _RING_SHARE, _MIN_RING)
        outer_sums, outer_area = self._total(boxes_xyxy + np.concatenate([-reach, reach], axis=-1))
        inner_sums, inner_area = self._total(boxes_xyxy)
        ring = (outer_sums - inner_sums) / np.maximum(outer_area - inner_area, 1)
        inside = inner_sums / np.maximum(inner_area, 1)
        return _features(ring), _features(inside), inside[..., 4]

    def _total(self, boxes_xyxy: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        cells = clip((boxes_xyxy / _SHRINK).round().astype(np.intp), self._frame)
        x1, y1, x2, y2 = np.moveaxis(cells, -1, 0)
        sums = self._sums
        return sums[y2, x2] - sums[y1, x2] - sums[y2, x1] + sums[y1, x1], areas(cells)[..., None]


def _features(means: np.ndarray) -> np.ndarray:
    spread = np.sqrt(np.maximum(means[..., 5] - means[..., 0] ** 2, 0))
    logs = np.log(np.stack([means[..., 3] + 1, spread + 2], axis=-1))
    return np.concatenate([means[..., :3], logs], axis=-1) / _UNITS
