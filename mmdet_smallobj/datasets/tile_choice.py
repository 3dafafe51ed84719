"""Whether to tile and how, decided from the training labels and image sizes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.datasets.sizes import seen_sizes, small_side
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.geometry.merging import EDGE_MARGIN
from mmdet_smallobj.geometry.tiling import Tiling

# Two cells of the finest grid (stride 8) suffice for an object; at three it is comfortable.
_ENOUGH_SIDE, _WANTED_SIDE = 16, 24
# Enlarging adds no detail, so it goes only as far as the grid needs.
_ENLARGED_SIDE, _MAX_SCALE = 12, 4.0
_MIN_GAIN = 1.3
_SIZES_COUNTED = 32


class TileChoice(NamedTuple):
    input_wh: tuple[int, int]
    tiling: Tiling | None
    reason: str


def choose_tiling(
    records: Sequence[Record], img_size: int, tile: bool | str, options: Mapping[str, Any]
) -> TileChoice:
    """`tile` is True, False or "auto". `options` may fix the `scale`, `size` or `overlap`."""
    if tile not in (True, False, "auto"):
        raise InputError(f"tile must be True, False or 'auto', not {tile!r}")
    whole = (img_size, img_size)
    if not tile:
        return TileChoice(whole, None, "Not tiled.")
    own_sizes = seen_sizes(records, img_size, tile_scale=1)
    own, shrunk = small_side(own_sizes), small_side(seen_sizes(records, img_size))
    scale = min(_WANTED_SIDE / own, max(1.0, min(_ENLARGED_SIDE / own, _MAX_SCALE)))
    seen = f"a quarter of the objects are under {shrunk:.0f} px in whole images at {img_size} px"
    overridden = any(value is not None for value in options.values())
    if tile == "auto" and not overridden:
        if shrunk >= _ENOUGH_SIDE:
            return TileChoice(whole, None, f"Not tiled: only {seen}, which is large enough.")
        if own * scale < _MIN_GAIN * shrunk:
            return TileChoice(whole, None, f"Not tiled: {seen}, and tiles would add little.")
    # Tiles that were asked for never show less than whole images would.
    scale = options.get("scale") or round(max(scale, min(shrunk / own, _MAX_SCALE)), 2)
    size = options.get("size")
    if size is not None and (size % 32 or size < 64):
        raise InputError(f"the tile size must be a multiple of 32, from 64; not {size}")
    longest = own_sizes.max(axis=1) * scale
    overlap = options.get("overlap")
    if overlap is None:
        overlap = int(min(np.percentile(longest, 95) + 2 * EDGE_MARGIN + 1, (size or img_size) / 3))
    # Objects up to a tile long are joined from their pieces; larger ones need to be seen whole.
    too_large = float((longest > 0.75 * (size or img_size)).mean())
    tiling = Tiling(float(scale), overlap, whole_image=too_large > 0.002)
    input_wh = (size, size) if size else _cheapest_input(records, tiling, img_size)
    return TileChoice(
        input_wh,
        tiling,
        f"Tiled: {seen}; at scale {scale:g} that becomes {own * scale:.0f} px. Tiles are "
        f"{input_wh[0]}x{input_wh[1]} and overlap by {overlap} px, which holds "
        f"{(longest <= overlap).mean():.0%} of the objects whole. "
        + (
            f"The whole image is looked at too, for the {too_large:.1%} that dwarf a tile."
            if tiling.whole_image
            else "No object needs a whole-image pass."
        ),
    )


def _cheapest_input(records: Sequence[Record], tiling: Tiling, img_size: int) -> tuple[int, int]:
    """The tile shape near `img_size` that covers the usual image sizes with the fewest pixels."""
    sizes = Counter(record.size_wh for record in records).most_common(_SIZES_COUNTED)
    sides = range(max(64, img_size * 3 // 4 // 32 * 32), img_size * 5 // 4 + 1, 32)

    def cost(input_wh: tuple[int, int]) -> int:
        width, height = input_wh
        return sum(
            count * width * height * len(tiling.spans(w, width)) * len(tiling.spans(h, height))
            for (w, h), count in sizes
        )

    return min(product(sides, sides), key=cost)
