"""What a data set holds, in figures and in words."""

from collections import Counter
from dataclasses import asdict
from typing import Any

import numpy as np

from mmdet_smallobj.datasets.records import SPLITS, LabelledData, Record
from mmdet_smallobj.datasets.sizes import seen_sizes
from mmdet_smallobj.geometry.boxes import areas

SMALL_SIDE = 32
SMALL_SHARE_OF_IMAGE = (0.0008, 0.0058)
_PERCENTILES = (5, 25, 50, 75, 95)


def describe(data: LabelledData, with_problems: bool = True) -> list[str]:
    """A few lines for the start of a run."""
    counts = ", ".join(f"{len(data.split(name))} {name}" for name in SPLITS)
    names = ", ".join(data.classes[:20]) + (", ..." if data.classes[20:] else "")
    lines = [
        f"Read {data.source.paths[0]} as {data.format}: {counts} images.",
        f"{len(data.classes)} class(es): {names}.",
        *data.decisions,
    ]
    if data.problems and with_problems:
        kinds = Counter(problem.kind.replace("_", " ") for problem in data.problems)
        listed = ", ".join(f"{kind}: {count}" for kind, count in kinds.items())
        lines.append(f"Problems ({listed}); `smallobj check` lists them all.")
        lines += [f"  {problem}" for problem in data.problems[:3]]
    return lines


def small_masks(record: Record) -> tuple[np.ndarray, np.ndarray]:
    """Which boxes are small by each of the AELNet paper's two definitions."""
    area = areas(record.boxes)
    share = area / (record.size_wh[0] * record.size_wh[1])
    low, high = SMALL_SHARE_OF_IMAGE
    return area < SMALL_SIDE**2, (share >= low) & (share <= high)


def summarize(data: LabelledData, img_size: int) -> dict[str, Any]:
    """What `smallobj check` reports. Box counts include difficult and ignored ones."""
    labels = np.concatenate([record.labels for record in data.records])
    absolute, relative = map(np.concatenate, zip(*map(small_masks, data.records), strict=True))
    sides = np.sqrt(seen_sizes(data.records, img_size).prod(axis=1))

    def small_shares(rows: np.ndarray) -> dict[str, float]:
        count = max(int(rows.sum()), 1)
        return {
            "under_32px": int(absolute[rows].sum()) / count,
            "by_image_share": int(relative[rows].sum()) / count,
        }

    return {
        "format": data.format,
        "classes": list(data.classes),
        "splits": {
            name: _split_counts(records, data.classes)
            for name in SPLITS
            if (records := data.split(name))
        },
        "small_objects": {
            **small_shares(labels >= 0),
            "per_class": {name: small_shares(labels == i) for i, name in enumerate(data.classes)},
        },
        "img_size": img_size,
        "seen_side_percentiles": {
            str(rank): float(np.percentile(sides, rank)) for rank in _PERCENTILES if len(sides)
        },
        "decisions": data.decisions,
        "problems": [asdict(problem) for problem in data.problems],
    }


def _split_counts(records: list[Record], classes: tuple[str, ...]) -> dict[str, Any]:
    labels = np.concatenate([record.labels for record in records])
    per_class = np.bincount(labels[labels >= 0], minlength=len(classes)).tolist()
    return {
        "images": len(records),
        "boxes": sum(per_class),
        "ignored": int(np.concatenate([record.ignored for record in records]).sum()),
        "backgrounds": sum(not len(record.boxes) for record in records),
        "per_class": dict(zip(classes, per_class, strict=True)),
    }
