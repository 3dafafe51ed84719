"""ACR, adaptive clustering relocation (MBAN, section "Adaptive clustering relocation").

k-means with the distance max(w/wa, wa/w, h/ha, ha/h) and median updates. The authors' script
also clusters test labels and measures boxes as if stretched to a square; this takes training
labels, at the size that the network sees them.
"""

import numpy as np

MAX_RATIO = 4.0
_RESTARTS, _MAX_STEPS, _MAX_BOXES = 8, 100, 20_000


def cluster_anchors(sizes_wh: np.ndarray, count: int, seed: int = 0) -> np.ndarray:
    """float [count, 2], sorted by area."""
    rng = np.random.default_rng(seed)
    logs = np.log(np.maximum(rng.permutation(sizes_wh)[:_MAX_BOXES].astype(np.float64), 1))
    distinct = np.unique(logs.round(2), axis=0)
    if len(distinct) <= count:
        # Too few sizes to cluster: surround them with slightly larger and smaller ones.
        laps = np.arange(count) // len(distinct)
        steps = 0.2 * ((laps + 1) // 2) * np.where(laps % 2, 1, -1)
        centres = np.resize(distinct, (count, 2)) + steps[:, None]
    else:
        starts = (rng.choice(distinct, count, replace=False) for _ in range(_RESTARTS))
        tries = [_k_medians(logs, start) for start in starts]
        centres = min(tries, key=lambda found: _log_distances(logs, found).min(axis=1).mean())
    return np.exp(centres[np.argsort(centres.sum(axis=1), kind="stable")]).round(1)


def anchor_recall(sizes_wh: np.ndarray, anchors_wh: np.ndarray) -> float:
    """The share of boxes that some anchor fits within `MAX_RATIO`."""
    distances = _log_distances(np.log(sizes_wh), np.log(anchors_wh))
    return float((distances.min(axis=1) < np.log(MAX_RATIO)).mean())


def _log_distances(logs: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """[N, K]: the logarithm of the paper's distance."""
    return np.maximum(abs(logs[:, :1] - centres[:, 0]), abs(logs[:, 1:] - centres[:, 1]))


def _k_medians(logs: np.ndarray, centres: np.ndarray) -> np.ndarray:
    nearest = np.full(len(logs), -1)
    for _ in range(_MAX_STEPS):
        previous, nearest = nearest, _log_distances(logs, centres).argmin(axis=1)
        if np.array_equal(previous, nearest):
            break
        for cluster in np.unique(nearest):
            centres[cluster] = np.median(logs[nearest == cluster], axis=0)
    return centres
