"""CVAT for images 1.1."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_smallobj.datasets.readers.base import (
    Entry,
    Reading,
    Shape,
    box_around,
    class_name,
    outline,
    read_xml,
    split_named_by,
)
from mmdet_smallobj.datasets.readers.image_search import ImageSearch
from mmdet_smallobj.datasets.readers.tree import Tree


def read(files: list[Path], tree: Tree, images: ImageSearch) -> Reading:
    reading = Reading()
    for file in files:
        with reading.parsing(file):
            root = read_xml(file)
            if root.find("track") is not None:
                raise ValueError("holds video tracks; export it as 'CVAT for images'")
            reading.classes += root.xpath("meta//labels/label[not(type='tag')]/name/text()")
            for image in root.iterfind("image"):
                shapes = [_read_shape(element, file, reading) for element in image]
                stated = image.get("width"), image.get("height")
                reading.entries.append(
                    Entry(
                        file,
                        [image.attrib["name"]],
                        [shape for shape in shapes if shape],
                        split_named_by([image.get("subset", "")]) or tree.split_of_file(file),
                        stated_wh=(float(stated[0]), float(stated[1])) if all(stated) else None,
                    )
                )
    return reading


def _read_shape(element: Any, file: Path, reading: Reading) -> Shape | None:
    def numbers(*names: str) -> list[float]:
        return [float(element.attrib[name]) for name in names]

    turn = math.radians(float(element.get("rotation", 0)))
    rotation = np.array([[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]])
    polygons = []
    if element.tag == "box":
        box = x1, y1, x2, y2 = numbers("xtl", "ytl", "xbr", "ybr")
        if turn:
            corners = outline([x1, y1, x2, y1, x2, y2, x1, y2])
            polygons = [outline((corners - corners.mean(0)) @ rotation + corners.mean(0))]
            box = box_around(polygons[0])
    elif element.tag == "polygon":
        polygons = [outline([pair.split(",") for pair in element.attrib["points"].split(";")])]
        box = box_around(polygons[0])
    elif element.tag == "ellipse":
        centre, reach = (
            np.array(numbers("cx", "cy")),
            np.hypot(*(rotation.T * numbers("rx", "ry")).T),
        )
        box = [*(centre - reach), *(centre + reach)]
    elif element.tag == "mask":
        left, top, width, height = numbers("left", "top", "width", "height")
        box = [left, top, left + width, top + height]
    else:
        if element.tag != "tag":
            message = f"the <{element.tag}> on line {element.sourceline} has no area; dropped"
            reading.report(file, "bad_box", message)
        return None
    difficult = element.findtext("attribute[@name='difficult']") or ""
    return Shape(
        class_name(element.attrib["label"]),
        box,
        difficult.strip().lower() in ("1", "true"),
        polygons=polygons,
    )
