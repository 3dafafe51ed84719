"""The training split's small objects, cut out with a note of what surrounded each."""

from collections import defaultdict
from dataclasses import dataclass

import cv2
import numpy as np

from mmdet_smallobj.datasets.dataset import SmallObjDataset
from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.datasets.transforms.surroundings import Surroundings
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.geometry.boxes import share_inside, sizes_wh
from mmdet_smallobj.geometry.views import resize, scaled_size

MARGIN = 4
_MAX_IMAGES, _MAX_FROM_ONE_IMAGE = 400, 16
_MAX_INTRUSION = 0.1


@dataclass(frozen=True)
class Cutout:
    """One object at its working scale.

    Attributes:
        pixels: BGRA, with `MARGIN` around the box. Alpha is the mask or the box, fading outward.
        size_wh: The box's size. It lies at the centre of `pixels`.
        ground: The features of its surroundings.
    """

    label: int
    pixels: np.ndarray
    size_wh: np.ndarray
    ground: np.ndarray


class Bank:
    """Cutouts in order of class, with their labels and grounds as arrays."""

    def __init__(self, cutouts: list[Cutout]) -> None:
        self.cutouts = sorted(cutouts, key=lambda cutout: cutout.label)
        self.labels = np.array([cutout.label for cutout in self.cutouts])
        self.grounds = np.array([cutout.ground for cutout in self.cutouts])
        self.classes, self.starts, self.counts = np.unique(
            self.labels, return_index=True, return_counts=True
        )
        self.typical_side = float(np.median([c.size_wh.mean() for c in cutouts] or [0]))

    def __len__(self) -> int:
        return len(self.cutouts)


def build_bank(dataset: SmallObjDataset, max_side: int, max_objects: int) -> Bank:
    """The same on every call. Each class gets an equal share of the room."""
    bank: dict[int, list[Cutout]] = defaultdict(list)
    room = max(max_objects // int(np.count_nonzero(dataset.class_counts)), 1)
    opened = 0
    for index in np.random.default_rng(0).permutation(len(dataset)):
        record = dataset.records[index]
        scale = dataset.scale_of(record)
        rows = [
            row for row in _usable(record, scale, max_side) if len(bank[record.labels[row]]) < room
        ]
        if rows:
            image = read_image(record.image)
            for row in rows:
                if len(bank[record.labels[row]]) < room:
                    bank[record.labels[row]].append(_cut(image, record, row, scale))
            if (opened := opened + 1) >= _MAX_IMAGES:
                break
    return Bank([cutout for cutouts in bank.values() for cutout in cutouts])


def _usable(record: Record, scale: float, max_side: int) -> list[int]:
    """Small objects that are clear of the image's edge, and of other objects."""
    sizes, reach = sizes_wh(record.boxes) * scale, (MARGIN + 1) / scale
    small = (sizes.max(axis=1) <= max_side) & (sizes.min(axis=1) >= 2) & ~record.ignored
    inside = (record.boxes[:, :2] >= reach) & (record.boxes[:, 2:] + reach <= record.size_wh)
    rows = np.flatnonzero(small & inside.all(axis=1))[: 4 * _MAX_FROM_ONE_IMAGE]
    intrusion = share_inside(record.boxes[rows, None], record.boxes).sum(axis=1) - 1
    return rows[intrusion <= _MAX_INTRUSION][:_MAX_FROM_ONE_IMAGE].tolist()


def _cut(image: np.ndarray, record: Record, row: int, scale: float) -> Cutout:
    box = record.boxes[row]
    size_wh = sizes_wh(box) * scale
    reach = (size_wh.max() + 2 * MARGIN + 8) / scale
    x1, y1, x2, y2 = np.maximum(box + np.array([-reach, -reach, reach, reach]), 0).astype(int)
    around = image[y1:y2, x1:x2]
    scaled = resize(around, scaled_size((around.shape[1], around.shape[0]), scale))
    stretch = np.array(scaled.shape[1::-1]) / around.shape[1::-1]
    corners = (box.reshape(2, 2) - (x1, y1)) * stretch
    ground = Surroundings(scaled).describe(corners.ravel())[0]
    patch_wh = np.ceil(size_wh).astype(int) + 2 * MARGIN
    patch = cv2.getRectSubPix(scaled, patch_wh.tolist(), (corners.mean(axis=0) - 0.5).tolist())
    alpha = np.zeros(patch.shape[:2], np.uint8)
    if record.polygons and record.polygons[row]:
        origin = corners.mean(axis=0) - patch_wh / 2 + 0.5
        for polygon in record.polygons[row]:
            outline = (polygon - (x1, y1)) * stretch - origin
            cv2.fillPoly(alpha, [outline.round().astype(np.int32)], (255,))
        fade = 3
    else:
        alpha[MARGIN:-MARGIN, MARGIN:-MARGIN] = 255
        fade = MARGIN + 1
    alpha = cv2.blur(cv2.dilate(alpha, np.ones((fade, fade), np.uint8)), (fade, fade))
    return Cutout(int(record.labels[row]), np.dstack([patch, alpha]), size_wh, ground)
