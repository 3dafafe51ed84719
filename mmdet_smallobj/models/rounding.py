"""Weights that a runtime in bfloat16 need not round."""

from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn


@torch.no_grad()
def round_folded_weights(detector: Any) -> None:
    """Moves each conv's weights and bias to where their exported form holds bfloat16 values.

    An export folds BatchNorm into each conv, and the input's scaling into the first. Only
    activations are then left for the runtime to round.
    """
    layers = [m for m in detector.modules() if isinstance(m, nn.Conv2d | nn.BatchNorm2d)]
    stem = stem_of(detector)
    for conv, norm in pairwise([*layers, None]):
        if not isinstance(conv, nn.Conv2d):
            continue
        scale = torch.ones_like(conv.weight)
        if conv is stem:
            scale /= detector.data_preprocessor.std
        if isinstance(norm, nn.BatchNorm2d) and norm.num_features == conv.out_channels:
            assert norm.running_mean is not None and norm.running_var is not None
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            scale *= gain.view(-1, 1, 1, 1)
            shift = gain * ((0 if conv.bias is None else conv.bias) - norm.running_mean)
            norm.bias.copy_(_rounded(norm.bias + shift) - shift)
        elif conv.bias is not None:
            conv.bias.copy_(_rounded(conv.bias))
        rounded = _rounded(conv.weight * scale) / scale
        conv.weight.copy_(rounded.where(rounded.isfinite(), conv.weight))


def stem_of(detector: Any) -> nn.Conv2d:
    return next(m for m in detector.backbone.modules() if isinstance(m, nn.Conv2d))


def _rounded(values: Tensor) -> Tensor:
    return values.bfloat16().float()
