"""Tables as text, for terminals and Markdown alike."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

COLUMN_TITLES = {
    "mAP50": "mAP50 (all-point)",
    "mAP50_11point": "mAP50 (11-point)",
    "AP": "COCO AP",
    "AP50": "COCO AP50",
    "precision": "P at 0.5",
    "recall": "R at 0.5",
    "f1": "F1 at 0.5",
}


def cell(value: Any) -> str:
    return "-" if value is None else f"{value:.4f}" if isinstance(value, float) else str(value)


def table(header: Sequence[str], rows: Sequence[Sequence[Any]], markdown: bool = False) -> str:
    """With `markdown`, names are escaped so that they stay text."""
    texts = [[" ".join(cell(value).split()) for value in row] for row in (header, *rows)]
    if markdown:
        texts = [[re.sub(r"([\\`*_\[\]<>&|$~])", r"\\\1", text) for text in row] for row in texts]
    widths = [max(3, *map(len, column)) for column in zip(*texts, strict=True)]
    texts.insert(1, ["-" * width for width in widths])
    padded = (map(str.ljust, row, widths) for row in texts)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)


def class_table(scores: Mapping[str, Any]) -> tuple[list[str], list[list[Any]]]:
    """The header, a row for each class, and a row of means."""
    per_class = scores["per_class"]
    rows = [[name, row["objects"], *map(row.get, COLUMN_TITLES)] for name, row in per_class.items()]
    objects = sum(row["objects"] for row in per_class.values())
    means = ["(all)", objects, *map(scores.get, COLUMN_TITLES)]
    return ["Class", "Objects", *COLUMN_TITLES.values()], [*rows, means]


def size_table(scores: Mapping[str, Any]) -> tuple[list[str], list[list[Any]]]:
    keys = [key for key in scores if key.startswith("AP")]
    return keys, [[scores[key] for key in keys]]
