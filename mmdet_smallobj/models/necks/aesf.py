"""AESF, attention-enhanced scale fusion (AELNet, section 3.3 and Figure 7)."""

from typing import Any

from mmyolo.registry import MODELS
from torch import nn

from mmdet_smallobj.models.layers.defaults import Options
from mmdet_smallobj.models.necks.yolov4_pafpn import YOLOv4PAFPN


@MODELS.register_module()
class AESF(YOLOv4PAFPN):
    """YOLOv4's neck with attention on each level of the top-down path, and bilinear upsampling.

    Args:
        attention: The config of `S2AM`, or None.
    """

    def __init__(self, *args: Any, attention: Options | None, **kwargs: Any) -> None:
        self.attention = attention
        super().__init__(*args, **kwargs)

    def build_reduce_layer(self, idx: int) -> nn.Module:
        layer = super().build_reduce_layer(idx)
        return self._attended(layer, idx) if idx == len(self.widths) - 1 else layer

    def build_upsample_layer(self, idx: int) -> nn.Sequential:
        layers = super().build_upsample_layer(idx)
        # The NCS2 has no half-pixel bilinear mode, and would silently use another.
        layers[-1] = nn.Upsample(scale_factor=2, mode="bilinear", align_corners=True)
        return layers

    def build_top_down_layer(self, idx: int) -> nn.Module:
        return self._attended(super().build_top_down_layer(idx), idx - 1)

    def _attended(self, layer: nn.Module, level: int) -> nn.Module:
        if self.attention is None:
            return nn.Sequential(layer)
        return nn.Sequential(
            layer, MODELS.build({"in_channels": self.widths[level], **self.attention})
        )
