"""Which cells learn which boxes: YOLOv5's rule, except that every box gets a positive."""

from typing import NamedTuple

import torch
from torch import Tensor


class Positives(NamedTuple):
    """The positive cells of one level, each with the box that it learns."""

    box: Tensor  # [P], an index into the batch's boxes
    anchor: Tensor  # [P]
    cell_xy: Tensor  # [P, 2]


def match_anchors(sizes_wh: Tensor, anchors_wh: Tensor, max_ratio: float) -> Tensor:
    """bool [N, levels, anchors]: the anchors within `max_ratio` of each box, and its closest."""
    ratios = sizes_wh[:, None, None] / anchors_wh
    misfit = torch.maximum(ratios, 1 / ratios).amax(dim=-1)
    return (misfit < max_ratio) | (misfit == misfit.amin(dim=(1, 2), keepdim=True))


def positive_cells(centres_xy: Tensor, matches: Tensor, grid_wh: tuple[int, int]) -> Positives:
    """The cell under each matched box's centre, and its nearer neighbour on each axis.

    Args:
        centres_xy: [N, 2], in cells.
        matches: bool [N, anchors].
    """
    box, anchor = matches.nonzero(as_tuple=True)
    grid = box.new_tensor(grid_wh)
    own = torch.minimum(centres_xy[box].long().clamp(min=0), grid - 1)
    toward = torch.sign(centres_xy[box] - own - 0.5).long()
    axes = box.new_tensor([[0, 0], [1, 0], [0, 1]])[:, None]
    cells = own + toward * axes  # [3, M, 2]
    usable = ((cells >= 0) & (cells < grid)).all(dim=-1)
    usable[1:] &= (toward != 0).T
    _, match = usable.nonzero(as_tuple=True)
    return Positives(box[match], anchor[match], cells[usable])
