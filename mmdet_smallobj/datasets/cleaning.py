"""From labels as a file states them to a record that fits its image."""

import math
from pathlib import Path

import numpy as np

from mmdet_smallobj.datasets.image_headers import Header
from mmdet_smallobj.datasets.readers.base import Entry, Reading
from mmdet_smallobj.datasets.records import ANY_CLASS, Record

# Rounding, and VOC's pixels that count from 1, put boxes this far outside without fault.
_HARMLESS_OVERHANG = 1.0


def make_record(
    entry: Entry, image: Path, header: Header, class_index: dict[str, int], reading: Reading
) -> Record:
    """Drops boxes with no area and exact repeats, and clips the rest, reporting each."""
    width, height = header.size_wh
    matrix, shift = _to_upright_pixels(entry, header, reading)
    (xx, xy), (yx, yy) = matrix
    rows: dict[tuple[float, ...], tuple[bool, bool, float]] = {}
    polygons = []
    for number, shape in enumerate(entry.shapes, 1):
        a, b, c, d = shape.box_xyxy
        x1, x2 = sorted((a * xx + b * yx + shift[0], c * xx + d * yx + shift[0]))
        y1, y2 = sorted((a * xy + b * yy + shift[1], c * xy + d * yy + shift[1]))
        box = max(x1, 0), max(y1, 0), min(x2, width), min(y2, height)
        row = (*box, ANY_CLASS if shape.name is None else class_index[shape.name])
        fault = None
        if not math.isfinite(a + b + c + d):
            fault = "is not a number; dropped"
        elif box[2] - box[0] < 0.01 or box[3] - box[1] < 0.01:
            fault = f"has no area inside the {width}x{height} image; dropped"
        elif row in rows:
            fault = "repeats an earlier one; dropped"
        else:
            if max(-x1, -y1, x2 - width, y2 - height) > _HARMLESS_OVERHANG:
                fault = f"reaches outside the {width}x{height} image; clipped"
            area = shape.area or (box[2] - box[0]) * (box[3] - box[1])
            rows[row] = shape.ignored, shape.region, area
            polygons.append([(p @ matrix + shift).astype(np.float32) for p in shape.polygons])
        if fault:
            reading.report(entry.label_file, "bad_box", f"box {number} of {image.name} {fault}")
    table = np.array([row + rest for row, rest in rows.items()], np.float32).reshape(-1, 8)
    return Record(
        image,
        header.size_wh,
        boxes=table[:, :4].copy(),
        labels=table[:, 4].astype(np.int64),
        ignored=table[:, 5] > 0,
        regions=table[:, 6] > 0,
        areas=table[:, 7].copy(),
        polygons=polygons if any(polygons) else None,
        image_id=image.stem if entry.image_id is None else entry.image_id,
        split=entry.split,
    )


def _to_upright_pixels(
    entry: Entry, header: Header, reading: Reading
) -> tuple[list[list[int]], list[int]]:
    """The matrix and shift that take the label file's (x, y) to the upright image's pixels."""
    width, height = header.size_wh
    if entry.relative:
        return [[width, 0], [0, height]], [0, 0]
    if entry.stated_wh and all(entry.stated_wh) and entry.stated_wh != header.size_wh:
        stated = f"states {entry.stated_wh[0]:g}x{entry.stated_wh[1]:g}"
        if entry.stated_wh == (height, width) and header.orientation in (5, 6, 7, 8):
            message = f"{stated}, the size before EXIF rotation; its boxes are turned upright"
            reading.report(entry.label_file, "image_size", message)
            mirror_x, mirror_y = header.orientation in (6, 7), header.orientation in (7, 8)
            matrix = [[0, -1 if mirror_y else 1], [-1 if mirror_x else 1, 0]]
            return matrix, [width * mirror_x, height * mirror_y]
        message = f"{stated}, but the image is {width}x{height}; the image's size is used"
        reading.report(entry.label_file, "image_size", message)
    return [[1, 0], [0, 1]], [0, 0]
