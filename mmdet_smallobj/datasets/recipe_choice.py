"""The settings that Speck's one recipe takes from the training labels."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.datasets.sizes import seen_sizes, small_side
from mmdet_smallobj.geometry.boxes import areas

_SMALLEST_SIDE_FOR_STRIDE_8 = 8
_SMALLEST_CROP, _CROP_TO_OBJECT = 0.3, 1.7
_SPARSE_COVER, _ON_FALSE_ALARM = 0.003, 0.3
# Things seen from the side are near, and so large, or they stand, and so are tall.
_NEAR_SHARE_OF_IMAGE, _TALL_RATIO, _TALL_SHARE_OF_OBJECTS = 1 / 6, 1.5, 0.15


class RecipeChoice(NamedTuple):
    settings: dict[str, Any]
    reasons: dict[str, str]


def choose_recipe(
    records: Sequence[Record], img_size: int, tile_scale: float | None
) -> RecipeChoice:
    sizes = seen_sizes(records, img_size, tile_scale)
    small, (large, largest) = small_side(sizes), np.percentile(sizes.max(axis=1), (95, 99))
    upright = _sign_of_upright_photos(records, img_size)
    pixels = sum(math.prod(record.size_wh) for record in records)
    covered = sum(areas(record.object_boxes).sum() for record in records) / pixels
    return RecipeChoice(
        {
            "finest_stride": 4 if small < _SMALLEST_SIDE_FOR_STRIDE_8 else 8,
            "crop": _crop_for(large, img_size),
            "wide_crop": _crop_for(largest, img_size),
            "overhead": upright is None,
            "on_false_alarm": _ON_FALSE_ALARM if covered < _SPARSE_COVER else 0.0,
        },
        {
            "finest_stride": f"a quarter of the objects are seen at under {small:.0f} px",
            "crop": f"95% of the objects are seen at under {large:.0f} px",
            "wide_crop": f"99% of the objects are seen at under {largest:.0f} px",
            "overhead": upright or "the objects are distant, and no class stands upright",
            "on_false_alarm": f"objects cover {covered:.2%} of the pixels",
        },
    )


def _crop_for(object_side: float, img_size: int) -> float:
    return round(float(np.clip(_CROP_TO_OBJECT * object_side / img_size, _SMALLEST_CROP, 1)), 2)


def _sign_of_upright_photos(records: Sequence[Record], img_size: int) -> str | None:
    sizes = seen_sizes(records, img_size)
    if np.median(sizes.max(axis=1)) > _NEAR_SHARE_OF_IMAGE * img_size:
        return "most objects fill much of their image"
    labels = np.concatenate([record.object_labels for record in records])
    is_tall = sizes[:, 1] > _TALL_RATIO * sizes[:, 0]
    counts = np.bincount(labels)
    in_tall_classes = counts[np.bincount(labels, is_tall) > 0.6 * counts].sum()
    if in_tall_classes > _TALL_SHARE_OF_OBJECTS * len(labels):
        return "some common class is mostly tall"
    return None
