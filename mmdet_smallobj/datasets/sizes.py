"""How large objects are when the network sees them."""

from collections.abc import Sequence

import numpy as np

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.geometry.boxes import sizes_wh
from mmdet_smallobj.geometry.views import fitting_scale


def working_scale(record: Record, img_size: int, tile_scale: float | None = None) -> float:
    """Input pixels for each of the image's own."""
    return tile_scale or fitting_scale(record.size_wh, (img_size, img_size))


def seen_sizes(
    records: Sequence[Record], img_size: int, tile_scale: float | None = None
) -> np.ndarray:
    """[N, 2]: every object's width and height, in input pixels."""
    sizes = [sizes_wh(r.object_boxes) * working_scale(r, img_size, tile_scale) for r in records]
    return np.concatenate([np.zeros((0, 2), np.float32), *sizes])


def small_side(sizes_wh: np.ndarray) -> float:
    """The lower quartile of the square root of the area."""
    return float(np.percentile(np.sqrt(sizes_wh.prod(axis=1)), 25))
