"""Joining the boxes of overlapping tiles into one box for each object.

A box that touches an inner tile edge is a piece. Pieces in neighbouring tiles belong to one
object when they agree on the strip that the tiles share. An object that some view saw whole
keeps that box, and its pieces go; otherwise it gets the union of its pieces.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mmdet_smallobj.geometry.boxes import areas, clip, iou, sizes_wh
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.pairs import overlapping_pairs
from mmdet_smallobj.geometry.views import View

# A box this close to an inner edge, in input pixels, counts as cut by it.
EDGE_MARGIN = 3
_MIN_AGREEMENT = 0.5


def merge_tiles(
    found: Sequence[Detections], views: Sequence[View], image_wh: tuple[int, int], max_iou: float
) -> Detections:
    """`found` holds each view's boxes in source pixels. Returns the objects, best first."""
    boxes = Detections.concatenate(found)
    view_of = np.repeat(np.arange(len(views)), [len(part) for part in found])
    all_windows = np.array([view.window for view in views], np.float32)
    windows = all_windows[view_of]
    margin = EDGE_MARGIN * (all_windows[0, 2] - all_windows[0, 0]) / views[0].size_wh[0]
    image = np.array([0, 0, *image_wh], np.float32)
    cut_sides = (abs(boxes.boxes - windows) <= margin) & (windows != image)
    is_piece = cut_sides.any(axis=1)

    links = _links(boxes, view_of, windows, cut_sides, margin)
    groups = _group(links, view_of)
    seen_whole = np.zeros(len(boxes), bool)
    seen_whole[groups[~is_piece]] = True
    joined, scores = boxes.boxes.copy(), boxes.scores.copy()
    pieces = np.flatnonzero(is_piece & ~seen_whole[groups])
    for side, extreme in enumerate((np.minimum, np.minimum, np.maximum, np.maximum)):
        extreme.at(joined[:, side], groups[pieces], boxes.boxes[pieces, side])
    np.maximum.at(scores, groups[pieces], boxes.scores[pieces])

    # A lone piece that lies well inside another tile is a sliver that the better view rejected.
    alone = np.bincount(groups, minlength=len(boxes))[groups] == 1
    lone_pieces = np.flatnonzero(is_piece & alone)
    keep = ~is_piece | ((groups == np.arange(len(boxes))) & ~seen_whole)
    keep[lone_pieces[_inside_a_tile(boxes.boxes[lone_pieces], all_windows, image, margin)]] = False
    # The whole-image view is coarse: it yields to a tile that saw the same object whole.
    coarse = (windows == image).all(axis=1)
    keep &= ~(coarse & np.isin(groups, groups[~is_piece & ~coarse]))
    return _suppress(Detections(joined, scores, boxes.labels)[keep], max_iou)


def _links(
    boxes: Detections, view_of: np.ndarray, windows: np.ndarray, cut: np.ndarray, margin: float
) -> np.ndarray:
    """[K, 2]: pairs from different views that may be one object, the most convincing first."""
    i, j = overlapping_pairs(boxes.boxes, boxes.boxes)
    candidates = (view_of[i] < view_of[j]) & (boxes.labels[i] == boxes.labels[j])
    i, j = i[candidates], j[candidates]
    shared = clip(windows[i], windows[j])
    agreement = iou(clip(boxes.boxes[i], shared), clip(boxes.boxes[j], shared))
    # A side that its own tile did not cut is the object's true side; the other cannot pass it.
    outward = (boxes.boxes[j] - boxes.boxes[i]) * np.array([-1, -1, 1, 1], np.float32)
    slack = margin + 0.25 * np.tile(np.minimum(*sizes_wh(boxes.boxes[np.stack([i, j])])), 2)
    fits = (((outward <= slack) | cut[i]) & ((-outward <= slack) | cut[j])).all(axis=1)
    linked = np.flatnonzero(fits & (agreement >= _MIN_AGREEMENT))
    # Weighting by score keeps a faint duplicate from claiming a confident box's partner.
    strength = (agreement * np.minimum(boxes.scores[i], boxes.scores[j]) ** 0.1)[linked]
    return np.stack([i, j], axis=1)[linked[np.argsort(-strength, kind="stable")]]


def _group(links: np.ndarray, view_of: np.ndarray) -> np.ndarray:
    """Each box's group, named by one member. A group holds at most one box from each view."""
    groups = np.arange(len(view_of))
    group_of: dict[int, int] = {}
    members: dict[int, dict[int, int]] = {}
    views = view_of.tolist()
    for i, j in links.tolist():
        first, second = group_of.get(i, i), group_of.get(j, j)
        small, large = sorted(
            (first, second), key=lambda group: len(members[group]) if group in members else 1
        )
        moved = members.get(small) or {views[small]: small}
        into = members.get(large) or {views[large]: large}
        if first != second and into.keys().isdisjoint(moved):
            into.update(moved)
            members[large] = into
            members.pop(small, None)
            group_of.update(dict.fromkeys(moved.values(), large))
    groups[list(group_of)] = list(group_of.values())
    return groups


def _inside_a_tile(
    boxes_xyxy: np.ndarray, windows: np.ndarray, image: np.ndarray, margin: float
) -> np.ndarray:
    """Whether some tile holds each box clear of its inner edges."""
    tiles = windows[(windows != image).any(axis=1)]
    clear = tiles + (tiles != image) * np.array([margin, margin, -margin, -margin], np.float32)
    box, tile = overlapping_pairs(boxes_xyxy, clear)
    held = (clip(boxes_xyxy[box], clear[tile]) == boxes_xyxy[box]).all(axis=1)
    return np.isin(np.arange(len(boxes_xyxy)), box[held])


def _suppress(candidates: Detections, max_iou: float) -> Detections:
    """NMS over neighbours only, so that its cost follows the number of boxes."""
    ranked = candidates[np.lexsort((-areas(candidates.boxes), -candidates.scores))]
    better, worse = overlapping_pairs(ranked.boxes, ranked.boxes)
    rivals = (better < worse) & (ranked.labels[better] == ranked.labels[worse])
    better, worse = better[rivals], worse[rivals]
    close = iou(ranked.boxes[better], ranked.boxes[worse]) > max_iou
    suppressed: set[int] = set()
    for winner, loser in sorted(zip(better[close].tolist(), worse[close].tolist())):
        if winner not in suppressed:
            suppressed.add(loser)
    return ranked[~np.isin(np.arange(len(ranked)), list(suppressed))]
