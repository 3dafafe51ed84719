"""Changes to a network, before export, that keep its values."""

import copy
from collections.abc import Callable
from typing import Any

import torch
from mmdet.models.backbones.csp_darknet import Focus
from torch import Tensor, nn

from mmdet_smallobj.models.layers.s2am import ChannelSummary
from mmdet_smallobj.models.rounding import stem_of


class ExportedNetwork(nn.Module):
    """uint8 BGR [1, H, W, 3] in, raw head outputs out."""

    def __init__(self, network: Any, for_ncs2: bool) -> None:
        super().__init__()
        self.network = copy.deepcopy(network).cpu().eval()
        _replace(self.network, _unfocused)
        if for_ncs2:
            _replace(self.network, _myriad_form)
        preprocessor = self.network.data_preprocessor
        order = [2, 1, 0] if preprocessor._channel_conversion else [0, 1, 2]
        stem = stem_of(self.network)
        if not for_ncs2:  # whole numbers are exact in bfloat16; FP16 would lose such small weights
            stem.weight.data /= preprocessor.std
        stem.weight.data = stem.weight.data[:, order]
        self.for_ncs2 = for_ncs2
        self.mean = _compact(preprocessor.mean.flatten()[order])
        self.inverse_std = _compact(1 / preprocessor.std.flatten()[order])

    def forward(self, pixels: Tensor) -> list[Tensor]:
        if self.for_ncs2:
            x = pixels.float().permute(0, 3, 1, 2)
            x = (x - self.mean.view(-1, 1, 1)) * self.inverse_std.view(-1, 1, 1)
        else:  # a CPU computes channels-last, so the transpose is then free
            x = (pixels.float() - self.mean).permute(0, 3, 1, 2)
        return list(self.network.bbox_head.raw_outputs(self.network.extract_feat(x)))


def _compact(by_channel: Tensor) -> Tensor:
    """One value where all are equal, which vectorises better."""
    return by_channel[:1] if len(by_channel.unique()) == 1 else by_channel


def _replace(model: nn.Module, substitute: Callable[[nn.Module], nn.Module | None]) -> None:
    for parent in list(model.modules()):
        for name, child in parent.named_children():
            if (replacement := substitute(child)) is not None:
                setattr(parent, name, replacement)


def _unfocused(layer: nn.Module) -> nn.Module | None:
    """Focus's four slices and 3x3 conv are one 6x6 conv of stride 2, which every device likes."""
    if not isinstance(layer, Focus):
        return None
    block, sliced = layer.conv, layer.conv.conv
    outputs, inputs, size, _ = sliced.weight.shape
    block.conv = nn.Conv2d(inputs // 4, outputs, 2 * size, 2, size - 1, bias=False)
    # The input channels run (column parity, row parity, colour).
    taps = sliced.weight.data.reshape(outputs, 2, 2, -1, size, size).permute(0, 3, 4, 2, 5, 1)
    block.conv.weight.data = taps.reshape(block.conv.weight.shape)
    return block


def _myriad_form(layer: nn.Module) -> nn.Module | None:
    if isinstance(layer, ChannelSummary):
        return _MyriadChannelSummary(layer.channels)
    if type(layer).__name__.lower() in ("hardsigmoid", "hardswish"):  # PyTorch's or timm's
        return _ClampedGate(times_input="swish" in type(layer).__name__.lower())
    return None


class _ClampedGate(nn.Module):
    """The Myriad compiler refuses HardSigmoid, and HardSwish is exported through it."""

    def __init__(self, times_input: bool) -> None:
        super().__init__()
        self.times_input = times_input

    def forward(self, x: Tensor) -> Tensor:
        gate = (x + 3).clamp(0, 6) * (1 / 6)
        return x * gate if self.times_input else gate


class _MyriadChannelSummary(nn.Module):
    """The Myriad compiler runs out of memory on ReduceMean and ReduceMax over channels."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.average = nn.Conv2d(channels, 1, 1, bias=False)
        nn.init.constant_(self.average.weight, 1 / channels)

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.average(x), -(-x).amin(1, keepdim=True)], dim=1)
