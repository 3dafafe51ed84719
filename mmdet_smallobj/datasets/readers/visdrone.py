"""VisDrone, with rows of `left,top,width,height,score,category,truncation,occlusion`."""

from pathlib import Path

from mmdet_smallobj.datasets.readers.base import (
    Entry,
    Reading,
    Shape,
    class_by_number,
    read_rows,
    with_commas,
)
from mmdet_smallobj.datasets.readers.image_search import ImageSearch
from mmdet_smallobj.datasets.readers.tree import Tree

CLASSES = (
    "pedestrian",
    "people",
    "bicycle",
    "car",
    "van",
    "truck",
    "tricycle",
    "awning-tricycle",
    "bus",
    "motor",
)
_IGNORED_REGION, _OTHERS = 0, 11


def read(files: list[Path], tree: Tree, images: ImageSearch) -> Reading:
    reading = Reading(classes=list(CLASSES))
    reading.add_each(
        files, lambda f: Entry(f, [f.stem], read_rows(f, _parse), tree.split_of_folder(f.parent))
    )
    return reading


def _parse(row: str) -> Shape:
    fields = with_commas(row).rstrip(",").split(",")
    if len(fields) != 8:
        raise ValueError("expected left,top,width,height,score,category,truncation,occlusion")
    left, top, width, height, score, category = map(float, fields[:6])
    box = left, top, left + width, top + height
    if category in (_IGNORED_REGION, _OTHERS):
        return Shape(None, box, ignored=True, region=category == _IGNORED_REGION)
    return Shape(class_by_number(CLASSES, category, first=1), box, ignored=score == 0)
