"""How a part of an image reaches the network's input, and how boxes come back."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from mmdet_smallobj.geometry.boxes import clip

PAD_GREY = 114
_TRIM_STEP = 64


def resize(image: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    """Bilinear resizing that halves first, since one long step skips over small objects."""
    while image.shape[1] > 2 * size_wh[0] and image.shape[0] > 2 * size_wh[1]:
        image = cv2.resize(image, ((image.shape[1] + 1) // 2, (image.shape[0] + 1) // 2))
    return image if image.shape[1::-1] == size_wh else cv2.resize(image, size_wh)


def scaled_size(size_wh: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size_wh[0] * scale)), max(1, round(size_wh[1] * scale))


def fitting_scale(image_wh: tuple[int, int], input_wh: tuple[int, int]) -> float:
    return min(input_wh[0] / image_wh[0], input_wh[1] / image_wh[1])


@dataclass(frozen=True)
class View:
    """The source pixels `window` (x1, y1, x2, y2), resized to `size_wh`, centred in `input_wh`."""

    window: tuple[int, int, int, int]
    size_wh: tuple[int, int]
    input_wh: tuple[int, int]

    @classmethod
    def letterbox(cls, image_wh: tuple[int, int], input_wh: tuple[int, int]) -> View:
        """The whole image, as large as fits."""
        size_wh = scaled_size(image_wh, fitting_scale(image_wh, input_wh))
        return cls((0, 0, *image_wh), size_wh, input_wh)

    def trimmed(self) -> View:
        """With less padding. The steps are coarse, since each input shape is compiled anew."""
        width, height = (
            side + (padded - side) % _TRIM_STEP for side, padded in zip(self.size_wh, self.input_wh)
        )
        return replace(self, input_wh=(width, height))

    @property
    def padding_xy(self) -> tuple[int, int]:
        return (self.input_wh[0] - self.size_wh[0]) // 2, (self.input_wh[1] - self.size_wh[1]) // 2

    def render(self, image: np.ndarray) -> np.ndarray:
        """The network's input: contiguous uint8 [H, W, 3]."""
        x1, y1, x2, y2 = self.window
        return self.pad(resize(image[y1:y2, x1:x2], self.size_wh))

    def pad(self, resized: np.ndarray) -> np.ndarray:
        left, top = self.padding_xy
        right = self.input_wh[0] - self.size_wh[0] - left
        bottom = self.input_wh[1] - self.size_wh[1] - top
        return cv2.copyMakeBorder(
            resized, top, bottom, left, right, cv2.BORDER_CONSTANT, value=(PAD_GREY,) * 3
        )

    def to_source(self, boxes_xyxy: np.ndarray) -> np.ndarray:
        """Boxes in input pixels to source pixels, clipped to the window."""
        x1, y1, x2, y2 = self.window
        stretch = np.array(((x2 - x1) / self.size_wh[0], (y2 - y1) / self.size_wh[1]) * 2)
        return clip((boxes_xyxy - self.padding_xy * 2) * stretch + (x1, y1, x1, y1), self.window)
