"""COCO's scores, from hotcoco, with finer size bins and no limit on detections."""

import warnings
from collections.abc import Sequence

import hotcoco
import numpy as np

from mmdet_smallobj.datasets.records import ANY_CLASS, Record
from mmdet_smallobj.geometry.boxes import to_xywh
from mmdet_smallobj.geometry.detections import Detections

# The square root of the area, in source pixels.
SIZE_BINS = {
    "AP": (0, 1e5),
    "AP_small": (0, 32),
    "AP_medium": (32, 96),
    "AP_large": (96, 1e5),
    "AP_0_8": (0, 8),
    "AP_8_16": (8, 16),
    "AP_16_32": (16, 32),
}
Scores = dict[str, float | None]


def coco_scores(
    records: Sequence[Record], detections: Sequence[Detections], classes: Sequence[str]
) -> tuple[Scores, dict[str, Scores]]:
    """Overall, and for each class. A score is None where there is no object to find."""
    precision = _precision(records, detections, len(classes))  # [IoU, recall, class, size]
    by_class = {name: _read(precision[:, :, [label]]) for label, name in enumerate(classes)}
    return _read(precision), by_class


def _read(precision: np.ndarray) -> Scores:
    parts = {name: precision[..., index] for index, name in enumerate(SIZE_BINS)}
    parts = {"AP": parts["AP"], "AP50": parts["AP"][0], "AP75": parts["AP"][5], **parts}
    return {name: float(p[p >= 0].mean()) if (p >= 0).any() else None for name, p in parts.items()}


def _precision(
    records: Sequence[Record], detections: Sequence[Detections], count: int
) -> np.ndarray:
    def column(name: str) -> np.ndarray:
        return np.concatenate([getattr(record, name) for record in records])

    ids = np.arange(1, len(records) + 1)
    images, labels = np.repeat(ids, [len(record.labels) for record in records]), column("labels")
    # COCO has no label for "any class", so such a region is repeated for each.
    shared = np.flatnonzero(labels == ANY_CLASS)
    rows = np.concatenate([np.flatnonzero(labels != ANY_CLASS), np.repeat(shared, count)])
    labels = np.concatenate([labels[labels != ANY_CLASS], np.tile(np.arange(count), len(shared))])
    truth = hotcoco.COCO.from_arrays(
        [
            {"id": number, "width": record.size_wh[0], "height": record.size_wh[1]}
            for number, record in enumerate(records, 1)
        ],
        [{"id": label + 1, "name": str(label)} for label in range(count)],
        images[rows],
        labels + 1,
        to_xywh(column("boxes")[rows].astype(np.float64)),
        area=column("areas")[rows].astype(np.float64),
        iscrowd=column("ignored")[rows].astype(np.int64),
    )
    found = Detections.concatenate(detections)
    counts = [len(each) for each in detections]
    boxes_xywh = to_xywh(found.boxes.astype(np.float64))
    results = np.column_stack([np.repeat(ids, counts), boxes_xywh, found.scores, found.labels + 1])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that the size bins and the limit are not COCO's own
        evaluator = hotcoco.COCOeval(truth, truth.load_res(results), "bbox")
        params = evaluator.params
        params.area_rng = [[low**2, high**2] for low, high in SIZE_BINS.values()]
        params.area_rng_lbl = ["all", *list(SIZE_BINS)[1:]]
        params.max_dets = [max(*counts, 1)]
        evaluator.params = params
        evaluator.evaluate()
        evaluator.accumulate()
    assert evaluator.eval is not None
    return np.asarray(evaluator.eval["precision"])[..., 0]
