"""The conv blocks that YOLOv4's neck and AELNet are made of."""

from dataclasses import dataclass

from mmcv.cnn import ConvModule, DepthwiseSeparableConvModule
from torch import nn

from mmdet_smallobj.models.layers.defaults import Options


@dataclass(frozen=True)
class Convs:
    """Makes bias-free convs with one norm and activation. `separable` splits each 3x3 in two."""

    norm_cfg: Options
    act_cfg: Options | None
    separable: bool = False

    def point(self, in_channels: int, out_channels: int) -> nn.Module:
        return ConvModule(
            in_channels, out_channels, 1, norm_cfg=self.norm_cfg, act_cfg=self.act_cfg
        )

    def spatial(
        self, in_channels: int, out_channels: int, stride: int = 1, dilation: int = 1
    ) -> nn.Module:
        kind = DepthwiseSeparableConvModule if self.separable else ConvModule
        return kind(
            in_channels,
            out_channels,
            3,
            stride,
            padding=dilation,
            dilation=dilation,
            norm_cfg=self.norm_cfg,
            act_cfg=self.act_cfg,
        )

    def alternating(self, in_channels: int, width: int, count: int) -> nn.Sequential:
        """`count` convs: 1x1 to `width`, 3x3 to twice that, 1x1 back, and so on."""
        layers = [self.point(in_channels, width)]
        for _ in range(count // 2):
            layers += [self.spatial(width, 2 * width), self.point(2 * width, width)]
        return nn.Sequential(*layers)
