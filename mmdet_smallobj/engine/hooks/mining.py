"""Finding the network's false alarms in the training images, so that crops can show them to it.

Where objects are sparse, crops show each object hundreds of times, and most clutter hardly once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from mmengine.hooks import Hook
from mmyolo.registry import HOOKS

from mmdet_smallobj.datasets.dataset import FalseAlarm
from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.engine.distributed import predict_on_all_ranks
from mmdet_smallobj.engine.inference import TorchBackend
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.pairs import overlapping_pairs

_LEAST_SCORE, _MOST_AN_IMAGE = 0.05, 10
# Of the pixels trained on so far, which keeps the scans to a few percent of a run's time.
_SCANNED_SHARE = 0.3


@dataclass
class Scans:
    """What a run's scans have done. `alarms` holds the fields of each `FalseAlarm`."""

    count: int = 0
    images: int = 0
    alarms: list[tuple[int, list[float], float]] = field(default_factory=list)


@HOOKS.register_module()
class FalseAlarmHook(Hook):
    """Scans between epochs, when no sample has been drawn ahead, so runs stay repeatable.

    It does nothing unless `ComposeScene` has an `on_false_alarm`.

    Args:
        after: Shares of the run.
    """

    def __init__(self, after: Sequence[float] = (0.2, 0.4, 0.6)) -> None:
        self.after = after

    def before_train_epoch(self, runner: Any) -> None:
        loop, loader, scans = runner.train_loop, runner.train_dataloader, runner.scans
        scene = loader.dataset.pipeline.transforms[0]
        if not getattr(scene, "on_false_alarm", 0):
            return
        due = sum(share <= loop.progress for share in self.after)
        if due > scans.count and loop.batch_in_epoch == 0:
            scans.count = due
            pixels_seen = loop.images_seen * scene.side(loader.dataset.img_size) ** 2
            _scan(runner, _SCANNED_SHARE * pixels_seen)
            found = f"{len(scans.alarms)} false alarms in {scans.images} training images"
            runner.say(f"{loop.progress:4.0%}  {found}")
        alarms = (FalseAlarm(*row) for row in scans.alarms)
        # A resumed run may have fewer images. A misplaced window is still labelled rightly.
        loader.sampler.false_alarms = [a for a in alarms if a.record < len(loader.dataset)]


def _scan(runner: Any, total_pixels: float) -> None:
    """Goes on from the last scan, until all of them together have covered `total_pixels`."""
    dataset, scans = runner.train_dataloader.dataset, runner.scans
    pixels = np.mean([dataset.pixels_of(record) for record in dataset.records])
    places = range(scans.images, min(int(total_pixels / pixels), scans.images + len(dataset)))
    indices = np.random.default_rng(0).permutation(len(dataset)).take(places, mode="wrap").tolist()
    records = [dataset.records[index] for index in indices]
    pipeline = Pipeline(runner.spec, TorchBackend(runner.network.eval()))
    results = predict_on_all_ranks(pipeline, records)
    for index, alarms in zip(indices, map(false_alarms, records, results), strict=True):
        rows = zip(alarms.boxes.tolist(), alarms.scores.tolist(), strict=True)
        scans.alarms += [(index, box, score) for box, score in rows]
    scans.images += len(indices)


def false_alarms(record: Record, found: Detections) -> Detections:
    """The surest boxes that touch nothing labelled."""
    found = found[found.scores >= _LEAST_SCORE]
    touching, _ = overlapping_pairs(found.boxes, record.boxes)
    found = found[np.delete(np.arange(len(found)), touching)]
    return found[np.argsort(-found.scores)[:_MOST_AN_IMAGE]]
