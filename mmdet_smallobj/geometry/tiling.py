"""Covering an image with overlapping tiles."""

from __future__ import annotations

import math
from dataclasses import dataclass

from mmdet_smallobj.geometry.views import View, scaled_size


@dataclass(frozen=True)
class Tiling:
    """How a model cuts images. A tile is as large as the network's input.

    Attributes:
        scale: Input pixels for each source pixel.
        overlap: The least that neighbouring tiles share, in input pixels.
        whole_image: Also look at the whole image, for objects that no tile can hold.
        skip_empty: Leave out the tiles in which a coarse pass sees nothing.
    """

    scale: float
    overlap: int
    whole_image: bool = False
    skip_empty: bool = False

    def tiles(self, image_wh: tuple[int, int], input_wh: tuple[int, int]) -> list[View]:
        """Row by row. Tiles are spread evenly, so none hangs over the image's edge."""
        columns, rows = (self.spans(*pair) for pair in zip(image_wh, input_wh))
        width, height = scaled_size((columns[0][1], rows[0][1]), self.scale)
        size_wh = min(width, input_wh[0]), min(height, input_wh[1])
        return [View((x1, y1, x2, y2), size_wh, input_wh) for y1, y2 in rows for x1, x2 in columns]

    def enlarged_side(self, image_side: int, input_side: int) -> int:
        """The tile side that wastes least on overlap. Few are tried, since each is compiled."""
        counts = {
            side: len(self.spans(image_side, side))
            for side in (input_side, input_side * 3 // 2 // 32 * 32, input_side * 2)
        }
        tiled = [side for side, count in counts.items() if count > 1]
        return min(tiled, key=lambda side: side * counts[side], default=input_side)

    def spans(self, image_side: int, input_side: int) -> list[tuple[int, int]]:
        """The start and end of each tile along one axis, in source pixels."""
        side = max(2, int(input_side / self.scale))
        if image_side <= side:
            return [(0, image_side)]
        longest_step = max(1, side - math.ceil(self.overlap / self.scale))
        steps = math.ceil((image_side - side) / longest_step)
        starts = (step * (image_side - side) // steps for step in range(steps + 1))
        return [(start, start + side) for start in starts]
