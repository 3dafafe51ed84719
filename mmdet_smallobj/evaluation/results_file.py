"""Detections in COCO's results form."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_smallobj.datasets.classes import class_key
from mmdet_smallobj.datasets.readers.base import essential, read_json
from mmdet_smallobj.datasets.records import LabelledData, Record
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.geometry.boxes import to_xywh
from mmdet_smallobj.geometry.detections import Detections


def read_results(path: Path, data: LabelledData, records: Sequence[Record]) -> list[Detections]:
    """Ids are the data's own for COCO data, and otherwise the file's stem and the class's name."""
    ids = [_id_key(record.image_id) for record in records]
    if len(set(ids)) < len(ids):
        raise InputError(f"{data.source.paths[0]}: images share an id; score one split at a time")
    known = {_id_key(record.image_id) for record in data.records}
    labels = {class_key(name): label for label, name in enumerate(data.classes)}
    labels.update({str(number): label for number, label in data.category_ids.items()})
    rows = defaultdict(list)
    with essential(path):
        results = read_json(path)
        if not isinstance(results, list):
            raise ValueError("expected a list of {image_id, category_id, bbox, score}")
        for number, result in enumerate(results, 1):
            image, category = _id_key(result["image_id"]), class_key(str(result["category_id"]))
            if image not in known:
                raise ValueError(f"result {number}: the data has no image {result['image_id']!r}")
            if category not in labels:
                raise ValueError(
                    f"result {number}: the data has no class {result['category_id']!r}"
                )
            left, top, width, height = map(float, result["bbox"])
            box = left, top, left + width, top + height
            rows[image].append((*box, float(result["score"]), labels[category]))
    tables = (np.array(rows.pop(image, ()), np.float32).reshape(-1, 6) for image in ids)
    return [Detections(t[:, :4], t[:, 4], t[:, 5].astype(np.int64), data.classes) for t in tables]


def as_results(evaluation: Evaluation, data: LabelledData) -> list[dict[str, Any]]:
    own_ids = {label: number for number, label in data.category_ids.items()}
    categories = [own_ids.get(label, name) for label, name in enumerate(data.classes)]
    return [
        {"image_id": record.image_id, "category_id": categories[label], "bbox": box, "score": score}
        for record, (found, _) in zip(evaluation.records, evaluation.matches, strict=True)
        for box, score, label in zip(
            to_xywh(found.boxes.astype(float)).tolist(),
            found.scores.tolist(),
            found.labels,
            strict=True,
        )
    ]


def _id_key(image_id: object) -> str:
    """Tools write the stem 000012 as the number 12."""
    text = str(image_id)
    return str(int(text)) if isinstance(image_id, int) or text.isdecimal() else text
