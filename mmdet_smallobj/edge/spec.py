"""The settings that travel with a model's weights, in checkpoints and deployed folders alike."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from mmdet_smallobj.geometry.decoding import AnchorCoding, Coding, EdgeCoding
from mmdet_smallobj.geometry.tiling import Tiling
from mmdet_smallobj.geometry.views import View

DEFAULT_SCORE = 0.25
MAX_INPUT_SIDE = 8192


@dataclass(frozen=True)
class ModelSpec:
    """Everything that turns an image into input, and outputs into named boxes.

    Attributes:
        coding: None for MMDetection's own heads, which decode their boxes themselves.
        score: The default threshold: the one with the best F1 on the validation split.
        tiling: None for a model that sees whole images.
        trim_padding: The network takes other shapes than `input_wh`, so padding is trimmed and
            tiles may be larger.
    """

    classes: tuple[str, ...]
    input_wh: tuple[int, int]
    nms_iou: float
    coding: Coding | None = None
    score: float = DEFAULT_SCORE
    tiling: Tiling | None = None
    trim_padding: bool = False

    def __post_init__(self) -> None:
        if not all(0 < side <= MAX_INPUT_SIDE for side in self.input_wh):
            raise ValueError(f"the input's sides must be from 1 to {MAX_INPUT_SIDE} px")
        if self.tiling and not 0 < self.tiling.scale <= 16:
            raise ValueError("the tile scale must be above 0 and at most 16")
        if self.tiling and not 0 <= self.tiling.overlap <= 0.75 * min(self.input_wh):
            raise ValueError("the tile overlap must be from 0 to three quarters of the tile's side")

    def views(self, image_wh: tuple[int, int]) -> list[View]:
        """The tiles, if any, then the whole image, if it is looked at."""
        tiling, whole = self.tiling, View.letterbox(image_wh, self.input_wh)
        width, height = self.input_wh
        if tiling and self.trim_padding:
            width, height = map(tiling.enlarged_side, image_wh, self.input_wh)
        views = tiling.tiles(image_wh, (width, height)) if tiling else [whole]
        if tiling and tiling.whole_image and len(views) > 1:
            views.append(whole)
        return [view.trimmed() for view in views] if self.trim_padding else views

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> ModelSpec:
        width, height = stored["input_wh"]
        coding = stored["coding"]
        kind = AnchorCoding if "anchors" in (coding or ()) else EdgeCoding
        if not (0 <= stored["score"] <= 1 and 0 <= stored["nms_iou"] <= 1):
            raise ValueError("thresholds must be from 0 to 1")
        return cls(
            classes=tuple(map(str, stored["classes"])),
            input_wh=(int(width), int(height)),
            nms_iou=float(stored["nms_iou"]),
            coding=kind(**coding) if coding else None,
            score=float(stored["score"]),
            tiling=Tiling(**stored["tiling"]) if stored["tiling"] else None,
            trim_padding=bool(stored["trim_padding"]),
        )
