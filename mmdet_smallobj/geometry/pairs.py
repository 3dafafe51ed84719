"""Which boxes overlap which, without comparing every box with every other."""

from __future__ import annotations

import numpy as np

from mmdet_smallobj.geometry.boxes import sizes_wh

_DENSE_LIMIT = 250_000


def overlapping_pairs(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rows of `a` [N, 4] and of `b` [M, 4] that share some area, each pair once."""
    if len(a) * len(b) <= _DENSE_LIMIT:
        return np.divmod(np.flatnonzero(_overlap(a[:, None], np.asfortranarray(b))), max(len(b), 1))
    both = np.concatenate([a, b]).astype(np.float64)
    origin = both[:, :2].min(axis=0)
    # With cells of the root mean square side, boxes cover a few each on average.
    cell = max(2 * float(np.sqrt(np.mean(sizes_wh(both).max(axis=1) ** 2))), 1e-3)
    spans = ((both - np.tile(origin, 2)) // cell).astype(np.int64)
    columns = int(spans[:, 2].max()) + 1
    spans_a, spans_b = spans[: len(a)], spans[len(a) :]
    (rows_a, cells_a), (rows_b, cells_b) = _cells(spans_a, columns), _cells(spans_b, columns)
    order = np.argsort(cells_b, kind="stable")
    first, last = (cells_b[order].searchsorted(cells_a, side) for side in ("left", "right"))  # type: ignore[call-overload]
    entry, offset = _expand(last - first)
    i, j = rows_a[entry], rows_b[order[first[entry] + offset]]
    # Two boxes may meet in many cells; the one that holds their overlap's corner reports them.
    corner = np.maximum(spans_a[i, :2], spans_b[j, :2])
    keep = (corner[:, 1] * columns + corner[:, 0] == cells_a[entry]) & _overlap(a[i], b[j])
    return i[keep], j[keep]


def _overlap(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    across = (a[..., 0] < b[..., 2]) & (b[..., 0] < a[..., 2])
    return across & (a[..., 1] < b[..., 3]) & (b[..., 1] < a[..., 3])


def _cells(spans: np.ndarray, columns: int) -> tuple[np.ndarray, np.ndarray]:
    """Each (box, grid cell) that is covered."""
    width, height = (sizes_wh(spans) + 1).T
    row, offset = _expand(width * height)
    down, across = np.divmod(offset, width[row])
    return row, (spans[row, 1] + down) * columns + spans[row, 0] + across


def _expand(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For counts [2, 1]: owners [0, 0, 1] and offsets [0, 1, 0]."""
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]
