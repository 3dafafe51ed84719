"""Which cells learn which boxes in Speck: TOOD's task alignment, made safe for tiny boxes.

Only the cells nearest a box's centre are candidates, so the cost follows the number of boxes and
not the image's area. IoU is taken after growing both boxes as far as the labelled one falls short
of two cells: for a box of a few pixels it then measures distance, and does not jump to zero.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from mmdet.structures.bbox import bbox_overlaps
from torch import Tensor

_WINDOW, _POSITIVES = 4, 8
_SCORE_POWER, _OVERLAP_POWER = 0.5, 6


class Candidates(NamedTuple):
    """For each of N boxes, K cells from all levels."""

    row: Tensor  # [N, K], among the batch's cells: by image, then level, then y, then x
    centre_xy: Tensor  # [N, K, 2], in pixels
    stride: Tensor  # [N, K, 1]
    usable: Tensor  # bool [N, K]


def find_candidates(
    boxes_xyxy: Tensor, images: Tensor, grids_wh: Sequence[tuple[int, int]], strides: Sequence[int]
) -> Candidates:
    grid = images.new_tensor(grids_wh)[:, None]  # [levels, 1, 2]
    stride = boxes_xyxy.new_tensor(strides)[:, None, None]
    cells = grid.prod(dim=-1)
    steps = torch.arange(_WINDOW, device=images.device) - _WINDOW // 2
    box_centre = (boxes_xyxy[:, None, None, :2] + boxes_xyxy[:, None, None, 2:]) / 2
    cell = (box_centre / stride).round().long() + torch.cartesian_prod(steps, steps)
    centre = (cell + 0.5) * stride  # [N, levels, window, 2]

    reach = (box_centre - boxes_xyxy[:, None, None, :2]).clamp(min=strides[0])
    usable = ((cell >= 0) & (cell < grid) & ((centre - box_centre).abs() <= reach)).all(dim=-1)
    first = images[:, None, None] * cells.sum() + cells.cumsum(0) - cells
    row = (first + cell[..., 1] * grid[..., 0] + cell[..., 0]) * usable
    stride = stride.expand(*row.shape, 1)
    return Candidates(*(part.flatten(1, 2) for part in (row, centre, stride, usable)))


def tolerant_overlap(
    predicted_xyxy: Tensor, wanted_xyxy: Tensor, least_side: float, mode: str = "iou"
) -> Tensor:
    """IoU or GIoU of [..., 4] pairs, both grown until the wanted box has `least_side`."""
    margin = (least_side - (wanted_xyxy[..., 2:] - wanted_xyxy[..., :2])).clamp(min=0) / 2
    first, second = predicted_xyxy[..., :2] - margin, predicted_xyxy[..., 2:] + margin
    predicted = torch.cat([first, torch.maximum(first, second)], dim=-1)
    wanted = wanted_xyxy + torch.cat([-margin, margin], dim=-1)
    return bbox_overlaps(predicted, wanted.expand_as(predicted), mode, is_aligned=True)


def choose_positives(candidates: Candidates, scores: Tensor, overlaps: Tensor) -> Tensor:
    """[N, K]: the score that each positive should give, and 0 elsewhere. A cell has one box."""
    overlaps = overlaps.clamp(min=0.01)
    alignment = scores.clamp(min=1e-6) ** _SCORE_POWER * overlaps**_OVERLAP_POWER
    alignment = alignment * candidates.usable
    wanted = torch.zeros_like(candidates.usable).scatter(1, alignment.topk(_POSITIVES)[1], True)

    # Every box first gets one cell of its own; only then do the best overlaps win the others.
    own = torch.zeros_like(wanted)
    while True:
        free = ~torch.isin(candidates.row, candidates.row[own]) & candidates.usable
        waiting = free & ~own.any(dim=1, keepdim=True)
        if not waiting.any():
            break
        best = torch.zeros_like(own).scatter(1, (alignment * waiting).argmax(1, True), True)
        own |= _winners(candidates.row, best & waiting, overlaps)

    kept = alignment * (own | _winners(candidates.row, wanted & free, overlaps))
    best_overlap = (overlaps * (kept > 0)).amax(dim=1, keepdim=True)
    return kept / kept.amax(dim=1, keepdim=True).clamp(min=1e-30) * best_overlap


def _winners(rows: Tensor, claims: Tensor, strengths: Tensor) -> Tensor:
    """Of the claims on each cell, the strongest."""
    claim = claims.flatten().nonzero()[:, 0]
    claim = claim[strengths.flatten()[claim].argsort(descending=True, stable=True)]
    row, order = rows.flatten()[claim].sort(stable=True)
    leads = row.diff(prepend=row.new_tensor([-1])) != 0
    won = torch.zeros_like(claims).flatten()
    won[claim[order[leads]]] = True
    return won.view_as(claims)
