"""Class names: one class for names that differ only in case or spacing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from unicodedata import normalize

import numpy as np

from mmdet_smallobj.datasets.readers.base import MAX_CLASSES, Reading
from mmdet_smallobj.errors import InputError

_MOST_NAMES_COMPARED = 300


def class_key(name: str) -> str:
    return " ".join(normalize("NFC", name).casefold().replace("_", " ").split())


def indices_in(names: Iterable[str], classes: Sequence[str]) -> np.ndarray:
    """Each name's index in `classes`, or -1."""
    index = {class_key(name): number for number, name in enumerate(classes)}
    return np.array([index.get(class_key(name), -1) for name in names], np.int64)


def gather_classes(reading: Reading) -> tuple[tuple[str, ...], dict[str, int]]:
    """The classes, declared ones first and the rest by name, and every spelling's index."""
    counts: Counter[str] = Counter()
    first_file: dict[str, Path] = {}
    for entry in reading.entries:
        for shape in entry.shapes:
            if shape.name is not None:
                counts[shape.name] += 1
                first_file.setdefault(shape.name, entry.label_file)
    spellings = [*reading.classes, *sorted(counts, key=lambda n: (class_key(n), -counts[n], n))]
    chosen: dict[str, str] = {}
    for spelling in spellings:
        chosen.setdefault(class_key(spelling), " ".join(spelling.split()))
    if len(chosen) > MAX_CLASSES:
        raise InputError(f"the data has {len(chosen)} classes; the limit is {MAX_CLASSES}")
    classes = tuple(chosen.values())
    for spelling, file in first_file.items():
        name = chosen[class_key(spelling)]
        if spelling != name:
            reading.report(file, "class_name", f"{spelling!r} is read as the class {name!r}")
        elif len(classes) <= _MOST_NAMES_COMPARED and not any(map(str.isdigit, name)):
            commoner = [other for other in classes if (counts[other], other) > (counts[name], name)]
            for other in get_close_matches(name, commoner, n=1, cutoff=0.85):
                message = f"{name!r} is much like {other!r}; they are kept as two classes"
                reading.report(file, "class_name", message)
    return classes, dict(zip(spellings, indices_in(spellings, classes).tolist(), strict=True))
