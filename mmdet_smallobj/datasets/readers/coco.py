"""COCO JSON: one file or one a split, Roboflow's layout too."""

from collections import defaultdict
from pathlib import Path
from typing import Any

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


def read(files: list[Path], tree: Tree, images: ImageSearch) -> Reading:
    reading = Reading()
    # COCO's own folder also holds captions and keypoints of the same images.
    instances = [file for file in files if file.name.lower().startswith("instances")] or files
    # The training file sets the order of the classes, and the test file their ids.
    order = {"train": 0, None: 1, "val": 2, "test": 3}
    for file in sorted(instances, key=lambda file: order[tree.split_of_file(file)]):
        with reading.parsing(file):
            _read_file(file, tree.split_of_file(file), reading)
    return reading


def _read_file(file: Path, split: str | None, reading: Reading) -> None:
    document = read_json(file)
    names = {
        str(category["id"]): class_name(category["name"]) for category in document["categories"]
    }
    shapes = defaultdict(list)
    for annotation in document["annotations"]:
        category = str(annotation["category_id"])
        if category not in names:
            raise ValueError(f"an annotation has category_id {category}, which no category has")
        shapes[str(annotation["image_id"])].append(_read_annotation(annotation, names[category]))
    ids = [str(image["id"]) for image in document["images"]]
    if len(set(ids)) < len(ids):
        raise ValueError("two images have the same id")
    used = {shape.name for found in shapes.values() for shape in found}
    # Roboflow adds an empty category that only groups the others.
    groups = {category.get("supercategory") for category in document["categories"]} - used
    reading.classes += [name for name in names.values() if name not in groups or not used]
    reading.category_ids.update({c["id"]: class_name(c["name"]) for c in document["categories"]})
    for image in document["images"]:
        stated = image.get("width"), image.get("height")
        reading.entries.append(
            Entry(
                file,
                [str(image["file_name"])],
                shapes.pop(str(image["id"]), ()),
                split,
                stated_wh=(float(stated[0]), float(stated[1])) if all(stated) else None,
                image_id=image["id"],
            )
        )
    for image_id, lost in shapes.items():
        message = f"{len(lost)} annotation(s) have image_id {image_id}, which no image has"
        reading.report(file, "bad_box", message)


def _read_annotation(annotation: dict[str, Any], name: str) -> Shape:
    segmentation = annotation.get("segmentation")
    parts = segmentation if isinstance(segmentation, list) else ()
    polygons = [outline(part) for part in parts if isinstance(part, list) and len(part) >= 6]
    if annotation.get("bbox") or not polygons:
        left, top, width, height = map(float, annotation["bbox"])
        box = [left, top, left + width, top + height]
    else:
        box = box_around(outline([point for polygon in polygons for point in polygon]))
    crowd = bool(int(annotation.get("iscrowd") or 0))
    ignored = crowd or bool(int(annotation.get("ignore") or 0))
    return Shape(name, box, ignored, crowd, polygons, float(annotation.get("area") or 0) or None)
