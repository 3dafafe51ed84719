"""MBAM, the multi-branch attention module (MBAN, Figure 2)."""

from functools import partial

import torch
from mmcv.cnn import ConvModule
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdet_smallobj.models.layers.defaults import BATCH_NORM, SILU, Options
from mmdet_smallobj.models.layers.simam import SimAM


@MODELS.register_module()
class MBAM(nn.Module):
    """Downsamples through a conv branch and a pool branch, fused under SimAM.

    Args:
        stride: 2 in the paper. 1 keeps the size, for use as a backbone plugin.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int | None = None,
        stride: int = 2,
        norm_cfg: Options = BATCH_NORM,
        act_cfg: Options = SILU,
    ) -> None:
        super().__init__()
        conv = partial(ConvModule, norm_cfg=norm_cfg, act_cfg=act_cfg)
        half = in_channels // 2
        self.reduce = conv(in_channels, half, 1)
        self.conv_3x3 = conv(half, half, 3, stride=stride, padding=1)
        self.conv_1x1 = conv(half, in_channels, 1)
        self.pool = nn.MaxPool2d(2, 2) if stride == 2 else nn.MaxPool2d(3, stride, padding=1)
        self.pool_1x1 = conv(half, in_channels, 1)
        self.attention = SimAM()
        self.output = conv(2 * in_channels, out_channels or in_channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        x = self.reduce(x)
        branches = [self.conv_1x1(self.conv_3x3(x)), self.pool_1x1(self.pool(x))]
        return self.output(self.attention(torch.cat(branches, dim=1)))
