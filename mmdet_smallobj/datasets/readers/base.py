"""What a reader hands over: labels as the file states them, before images are opened."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson
from lxml import etree

from mmdet_smallobj.datasets.records import Problem
from mmdet_smallobj.errors import InputError

MAX_LABEL_FILE_BYTES = 2**30
MAX_BOXES_PER_IMAGE = 100_000
MAX_CLASSES = 10_000
_XML_PARSER = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)


class Shape(NamedTuple):
    """One labelled object. `name` is None for a region that is ignored for every class."""

    name: str | None
    box_xyxy: Sequence[float]
    ignored: bool = False
    region: bool = False
    polygons: Sequence[np.ndarray] = ()
    area: float | None = None


@dataclass(slots=True)
class Entry:
    """One image's labels.

    Attributes:
        image_names: What the image may be called, likeliest first; suffix and folder may be stale.
        relative: Coordinates are shares of the image's sides.
        stated_wh: The size that the label file claims.
    """

    label_file: Path
    image_names: Sequence[str]
    shapes: Sequence[Shape]
    split: str | None = None
    relative: bool = False
    stated_wh: tuple[float, float] | None = None
    image_id: int | str | None = None
    image: Path | None = None


@dataclass
class Reading:
    """All that a reader found. `classes` holds the names that the data declares, in its order."""

    entries: list[Entry] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    category_ids: dict[int | str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    decisions: list[str] = field(default_factory=list)

    def report(self, file: Path, kind: str, message: str, fatal: bool = False) -> None:
        self.problems.append(Problem(str(file), kind, message, fatal))

    @contextmanager
    def parsing(self, file: Path) -> Iterator[None]:
        """Turns a failure to parse `file` into a fatal problem, so that the rest is still read."""
        try:
            yield
        except KeyError as error:
            self.report(file, "unreadable_labels", f"{error} is missing", fatal=True)
        except UNPARSABLE as error:
            self.report(file, "unreadable_labels", _explain(error), fatal=True)

    def add_each(self, files: Iterable[Path], read: Callable[[Path], Entry]) -> None:
        for file in files:
            with self.parsing(file):
                self.entries.append(read(file))


UNPARSABLE = (
    OSError,
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    etree.XMLSyntaxError,
)


@contextmanager
def essential(file: Path) -> Iterator[None]:
    """For a file that the rest cannot be read without."""
    try:
        yield
    except UNPARSABLE as error:
        raise InputError(f"{file}: {_explain(error)}") from error


def _explain(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "not UTF-8 text; save it as UTF-8"
    return f"{error} is missing" if isinstance(error, KeyError) else str(error)


def read_bytes(file: Path) -> bytes:
    if file.stat().st_size > MAX_LABEL_FILE_BYTES:
        raise ValueError(f"larger than the limit of {MAX_LABEL_FILE_BYTES // 2**20} MB")
    return file.read_bytes()


def read_text(file: Path) -> str:
    return read_bytes(file).decode("utf-8-sig")


def read_lines(file: Path) -> list[str]:
    """Stripped, without blank lines."""
    return [text for line in read_text(file).splitlines() if (text := line.strip())]


def read_rows(file: Path, parse: Callable[[str], Shape]) -> list[Shape]:
    """One shape a line. An error names its line."""
    shapes = []
    for number, line in enumerate(read_text(file).splitlines(), 1):
        if (row := line.strip()) and not row.startswith("# "):
            try:
                shapes.append(parse(row))
            except ValueError as error:
                raise ValueError(f"line {number} ({row[:60]!r}): {error}") from error
            if len(shapes) > MAX_BOXES_PER_IMAGE:
                break  # enough for the limit to be reported
    return shapes


def with_commas(row: str) -> str:
    """A row whose fields are parted by commas, tabs or spaces, with bare commas between them."""
    joined = ",".join(row.replace(",", " , ").split()).replace(",,,", ",")
    return joined.replace("(,", "(").replace(",)", ")")


def read_json(file: Path) -> Any:
    return orjson.loads(read_text(file))


def read_xml(file: Path) -> Any:
    """The root element. Entities are not expanded, and lxml refuses nesting deeper than 256."""
    return etree.fromstring(read_bytes(file).lstrip(), _XML_PARSER)


def class_name(written: Any) -> str:
    if written is None or not str(written).strip():
        raise ValueError("a class has no name")
    return str(written)


def outline(points: Any) -> np.ndarray:
    return np.asarray(points, np.float32).reshape(-1, 2)


def box_around(points_xy: np.ndarray) -> list[float]:
    return [*points_xy.min(axis=0).tolist(), *points_xy.max(axis=0).tolist()]


def class_by_number(classes: Sequence[str], number: float, first: int) -> str:
    if not first <= number < first + len(classes) or number != int(number):
        last = first + len(classes) - 1
        raise ValueError(f"class {number:g} is not one of {first} to {last}")
    return classes[int(number) - first]


_SPLIT_WORDS = {
    **dict.fromkeys(["train", "training", "trainval"], "train"),
    **dict.fromkeys(["val", "valid", "validation"], "val"),
    **dict.fromkeys(["test", "testing"], "test"),
}


def split_named_by(parts: Sequence[str]) -> str | None:
    """The split that the last telling part of a path names, as `instances_val2017` does."""
    for part in reversed(parts):
        words = re.findall("[a-z]+", part.lower())
        splits = {_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS}
        if len(splits) == 1:
            return splits.pop()
    return None
