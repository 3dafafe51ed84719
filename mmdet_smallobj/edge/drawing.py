"""Boxes drawn on pictures."""

from __future__ import annotations

import colorsys
import math
from collections.abc import Sequence

import cv2
import numpy as np

from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.views import View

Colour = tuple[int, ...]
_GOLDEN_RATIO = 0.618034
_MOST_CAPTIONS = 60
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def class_colour(label: int) -> Colour:
    rgb = colorsys.hsv_to_rgb((0.3 + label * _GOLDEN_RATIO) % 1, 0.75, 1)
    return tuple(round(255 * value) for value in reversed(rgb))


def draw_boxes(
    image: np.ndarray,
    boxes_xyxy: np.ndarray,
    colours: Sequence[Colour],
    captions: Sequence[str] = (),
) -> None:
    """In place. Lines lie outside each box, so that they hide nothing of a tiny object."""
    thickness = max(1, round(max(image.shape[:2]) / 900))
    font_scale = 0.35 + 0.1 * (thickness - 1)
    outside = np.array([-1, -1, 1, 1]) * thickness
    corners = (boxes_xyxy + outside).round().astype(int).tolist()
    for (x1, y1, x2, y2), colour in zip(corners, colours):
        cv2.rectangle(image, (x1, y1), (x2, y2), colour, thickness)
    # In a crowd, captions would cover the very objects that they name.
    for (x1, y1, _, _), colour, text in zip(
        corners, colours, captions if len(captions) <= _MOST_CAPTIONS else ()
    ):
        (width, height), _ = cv2.getTextSize(text, _FONT, font_scale, 1)
        left, top = max(0, min(x1, image.shape[1] - width)), max(0, y1 - height - 3)
        cv2.rectangle(image, (left, top), (left + width, top + height + 2), colour, cv2.FILLED)
        cv2.putText(image, text, (left, top + height), _FONT, font_scale, (0, 0, 0), 1, cv2.LINE_AA)


def draw_detections(image: np.ndarray, found: Detections) -> np.ndarray:
    picture = image.copy()
    captions = [f"{name} {score:.2f}" for name, score in zip(found.names, found.scores.tolist())]
    draw_boxes(picture, found.boxes, [class_colour(label) for label in found.labels], captions)
    return picture


def draw_labels(
    image: np.ndarray, boxes_xyxy: np.ndarray, labels: np.ndarray, classes: Sequence[str]
) -> np.ndarray:
    picture = image.copy()
    colours = [class_colour(label) for label in labels]
    draw_boxes(picture, boxes_xyxy, colours, [classes[label] for label in labels])
    return picture


def contact_sheet(
    pictures: Sequence[np.ndarray], side: int, columns: int | None = None
) -> np.ndarray:
    columns = columns or math.ceil(math.sqrt(len(pictures)))
    step = side + 4
    sheet = np.full((math.ceil(len(pictures) / columns) * step, columns * step, 3), 255, np.uint8)
    for number, picture in enumerate(pictures):
        top, left = (step * place + 2 for place in divmod(number, columns))
        view = View.letterbox((picture.shape[1], picture.shape[0]), (side, side))
        sheet[top : top + side, left : left + side] = view.render(picture)
    return sheet
