"""Weights that a runtime in bfloat16 or FP16 need not round."""

from itertools import pairwise

import torch
from torch import nn


@torch.no_grad()
def round_folded_weights(model: nn.Module) -> None:
    """Moves each conv's weights to where, with its BatchNorm folded in, they are bfloat16 values.

    That leaves only activations for such a runtime to round, and so nearly halves its error.
    """
    layers = [m for m in model.modules() if isinstance(m, nn.Conv2d | nn.BatchNorm2d)]
    for conv, norm in pairwise([*layers, None]):
        if not isinstance(conv, nn.Conv2d):
            continue
        scale = torch.ones_like(conv.weight)
        if isinstance(norm, nn.BatchNorm2d) and norm.num_features == conv.out_channels:
            assert norm.running_var is not None
            scale *= (norm.weight / (norm.running_var + norm.eps).sqrt()).view(-1, 1, 1, 1)
        rounded = (conv.weight * scale).bfloat16() / scale
        conv.weight.copy_(rounded.where(rounded.isfinite(), conv.weight))
