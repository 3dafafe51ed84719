"""labelme: one JSON file an image."""

import math
from collections import defaultdict
from pathlib import Path

import numpy as np

from mmdet_smallobj.datasets.readers.base import (
    Entry,
    Reading,
    Shape,
    box_around,
    class_name,
    outline,
    read_json,
)
from mmdet_smallobj.datasets.readers.image_search import ImageSearch
from mmdet_smallobj.datasets.readers.tree import Tree

_WITHOUT_AREA = ("point", "points", "line", "linestrip")


def read(files: list[Path], tree: Tree, images: ImageSearch) -> Reading:
    reading = Reading()

    def read_file(file: Path) -> Entry:
        document = read_json(file)
        # Shapes with the same label and group are parts of one object.
        objects = defaultdict(list)
        for number, shape in enumerate(document["shapes"], 1):
            kind, points = shape.get("shape_type") or "polygon", outline(shape["points"])
            if kind in _WITHOUT_AREA:
                reading.report(
                    file, "bad_box", f"shape {number} is a {kind}, with no area; dropped"
                )
                continue
            if kind == "circle":
                radius = math.dist(*points)
                points = np.stack([points[0] - radius, points[0] + radius])
            group = shape.get("group_id") if kind == "polygon" else None
            identity = ("alone", number) if group is None else ("group", group)
            objects[class_name(shape["label"]), identity].append(points)
        shapes = [
            Shape(
                name, box_around(np.concatenate(parts)), polygons=[p for p in parts if len(p) > 2]
            )
            for (name, _), parts in objects.items()
        ]
        stated = document.get("imageWidth"), document.get("imageHeight")
        return Entry(
            file,
            [file.stem, str(document.get("imagePath"))],
            shapes,
            tree.split_of_folder(file.parent),
            stated_wh=(float(stated[0]), float(stated[1])) if all(stated) else None,
        )

    reading.add_each(files, read_file)
    return reading
