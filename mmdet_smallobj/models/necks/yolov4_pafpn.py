"""YOLOv4's neck: a context block on the deepest level, then a PAN of five-conv blocks."""

from typing import Any

import torch
from mmcv.cnn import ConvModule
from mmyolo.models.necks import BaseYOLONeck
from mmyolo.registry import MODELS
from torch import nn

from mmdet_smallobj.models.layers.convs import Convs
from mmdet_smallobj.models.layers.defaults import BATCH_NORM, LEAKY_RELU, Options

_GAIN, _DEPTHWISE_CENTRE, _BIAS = 0.6, 0.4, 1.0


@MODELS.register_module()
class YOLOv4PAFPN(BaseYOLONeck):
    """Each output has twice its level's width: the head's 3x3 conv is the neck's last layer.

    Args:
        widths: Each level's channels within the neck.
        context: The config of `SPPContext`, `CFM` or a block with the same arguments.
        separable: Split each 3x3 conv outside the context block.
    """

    def __init__(
        self,
        in_channels: list[int],
        widths: list[int],
        context: Options,
        separable: bool = False,
        norm_cfg: Options = BATCH_NORM,
        act_cfg: Options = LEAKY_RELU,
        **kwargs: Any,
    ) -> None:
        self.widths, self.context = widths, context
        self.convs = Convs(norm_cfg, act_cfg, separable)
        doubled = [2 * width for width in widths]
        super().__init__(in_channels, doubled, norm_cfg=norm_cfg, act_cfg=act_cfg, **kwargs)

    def init_weights(self) -> None:
        """Starts close to a linear map. The neck is up to 60 convs deep with no shortcuts, and
        from the usual random start its gradients are noise for thousands of steps."""
        if self.init_cfg is not None:
            super().init_weights()
            return
        for block in self.modules():
            if isinstance(block, ConvModule):
                weight = block.conv.weight.data
                centre = weight[:, :, weight.shape[2] // 2, weight.shape[3] // 2]
                weight.normal_(std=0.01 if block.conv.groups == 1 else 0.02)
                if block.conv.groups == 1:
                    centre += nn.init.orthogonal_(torch.empty(centre.shape)).to(centre) * _GAIN
                else:
                    centre += _DEPTHWISE_CENTRE
                nn.init.constant_(block.norm.bias, _BIAS)  # most values then pass the activation

    def build_reduce_layer(self, idx: int) -> nn.Module:
        if idx < len(self.widths) - 1:
            return self.convs.point(self.in_channels[idx], self.widths[idx])
        sizes = {"in_channels": self.in_channels[idx], "out_channels": self.widths[idx]}
        layers = {"norm_cfg": self.norm_cfg, "act_cfg": self.act_cfg}
        return MODELS.build({**sizes, **layers, **self.context})

    def build_upsample_layer(self, idx: int) -> nn.Sequential:
        halve = self.convs.point(self.widths[idx], self.widths[idx - 1])
        return nn.Sequential(halve, nn.Upsample(scale_factor=2))

    def build_top_down_layer(self, idx: int) -> nn.Module:
        return self.convs.alternating(2 * self.widths[idx - 1], self.widths[idx - 1], 5)

    def build_downsample_layer(self, idx: int) -> nn.Module:
        return self.convs.spatial(self.widths[idx], self.widths[idx + 1], stride=2)

    def build_bottom_up_layer(self, idx: int) -> nn.Module:
        return self.convs.alternating(2 * self.widths[idx + 1], self.widths[idx + 1], 5)

    def build_out_layer(self, idx: int) -> nn.Module:
        return self.convs.spatial(self.widths[idx], self.out_channels[idx])
