"""Small label files and records for tests."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource, LabelledData, Record
from mmdet_smallobj.geometry.detections import Detections

SIZE = (100, 80)
_pixels = np.random.default_rng(0)


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def picture(path, size=SIZE, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(_pixels.integers(0, 256, (size[1], size[0], 3), np.uint8)).save(path, **options)
    return path


def load(*paths, **options):
    return load_data(DataSource(tuple(map(str, paths)), **options))


def objects(data):
    """{image name: [(class, x1, y1, x2, y2), ...]}"""
    return {
        record.name: sorted(
            (data.classes[label], *box)
            for label, box in zip(
                record.labels, record.boxes.astype(float).round(2).tolist(), strict=True
            )
        )
        for record in data.records
    }


def voc_xml(rows, head="", extra=""):
    body = "".join(
        f"<object><name>{name}</name>{extra}<bndbox><xmin>{x1}</xmin><ymin>{y1}</ymin>"
        f"<xmax>{x2}</xmax><ymax>{y2}</ymax></bndbox></object>\n"
        for name, x1, y1, x2, y2 in rows
    )
    return f"<annotation>\n{head}{body}</annotation>\n"


def coco_json(labelled, categories):
    """`categories` maps names to ids."""
    images = [{"id": number, "file_name": name} for number, name in enumerate(labelled)]
    annotations = [
        {"image_id": number, "category_id": categories[name], "bbox": [x1, y1, x2 - x1, y2 - y1]}
        for number, rows in enumerate(labelled.values())
        for name, x1, y1, x2, y2 in rows
    ]
    listed = [{"id": number, "name": name} for name, number in categories.items()]
    return json.dumps(
        {"images": images, "annotations": annotations, "categories": listed}, indent=1
    )


def write_as(format, root, labelled):
    """`labelled` maps stems to rows of (class, x1, y1, x2, y2). Classes: see `CLASSES`."""
    names = CLASSES[format]
    for stem in labelled:
        picture(root / "images" / f"{stem}.jpg")
    if format == "coco":
        files = {f"{stem}.jpg": rows for stem, rows in labelled.items()}
        put(root / "labels.json", coco_json(files, {n: i for i, n in enumerate(names)}))
    elif format == "cvat":
        images = "".join(
            f'<image name="{stem}.jpg">\n'
            + "".join(
                f'<box label="{n}" xtl="{a}" ytl="{b}" xbr="{c}" ybr="{d}"/>\n'
                for n, a, b, c, d in rows
            )
            + "</image>\n"
            for stem, rows in labelled.items()
        )
        put(root / "annotations.xml", f"<annotations>\n{images}</annotations>\n")
    else:
        if format == "yolo":
            put(root / "classes.txt", "\n".join(names) + "\n")
        suffix = {"voc": "xml", "labelme": "json"}.get(format, "txt")
        for stem, rows in labelled.items():
            put(root / "labels" / f"{stem}.{suffix}", _one_file(format, rows, names))
    return root


def _one_file(format, rows, names):
    if format == "voc":
        return voc_xml(rows)
    if format == "labelme":
        shapes = [
            {"label": n, "shape_type": "rectangle", "points": [[c, d], [a, b]]}
            for n, a, b, c, d in rows
        ]
        return json.dumps({"shapes": shapes}, indent=1)
    line = {
        "yolo": lambda i, a, b, c, d: (
            f"{i} {(a + c) / 200} {(b + d) / 160} {(c - a) / 100} {(d - b) / 80}"
        ),
        "nwpu": lambda i, a, b, c, d: f"({a},{b}),({c},{d}),{i + 1} ",
        "visdrone": lambda i, a, b, c, d: f"{a},{b},{c - a},{d - b},1,{i + 1},0,0",
    }[format]
    return "".join(line(names.index(name), *box) + "\n" for name, *box in rows)


CLASSES = {
    **dict.fromkeys(["voc", "coco", "yolo", "cvat", "labelme"], ("car", "boat")),
    "nwpu": ("airplane", "ship"),
    "visdrone": ("pedestrian", "people"),
}


def record(boxes, labels=None, ignored=None, regions=None, size=(1000, 1000)):
    boxes = np.array(boxes, np.float32).reshape(-1, 4)

    def column(given, kind):
        return np.zeros(len(boxes), kind) if given is None else np.array(given, kind)

    areas = (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])
    flags = column(ignored, bool), column(regions, bool)
    return Record(Path("none"), size, boxes, column(labels, np.int64), *flags, areas, split="test")


def data_of(records, classes=("a",), format="coco"):
    return LabelledData(DataSource(("none",)), format, classes, records)


def found(boxes, scores=None, labels=None, classes=("a",)):
    boxes = np.array(boxes, np.float32).reshape(-1, 4)
    scores = np.ones(len(boxes)) if scores is None else scores
    labels = np.zeros(len(boxes)) if labels is None else labels
    return Detections(boxes, np.array(scores, np.float32), np.array(labels, np.int64), classes)


def random_boxes(rng, count, extent=200, sides=(4, 60)):
    corners = rng.uniform(0, extent, (count, 2))
    return np.hstack([corners, corners + rng.uniform(*sides, (count, 2))]).astype(np.float32)
