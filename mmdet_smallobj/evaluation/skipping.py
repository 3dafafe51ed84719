"""Whether a tiled model may skip the tiles that a coarse pass finds empty."""

from typing import NamedTuple

from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.mistakes import outcomes

_FEWEST_OBJECTS, _MOST_WORK = 50, 0.8


def can_judge_skipping(full: Evaluation) -> bool:
    return bool(full.object_counts.sum() >= _FEWEST_OBJECTS)


class Trial(NamedTuple):
    """Skipping, tried on the val split. `work` is its share of the inferences without it."""

    objects: int
    lost: int
    work: float

    @classmethod
    def of(cls, full: Evaluation, skipping: Evaluation, work: float) -> "Trial":
        pairs = zip(
            *(outcomes(each, full.best_threshold) for each in (full, skipping)), strict=True
        )
        lost = sum(int((after.missed & ~before.missed).sum()) for before, after in pairs)
        return cls(int(full.object_counts.sum()), lost, work)

    @property
    def pays(self) -> bool:
        return self.lost == 0 and self.work <= _MOST_WORK

    def __str__(self) -> str:
        return (
            f"Skipping empty tiles is {'on' if self.pays else 'off'}: on val it takes "
            f"{self.work:.0%} of the inferences, and loses {self.lost} of {self.objects} objects."
        )
