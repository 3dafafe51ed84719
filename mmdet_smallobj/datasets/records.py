"""The one record type that every label format is read into."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_smallobj.errors import InputError

SPLITS = ("train", "val", "test")
ANY_CLASS = -1


@dataclass(eq=False, slots=True)
class Record:
    """One image with its labels, in the pixels of the upright image.

    Attributes:
        name: The image's path below the folder that holds all of the data set's images.
        image_id: What a predictions file calls the image.
        boxes: float32 [N, 4], as x1, y1, x2, y2.
        labels: int64 [N]; `ANY_CLASS` for a region that is ignored whatever is found there.
        ignored: bool [N]: difficult objects, crowds and ignored regions.
        regions: bool [N]: those ignored boxes that may hold many objects.
        areas: float32 [N]: the format's own area where it has one, for COCO's size bins.
        polygons: For each box, its outlines as float32 [K, 2] arrays; None if no box has any.
    """

    image: Path
    size_wh: tuple[int, int]
    boxes: np.ndarray
    labels: np.ndarray
    ignored: np.ndarray
    regions: np.ndarray
    areas: np.ndarray
    polygons: list[list[np.ndarray]] | None = None
    name: str = ""
    image_id: int | str = ""
    split: str | None = None

    @property
    def object_boxes(self) -> np.ndarray:
        return self.boxes[~self.ignored]

    @property
    def object_labels(self) -> np.ndarray:
        return self.labels[~self.ignored]


def sample_of(records: Sequence[Record], count: int) -> list[Record]:
    """The same `count` of them on every call, in order."""
    return [records[i] for i in sorted(np.random.default_rng(0).permutation(len(records))[:count])]


@dataclass(frozen=True)
class Problem:
    """Something wrong with one file. A fatal one costs the image, so it stops training."""

    file: str
    kind: str
    message: str
    fatal: bool = False

    def __str__(self) -> str:
        return f"{self.file}: {self.message}"


@dataclass(frozen=True)
class DataSource:
    """Where the data is and how to read it. A run records this.

    Attributes:
        paths: The main data set, then any whose training images supplement it.
        images: A folder to look for images in first.
        format: Needed only where one folder holds labels in several formats.
        trainval: The VOC protocol: val images train too, and images that no list names do not.
        skip_unreadable: Go on without the images that have a fatal problem.
    """

    paths: tuple[str, ...]
    images: str | None = None
    format: str | None = None
    trainval: bool = False
    skip_unreadable: bool = False

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> DataSource:
        return cls(**{**stored, "paths": tuple(stored["paths"])})


@dataclass(eq=False)
class LabelledData:
    """A data set, read, checked and split.

    Attributes:
        own_splits: The splits that the data itself names.
        category_ids: COCO's own ids, as indices into `classes`.
        decisions: What was decided while reading, in words for the user.
    """

    source: DataSource
    format: str
    classes: tuple[str, ...]
    records: list[Record]
    own_splits: tuple[str, ...] = ()
    category_ids: dict[int | str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    decisions: list[str] = field(default_factory=list)

    def split(self, names: str) -> list[Record]:
        """The records of "val", say, or of "val+test", or "all"."""
        wanted = SPLITS if names == "all" else names.split("+")
        if unknown := set(wanted) - set(SPLITS):
            raise InputError(
                f"no split is called {unknown.pop()!r}; use train, val, test, val+test or all"
            )
        return [record for record in self.records if record.split in wanted]

    def held_out(self) -> dict[str, list[str]]:
        """The names of the val and test images: enough to make this split again."""
        return {name: [record.name for record in self.split(name)] for name in SPLITS[1:]}

    def require_readable(self) -> None:
        fatal = [problem for problem in self.problems if problem.fatal]
        if fatal and not self.source.skip_unreadable:
            listed = "".join(f"\n  {problem}" for problem in fatal[:10])
            raise InputError(
                f"{len(fatal)} file(s) in {self.source.paths[0]} cannot be used:{listed}\n"
                "Mend them (`smallobj check` lists all), or pass --skip-unreadable."
            )

    def __deepcopy__(self, memo: dict[int, Any]) -> LabelledData:
        # mmengine deep-copies every config that refers to the data, and none of them changes it.
        return self
