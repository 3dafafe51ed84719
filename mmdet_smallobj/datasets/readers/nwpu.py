"""NWPU VHR-10 in its original layout, with rows of `(x1,y1),(x2,y2),class`."""

import re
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
    "airplane",
    "ship",
    "storage tank",
    "baseball diamond",
    "tennis court",
    "basketball court",
    "ground track field",
    "harbor",
    "bridge",
    "vehicle",
)
_ROW = re.compile(r"\(([^,]*),([^)]*)\),\(([^,]*),([^)]*)\),([^,]*),?")


def read(files: list[Path], tree: Tree, images: ImageSearch) -> Reading:
    reading = Reading(classes=list(CLASSES))
    splits = dict(zip(files, _splits(len(files)), strict=True))
    reading.add_each(files, lambda f: Entry(f, [f.stem], read_rows(f, _parse), splits[f]))
    negatives = [
        folder / name
        for folder, names in images.listing.items()
        if folder.name.lower().startswith("negative")
        for name in names
    ]
    for image, split in zip(negatives, _splits(len(negatives)), strict=True):
        # The negative images reuse the positive ones' file names.
        name = f"negative/{image.stem}"
        reading.entries.append(Entry(image, [], [], split, image_id=name, image=image))
    reading.decisions.append(
        "NWPU has no official split: by name, every tenth image is test, and every tenth of the "
        f"rest is val. {len(negatives)} negative images found."
    )
    return reading


def _splits(count: int) -> list[str]:
    return [
        "test" if number % 10 == 0 else "val" if (number - number // 10) % 10 == 0 else "train"
        for number in range(1, count + 1)
    ]


def _parse(row: str) -> Shape:
    if not (match := _ROW.fullmatch(with_commas(row))):
        raise ValueError("expected (x1,y1),(x2,y2),class")
    *box, number = map(float, match.groups())
    return Shape(class_by_number(CLASSES, number, first=1), box)
