"""S2AM, the spatial scale attention module (AELNet, section 3.3 and Figure 8)."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn


class ChannelSummary(nn.Module):
    """[B, C, H, W] to [B, 2, H, W]: the mean and the maximum over channels.

    A module of its own, so that an export can swap in a form that the NCS2 compiles.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.channels = channels

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x.mean(1, keepdim=True), x.amax(1, keepdim=True)], dim=1)


@MODELS.register_module()
class S2AM(nn.Module):
    """Channel attention, then spatial attention."""

    def __init__(self, in_channels: int, reduction: int = 16, kernel_size: int = 7) -> None:
        super().__init__()
        hidden = max(in_channels // reduction, 1)
        self.mlp = nn.Sequential(
            nn.Conv2d(in_channels, hidden, 1, bias=False),
            nn.ReLU(),
            nn.Conv2d(hidden, in_channels, 1, bias=False),
        )
        self.peak = nn.AdaptiveMaxPool2d(1)
        self.summary = ChannelSummary(in_channels)
        self.spatial = nn.Conv2d(2, 1, kernel_size, padding=kernel_size // 2, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        x = x * (self.mlp(x.mean((2, 3), keepdim=True)) + self.mlp(self.peak(x))).sigmoid()
        return x * self.spatial(self.summary(x)).sigmoid()
