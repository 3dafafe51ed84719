"""YOLO: Darknet's names and lists, or a `data.yaml`. Rows are boxes or polygons."""

from functools import partial
from pathlib import Path

from mmdet_smallobj.datasets.readers.base import (
    MAX_CLASSES,
    Entry,
    Reading,
    Shape,
    box_around,
    class_by_number,
    outline,
    read_rows,
)
from mmdet_smallobj.datasets.readers.image_search import ImageSearch
from mmdet_smallobj.datasets.readers.tree import Tree
from mmdet_smallobj.datasets.readers.yolo_layout import Layout, read_layout

_NUMBERED = tuple(map(str, range(MAX_CLASSES)))
# Exports reach a little outside the image; anything beyond this is in pixels.
_LARGEST_SHARE = 2


def read(files: list[Path], tree: Tree, images: ImageSearch) -> Reading:
    reading = Reading()
    layout = read_layout(tree, images, reading)
    parse = partial(_parse, layout.classes or _NUMBERED)
    unread = set(files)
    reading.add_each(files, lambda f: Entry(f, [f.stem], read_rows(f, parse), relative=True))
    for entry in reading.entries:
        unread.discard(entry.label_file)
        if len(found := images.find(entry.image_names, entry.label_file)) == 1:
            entry.image = found[0]
    labelled = {entry.image for entry in reading.entries if entry.image}
    # An image whose label file could not be read is not a background.
    taken = labelled.union(*(images.find([file.stem], file) for file in unread))
    backgrounds = sorted(_candidates(layout, labelled, images) - taken)
    reading.entries += [Entry(image, [], [], image=image) for image in backgrounds]
    if backgrounds:
        reading.decisions.append(f"{len(backgrounds)} image(s) with no label file are backgrounds.")
    for entry in reading.entries:
        if entry.image and layout.splits:
            entry.split = layout.splits.get(entry.image)
        elif entry.image:
            entry.split = tree.split_of_folder(entry.label_file.parent)
    reading.classes = layout.classes or _numbered_classes(reading)
    return reading


def _candidates(layout: Layout, labelled: set[Path], images: ImageSearch) -> set[Path]:
    """The listed images or, with no lists, those that lie among labelled ones."""
    folders = {image.parent for image in labelled}
    return set(layout.splits) or {f / name for f in folders for name in images.listing[f]}


def _numbered_classes(reading: Reading) -> list[str]:
    reading.decisions.append("No file of class names was found, so classes go by their numbers.")
    used = {shape.name for entry in reading.entries for shape in entry.shapes}
    return [name for name in _NUMBERED if name in used]


def _parse(classes: list[str] | tuple[str, ...], row: str) -> Shape:
    number, *values = map(float, row.split())
    name = class_by_number(classes, number, first=0)
    if len(values) == 5:
        values.pop()  # the score that auto-labelling appends
    if len(values) < 4 or len(values) % 2:
        raise ValueError("expected `class x y width height`, or a class and a polygon")
    if max(values) > _LARGEST_SHARE:
        raise ValueError("coordinates must be shares of the image's sides, from 0 to 1")
    if len(values) > 4:
        polygon = outline(values)
        return Shape(name, box_around(polygon), polygons=[polygon])
    x, y, width, height = values
    return Shape(name, (x - width / 2, y - height / 2, x + width / 2, y + height / 2))
