"""How reading labels and scoring grow with the data, and scoring beside MMDetection's CocoMetric.

Each measurement runs in a process of its own, and reports its time and the memory that it added.
"""

import argparse
import contextlib
import io
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from mmdet_smallobj import compat
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource, LabelledData, Record
from mmdet_smallobj.edge.images import encode_image
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.geometry.detections import Detections

CLASSES = tuple("abcdefghij")
OBJECTS, GUESSES_AN_OBJECT = 50, 2


def write_labels(folder: Path, count: int) -> None:
    """A YOLO data set with eight boxes an image."""
    rng, jpeg = np.random.default_rng(0), encode_image(np.zeros((48, 64, 3), np.uint8))
    for name in ("images", "labels"):
        (folder / name).mkdir()
    for number in range(count):
        (folder / "images" / f"{number}.jpg").write_bytes(jpeg[:2] + _comment(number) + jpeg[2:])
        rows = (
            f"{number % 10} {x:.5f} {y:.5f} 0.1 0.1\n" for x, y in rng.uniform(0.1, 0.9, (8, 2))
        )
        (folder / "labels" / f"{number}.txt").write_text("".join(rows))


def _comment(number: int) -> bytes:
    """Makes each file distinct."""
    text = str(number).encode() * (1 + number % 97)
    return b"\xff\xfe" + (len(text) + 2).to_bytes(2, "big") + text


def dense_scenes(count: int) -> tuple[list[Record], list[Detections]]:
    rng, records, detections = np.random.default_rng(0), [], []
    for _ in range(count):
        corners, sizes = rng.uniform(0, 900, (OBJECTS, 2)), rng.uniform(8, 100, (OBJECTS, 2))
        boxes, labels = (
            np.hstack([corners, corners + sizes]).astype("f4"),
            rng.integers(10, size=OBJECTS),
        )
        never = np.zeros(OBJECTS, bool)
        records.append(Record(Path(), (1000, 1000), boxes, labels, never, never, sizes.prod(1)))
        guesses = np.tile(boxes, (GUESSES_AN_OBJECT, 1))
        guesses += rng.normal(0, 1.5, guesses.shape)
        scores = rng.random(len(guesses), np.float32)
        detections.append(Detections(guesses, scores, np.tile(labels, GUESSES_AN_OBJECT), CLASSES))
    return records, detections


def prepare(task: str, count: int, folder: str) -> Callable[[], object]:
    if task == "read":
        return lambda: len(load_data(DataSource((folder,))).records)
    records, detections = dense_scenes(count)
    if task == "score":
        data = LabelledData(DataSource(()), "coco", CLASSES, records)
        return lambda: round(Evaluation(data, records, detections).scores()["AP"], 3)
    compat.apply()
    import torch
    from mmdet.evaluation import CocoMetric

    samples = [
        {
            "img_id": number,
            "ori_shape": record.size_wh,
            "instances": [
                {"bbox": b, "bbox_label": c}
                for b, c in zip(record.boxes.tolist(), record.labels.tolist(), strict=True)
            ],
            "pred_instances": {
                "bboxes": torch.from_numpy(found.boxes),
                "scores": torch.from_numpy(found.scores),
                "labels": torch.from_numpy(found.labels),
            },
        }
        for number, (record, found) in enumerate(zip(records, detections, strict=True))
    ]

    def score() -> object:
        metric = CocoMetric(proposal_nums=(1, 10, 100))
        metric.dataset_meta = {"classes": CLASSES}
        metric.process({}, samples)
        return metric.evaluate(count)["coco/bbox_mAP"]

    return score


def measure(task: str, count: int, folder: str = "") -> float:
    command = [sys.executable, __file__, "--one", task, str(count), folder]
    seconds, megabytes, result = json.loads(subprocess.check_output(command).splitlines()[-1])
    print(f"{task:12}{count:8,} images {seconds:7.2f} s {megabytes:6.0f} MB   result {result}")
    return float(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--one", nargs=3, help=argparse.SUPPRESS)
    if one := parser.parse_args().one:
        work = prepare(one[0], int(one[1]), one[2])
        before, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.perf_counter()
        with contextlib.redirect_stdout(io.StringIO()):
            result = work()
        added = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
        print(json.dumps([time.perf_counter() - began, added / 1024, result]))
        return
    for count in (10_000, 100_000):
        with TemporaryDirectory() as folder:
            write_labels(Path(folder), count)
            os.sync()
            measure("read", count, folder)
    measure("score", 500)
    ours, theirs = measure("score", 5000), measure("CocoMetric", 5000)
    print(
        f"Scoring is {theirs / ours:.1f}x CocoMetric, with VOC's scores and three more size bins."
    )


if __name__ == "__main__":
    main()
