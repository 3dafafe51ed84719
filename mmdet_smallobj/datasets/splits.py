"""Making train, val and test disjoint, and making those that the data lacks."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path

from mmdet_smallobj.datasets.records import SPLITS, LabelledData, Problem, Record

HeldOut = Mapping[str, Sequence[str]]


def settle_splits(data: LabelledData, held_out: HeldOut | None = None) -> None:
    """Gives every record a split. A split that a run made is taken from its `held_out` record."""
    data.own_splits = tuple(name for name in SPLITS if any(r.split == name for r in data.records))
    if data.source.trainval and data.format == "voc" and "train" in data.own_splits:
        _follow_voc_protocol(data)
    unlisted = [record for record in data.records if record.split is None]
    for record in unlisted:
        record.split = "train"
    if unlisted and data.own_splits:
        data.decisions.append(f"{len(unlisted)} labelled image(s) that no list names join train.")
    missing = ["test", "val"] if not data.own_splits else [] if data.split("val") else ["val"]
    recorded = {name: split for split in missing for name in (held_out or {}).get(split, ())}
    again = _find_again(recorded, data.split("train")) if recorded else {}
    expected = min(len(recorded), len(data.split("train")) * len(missing) / 10)
    if 2 * len(again) > expected:  # the same data, though images may have come and gone
        for record, split in again.items():
            record.split = split
        data.decisions.append("The split is the one that the training run recorded.")
    elif sum(_hold_out_a_tenth(data, split) for split in missing):
        data.decisions.append(
            "There is no val split, so a seeded tenth of train serves."
            if data.own_splits
            else "The data names no splits, so a seeded 81/9/10 split is made."
        )


def _find_again(recorded: Mapping[str, str], records: Sequence[Record]) -> dict[Record, str]:
    """A name starts below the folder that holds every image, which moves as folders come and go."""
    by_folder: dict[tuple[str, ...], dict[Record, str]] = defaultdict(dict)
    for record in records:
        parts = record.image.parts
        for start in range(1, len(parts)):
            if split := recorded.get("/".join(parts[start:])):
                by_folder[parts[:start]][record] = split
    as_named_now = {record: recorded[record.name] for record in records if record.name in recorded}
    return max([as_named_now, *by_folder.values()], key=len)


def _follow_voc_protocol(data: LabelledData) -> None:
    listed = [record for record in data.records if record.split]
    for record in data.split("val") if "test" in data.own_splits else ():
        record.split = "train"
    unlisted = len(data.records) - len(listed)
    data.decisions.append(
        "VOC protocol: the trainval lists train"
        + (f", and {unlisted} image(s) that no list names are left out." if unlisted else ".")
    )
    data.records = listed


def _hold_out_a_tenth(data: LabelledData, split: str) -> int:
    # Ordering by a hash of the name is the seed: it holds on every machine and library version.
    train = sorted(data.split("train"), key=lambda r: _digest(r.name.encode(errors="replace")))
    count = max(round(len(train) / 10), len(train) > (2 if split == "test" else 1))
    for record in train[:count]:
        record.split = split
    return count


def drop_leaks(data: LabelledData, file_bytes: Mapping[Path, int]) -> None:
    """Keeps an image whose bytes occur in two splits only in the one that is held out furthest."""
    groups: list[list[Record]] = [data.records]
    keys: list[Callable[[Record], Hashable]] = [
        lambda record: file_bytes[record.image],
        lambda record: _sample(record.image, file_bytes[record.image]),
        lambda record: _digest(record.image.read_bytes()),
    ]
    for key in keys:
        groups = [part for group in groups for part in _mixed_groups(group, key)]
    dropped = set()
    for group in groups:
        kept = max(group, key=lambda record: SPLITS.index(record.split or "train"))
        for record in group:
            if record.split != kept.split:
                dropped.add(record)
                message = f"is in {kept.split} too, as {kept.image}; left out of {record.split}"
                data.problems.append(Problem(str(record.image), "image_in_two_splits", message))
    data.records = [record for record in data.records if record not in dropped]


def _mixed_groups(
    records: Iterable[Record], key: Callable[[Record], Hashable]
) -> list[list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[key(record)].append(record)
    return [group for group in groups.values() if len({record.split for record in group}) > 1]


def _sample(image: Path, file_bytes: int) -> bytes:
    with image.open("rb") as stream:
        stream.seek(file_bytes // 2)
        return _digest(stream.read(4096))


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
