"""From a path that the user gave to checked, split records. Nothing is written."""

import gc
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from mmdet_smallobj.datasets.classes import gather_classes, indices_in
from mmdet_smallobj.datasets.cleaning import make_record
from mmdet_smallobj.datasets.image_headers import read_header
from mmdet_smallobj.datasets.readers import read_labels
from mmdet_smallobj.datasets.readers.base import MAX_BOXES_PER_IMAGE, Entry, Reading
from mmdet_smallobj.datasets.readers.image_search import ImageSearch
from mmdet_smallobj.datasets.records import ANY_CLASS, DataSource, LabelledData, Record
from mmdet_smallobj.datasets.splits import HeldOut, drop_leaks, settle_splits
from mmdet_smallobj.errors import InputError


def load_data(source: DataSource, held_out: HeldOut | None = None) -> LabelledData:
    file_bytes: dict[Path, int] = {}
    with _collector_paused():
        data, *supplements = (_load_one(path, source, file_bytes) for path in source.paths)
    settle_splits(data, held_out)
    for path, supplement in zip(source.paths[1:], supplements, strict=True):
        _add_training_images(data, supplement, path)
    drop_leaks(data, file_bytes)
    return data


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes millions of objects with no cycles, which the collector would keep scanning."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _load_one(path: str, source: DataSource, file_bytes: dict[Path, int]) -> LabelledData:
    is_main = path == source.paths[0]
    images = Path(source.images).expanduser().resolve() if source.images and is_main else None
    format_name, reading, search = read_labels(
        Path(os.path.abspath(Path(path).expanduser())), images, source.format if is_main else None
    )
    classes, class_index = gather_classes(reading)
    records: dict[tuple[Path, str | None], Record] = {}
    located = set()
    while reading.entries:  # popped, so that each is freed once it has its record
        entry = reading.entries.pop()
        if (image := _locate(entry, search, reading)) is None:
            continue
        located.add(image)
        if (image, entry.split) in records:
            message = f"labels {image.name}, which has other labels too"
            reading.report(entry.label_file, "labelled_twice", message, fatal=True)
            continue
        try:
            header = read_header(image)
        except ValueError as error:
            reading.report(image, "unreadable_image", str(error), fatal=True)
            continue
        file_bytes[image] = header.file_bytes
        records[image, entry.split] = make_record(entry, image, header, class_index, reading)
    if not records:
        causes = [problem for problem in reading.problems if problem.fatal] or reading.problems
        raise InputError(f"{path}: no usable images" + (f". {causes[-1]}" if causes else ""))
    _report_unlabelled(located, search, reading)
    category_ids = {i: class_index[n] for i, n in reading.category_ids.items() if n in class_index}
    return LabelledData(
        source,
        format_name,
        classes,
        _named(list(records.values())),
        category_ids=category_ids,
        problems=sorted(reading.problems, key=lambda problem: (not problem.fatal, problem.file)),
        decisions=reading.decisions,
    )


def _locate(entry: Entry, search: ImageSearch, reading: Reading) -> Path | None:
    found = [entry.image] if entry.image else search.find(entry.image_names, entry.label_file)
    if len(entry.shapes) > MAX_BOXES_PER_IMAGE:
        kind, fault = "unreadable_labels", f"an image has more than {MAX_BOXES_PER_IMAGE:,} boxes"
    elif len(found) == 1:
        return found[0]
    elif found:
        kind, fault = "missing_image", f"its image could be {' or '.join(map(str, found[:3]))}"
    else:
        name = entry.image_names[0]
        kind, fault = "missing_image", f"no image called {name} was found; --images names a folder"
    reading.report(entry.label_file, kind, fault, fatal=True)
    return None


def _report_unlabelled(located: set[Path], search: ImageSearch, reading: Reading) -> None:
    for folder, count in Counter(image.parent for image in located).items():
        if (unlabelled := len(search.listing[folder]) - count) > 0:
            message = f"{unlabelled} image(s) here have no labels, and are not used"
            reading.report(folder, "unlabelled_image", message)


def _named(records: list[Record]) -> list[Record]:
    common = os.path.commonpath(list({os.path.dirname(record.image) for record in records}))
    for record in records:
        record.name = str(record.image)[len(common) :].replace(os.sep, "/").lstrip("/")
    return sorted(records, key=lambda record: record.name)


def _add_training_images(data: LabelledData, supplement: LabelledData, path: str) -> None:
    known = indices_in(supplement.classes, data.classes)
    data.classes += tuple(n for n, i in zip(supplement.classes, known, strict=True) if i < 0)
    relabel = np.append(indices_in(supplement.classes, data.classes), ANY_CLASS)
    added = [record for record in supplement.records if record.split in (None, "train")]
    for record in added:
        record.labels, record.split = relabel[record.labels], "train"
    data.records += added
    data.problems += supplement.problems
    left_out = len(supplement.records) - len(added)
    data.decisions.append(
        f"{len(added)} image(s) of {path} join train"
        + (f"; its own {left_out} val and test image(s) are left out." if left_out else ".")
    )
