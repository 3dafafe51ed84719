"""Composing a training sample from windows of source images: crop, mosaic and mixup in one step.

Each window is warped straight from the cached image into its place, so no canvas of twice the
size is made, and no sliced copy of a tiled data set is ever stored.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmdet.structures.bbox import HorizontalBoxes
from mmyolo.registry import TRANSFORMS

from mmdet_smallobj.datasets.dataset import WINDOWS_A_SAMPLE, FalseAlarm, SmallObjDataset
from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.geometry.boxes import areas, clip
from mmdet_smallobj.geometry.views import PAD_GREY

_RARITY_POWER = 0.5
_BATCHES_TO_A_WIDE_ONE, _WIDE_FROM_PROGRESS = 5, 0.7


class Scene(NamedTuple):
    image: np.ndarray
    boxes_xyxy: np.ndarray
    labels: np.ndarray


@TRANSFORMS.register_module()
class ComposeScene(BaseTransform):
    """Makes `img`, `gt_bboxes` and `gt_bboxes_labels`.

    Args:
        crop: The sample's side, as a share of `img_size`. Objects keep their working scale, so a
            smaller crop buys more steps in the same time.
        wide_crop: If larger than `crop`, the side of every fifth batch late in the run. Those
            have no mosaics, and show the largest objects whole.
        scale_range: Factors on the working scale.
        aspect_jitter: The most that a window is stretched, as a share.
        mosaic: The chance of four windows, each from another image.
        mixup: The chance that a mosaic is blended with one more window.
        mosaic_until: The share of the run after which there is neither.
        overhead: Also flip vertically and turn by right angles.
        on_object: The chance that a window is placed over an object. The rest fall anywhere,
            which supplies background.
        on_false_alarm: The chance that a window shows one of the network's false alarms instead.
        favour_rare: Choose a mosaic's other images, and the objects, by their class's rarity.
        min_visible: An object of which a window shows less is painted out, as ignored boxes are,
            so that it is taught neither as background nor as a sliver.
    """

    def __init__(
        self,
        crop: float = 1.0,
        wide_crop: float = 0.0,
        scale_range: tuple[float, float] = (0.5, 1.5),
        aspect_jitter: float = 0.0,
        mosaic: float = 1.0,
        mixup: float = 0.0,
        mosaic_until: float = 1.0,
        overhead: bool = False,
        on_object: float = 0.5,
        on_false_alarm: float = 0.0,
        favour_rare: bool = False,
        min_visible: float = 0.35,
    ) -> None:
        self.crop, self.scale_range, self.aspect_jitter = crop, scale_range, aspect_jitter
        self.mosaic, self.mixup, self.mosaic_until = mosaic, mixup, mosaic_until
        self.overhead, self.on_object, self.favour_rare = overhead, on_object, favour_rare
        self.min_visible, self.wide_crop = min_visible, wide_crop
        self.on_false_alarm = on_false_alarm

    def side(self, img_size: int, wide: bool = False) -> int:
        share = self.wide_crop if wide else self.crop
        return img_size if share == 1 else max(64, round(img_size * share / 32) * 32)

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        dataset, record, rng = results["dataset"], results["record"], results["rng"]
        wide = (
            self.wide_crop > self.crop
            and results["progress"] >= _WIDE_FROM_PROGRESS
            and results["batch"] % _BATCHES_TO_A_WIDE_ONE == 0
        )
        side = self.side(dataset.img_size, wide)
        alarms = [
            alarm if rng.random() < self.on_false_alarm else None
            for alarm in results.get("false_alarms", ())
        ] or [None] * WINDOWS_A_SAMPLE
        if not wide and results["progress"] < self.mosaic_until and rng.random() < self.mosaic:
            scene = self._mosaic(dataset, record, side, rng, alarms)
            if rng.random() < self.mixup:
                other = self._window(dataset, self._partner(dataset, rng), (side, side), rng)
                scene = _joined(
                    cv2.addWeighted(scene.image, 0.5, other.image, 0.5, 0), scene, other
                )
        else:
            scene = self._window(dataset, record, (side, side), rng, alarms[0])
        results.update(
            img=scene.image,
            img_shape=(side, side),
            ori_shape=(side, side),
            gt_bboxes=HorizontalBoxes(scene.boxes_xyxy.astype(np.float32)),
            gt_bboxes_labels=scene.labels,
            gt_ignore_flags=np.zeros(len(scene.labels), bool),
        )
        return results

    def _mosaic(
        self,
        dataset: SmallObjDataset,
        record: Record,
        side: int,
        rng: np.random.Generator,
        alarms: Sequence[FalseAlarm | None],
    ) -> Scene:
        image = np.empty((side, side, 3), np.uint8)
        x, y = rng.integers(round(0.3 * side), round(0.7 * side), 2).tolist()
        quarters = [(0, 0, x, y), (x, 0, side, y), (0, y, x, side), (x, y, side, side)]
        records = [record, *(self._partner(dataset, rng) for _ in range(3))]
        parts = []
        for source, place, alarm in zip(records, rng.permutation(4), alarms, strict=True):
            x1, y1, x2, y2 = quarters[place]
            part = self._window(dataset, source, (x2 - x1, y2 - y1), rng, alarm)
            image[y1:y2, x1:x2] = part.image
            parts.append(part._replace(boxes_xyxy=part.boxes_xyxy + np.array([x1, y1, x1, y1])))
        return _joined(image, *parts)

    def _partner(self, dataset: SmallObjDataset, rng: np.random.Generator) -> Record:
        if self.favour_rare:
            return dataset.records[_pick(_cumulative_rarity(dataset), rng)]
        return dataset.records[rng.integers(len(dataset))]

    def _window(
        self,
        dataset: SmallObjDataset,
        record: Record,
        size_wh: tuple[int, int],
        rng: np.random.Generator,
        alarm: FalseAlarm | None = None,
    ) -> Scene:
        record = dataset.records[alarm.record] if alarm else record
        scale = dataset.scale_of(record)
        pixels = dataset.cache.get(record, scale * self.scale_range[1])
        matrix = self._random_matrix(scale, rng)
        boxes = _transformed(record.boxes, matrix)
        frame = _transformed(np.array([[0, 0, *record.size_wh]]), matrix)[0]
        if alarm:
            subject = _transformed(np.array(alarm.box_xyxy), matrix)[0]
        else:
            subject = self._random_object(dataset, record, boxes, rng)
        origin = _random_origin(subject, frame, np.array(size_wh), rng)
        # Boxes count from pixel corners, and warpAffine from pixel centres.
        from_cached = matrix * (np.array(record.size_wh) / pixels.shape[1::-1])
        shift = from_cached.sum(axis=1) / 2 - origin - 0.5
        image = cv2.warpAffine(
            pixels, np.column_stack([from_cached, shift]), size_wh, borderValue=(PAD_GREY,) * 3
        )
        boxes -= np.tile(origin, 2)
        shown = clip(boxes, (0, 0, *size_wh))
        # An object larger than the window counts as shown when it fills enough of it.
        enough = self.min_visible * np.minimum(areas(boxes), math.prod(size_wh))
        kept = (areas(shown) >= enough) & ~record.ignored
        _paint_out(image, shown[~kept & (areas(shown) > 0)], shown[kept])
        return Scene(image, shown[kept], record.labels[kept])

    def _random_matrix(self, scale: float, rng: np.random.Generator) -> np.ndarray:
        """[2, 2]: a scale, a stretch, flips, and perhaps a right angle."""
        zoom, stretch, flip_x, flip_y, turn = rng.random(5)
        low, high = self.scale_range
        scale *= low * (high / low) ** zoom
        stretch = (1 + self.aspect_jitter) ** (stretch - 0.5)
        x = scale * stretch * (-1 if flip_x < 0.5 else 1)
        y = scale / stretch * (-1 if self.overhead and flip_y < 0.5 else 1)
        return np.array([[0, y], [x, 0]] if self.overhead and turn < 0.5 else [[x, 0], [0, y]])

    def _random_object(
        self, dataset: SmallObjDataset, record: Record, boxes: np.ndarray, rng: np.random.Generator
    ) -> np.ndarray | None:
        if record.ignored.all() or rng.random() >= self.on_object:
            return None
        weights = _rarity(dataset)[record.object_labels] ** self.favour_rare
        return boxes[~record.ignored][_pick(weights.cumsum(), rng)]


def _random_origin(
    box: np.ndarray | None, frame: np.ndarray, size_wh: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """The corner of a window over `box`. It leaves the frame only where the frame is smaller."""
    low, high = np.sort([frame[:2], frame[2:] - size_wh], axis=0)
    if box is None:
        return low + rng.random(2) * (high - low)
    return np.clip(rng.uniform(*np.sort([box[:2], box[2:] - size_wh], axis=0)), low, high)


def _joined(image: np.ndarray, *parts: Scene) -> Scene:
    boxes = np.concatenate([part.boxes_xyxy for part in parts])
    return Scene(image, boxes, np.concatenate([part.labels for part in parts]))


def _transformed(boxes_xyxy: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Exact for the matrices above, which keep edges parallel to the axes."""
    return np.sort(boxes_xyxy.reshape(-1, 2, 2) @ matrix.T, axis=1).reshape(-1, 4)


def _paint_out(image: np.ndarray, hidden_xyxy: np.ndarray, kept_xyxy: np.ndarray) -> None:
    if len(hidden_xyxy):
        original = image.copy()
        for x1, y1, x2, y2 in hidden_xyxy.round().astype(int).tolist():
            image[y1:y2, x1:x2] = PAD_GREY
        for x1, y1, x2, y2 in kept_xyxy.round().astype(int).tolist():
            image[y1:y2, x1:x2] = original[y1:y2, x1:x2]


def _pick(cumulative_weights: np.ndarray, rng: np.random.Generator) -> int:
    return int(cumulative_weights.searchsorted(rng.random() * cumulative_weights[-1]))


def _rarity(dataset: SmallObjDataset) -> np.ndarray:
    return np.maximum(dataset.class_counts, 1.0) ** -_RARITY_POWER


@lru_cache(maxsize=1)
def _cumulative_rarity(dataset: SmallObjDataset) -> np.ndarray:
    """Each image weighs as its rarest class does; a background, as the commonest."""
    rarity = _rarity(dataset)
    return np.cumsum([rarity[r.object_labels].max(initial=rarity.min()) for r in dataset.records])
