"""Records as an mmengine data set, and the order in which training draws them."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from mmengine.dataset import Compose
from mmengine.dist import get_dist_info
from mmyolo.registry import DATA_SAMPLERS, DATASETS
from torch.utils.data import Dataset, Sampler

from mmdet_smallobj.datasets.image_cache import ImageCache
from mmdet_smallobj.datasets.records import LabelledData, Record
from mmdet_smallobj.datasets.sizes import working_scale

WINDOWS_A_SAMPLE = 4  # in a mosaic


class FalseAlarm(NamedTuple):
    """Where the network saw an object in a training image that has none there."""

    record: int
    box_xyxy: Sequence[float]
    score: float


class Draw(NamedTuple):
    """One training sample. It depends on nothing else, so workers and resuming change nothing."""

    record: int
    seed: tuple[int, ...]
    progress: float = 0.0
    batch: int = 0
    false_alarms: Sequence[FalseAlarm] = ()


@DATASETS.register_module()
class SmallObjDataset(Dataset[Any]):
    """One split of the run's data. `SmallObjRunner` supplies `data`.

    Transforms receive `dataset`, `record`, `rng` (seeded for this sample), `progress` (0 to 1),
    `batch` (its number in the run) and a few `false_alarms`, if any are known.
    """

    def __init__(
        self,
        split: str,
        pipeline: Sequence[dict[str, Any]],
        img_size: int = 640,
        tile_scale: float | None = None,
        cache_mb: int = 0,
        data: LabelledData | None = None,
        lazy_init: bool = False,
    ) -> None:
        if data is None and not lazy_init:
            raise ValueError("SmallObjDataset needs runner_type = 'SmallObjRunner' in the config")
        self.records = data.split(split) if data else []
        self.metainfo = {"classes": data.classes} if data else {}
        self.pipeline = Compose(pipeline)
        self.img_size, self.tile_scale = img_size, tile_scale
        self.cache = ImageCache(cache_mb * 2**20)

    def scale_of(self, record: Record) -> float:
        return working_scale(record, self.img_size, self.tile_scale)

    def pixels_of(self, record: Record) -> float:
        """At the scale that the network sees."""
        return math.prod(record.size_wh) * self.scale_of(record) ** 2

    @cached_property
    def class_counts(self) -> np.ndarray:
        labels = np.concatenate([record.object_labels for record in self.records])
        return np.bincount(labels, minlength=len(self.metainfo["classes"]))

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, draw: int | Draw) -> Any:
        draw = draw if isinstance(draw, Draw) else Draw(draw, (draw,))
        record = self.records[draw.record]
        return self.pipeline(
            {
                "dataset": self,
                "record": record,
                "img_id": draw.record,
                "img_path": str(record.image),
                "rng": np.random.default_rng(draw.seed),
                "progress": draw.progress,
                "batch": draw.batch,
                "false_alarms": draw.false_alarms,
            }
        )


@DATA_SAMPLERS.register_module()
class DrawSampler(Sampler[Draw]):
    """Shuffles each epoch. A tiled image is drawn once for each tile's worth of pixels."""

    def __init__(self, dataset: SmallObjDataset, seed: int, batch_size: int = 1) -> None:
        self.seed, self.batch_size = seed, batch_size
        self.rank, self.world_size = get_dist_info()
        repeats = [
            max(1, round(dataset.pixels_of(r) / dataset.img_size**2)) for r in dataset.records
        ]
        self.records = np.repeat(np.arange(len(dataset)), repeats)
        # Whole batches only: a last batch of one image would spoil BatchNorm's statistics.
        self.length = math.ceil(len(self.records) / (batch_size * self.world_size)) * batch_size
        self.epoch = self.skipped = 0
        self.progress_at: Callable[[int], float] = lambda batch: 0.0
        self.false_alarms: Sequence[FalseAlarm] = ()

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Draw]:
        rng = np.random.default_rng([self.seed, self.epoch])
        shuffled = rng.permutation(self.records)
        scores = np.array([alarm.score for alarm in self.false_alarms])
        size = len(shuffled), WINDOWS_A_SAMPLE
        picks = rng.choice(len(scores), size, p=scores / scores.sum()) if len(scores) else None
        for position in range(self.skipped, self.length):
            place = position * self.world_size + self.rank
            record = int(shuffled[place % len(shuffled)])
            batch = (self.epoch * self.length + position) // self.batch_size
            seed = self.seed, self.epoch, place
            own = () if picks is None else picks[place % len(shuffled)]
            alarms = [self.false_alarms[pick] for pick in own]
            yield Draw(record, seed, self.progress_at(batch), batch, alarms)
