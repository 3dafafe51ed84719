"""YOLOv4-tiny's neck, with its two heads' 3x3 convs."""

from collections.abc import Sequence

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdet_smallobj.models.layers.convs import Convs
from mmdet_smallobj.models.layers.defaults import BATCH_NORM, LEAKY_RELU


@MODELS.register_module()
class YOLOv4TinyFPN(nn.Module):
    """Takes and gives 256 channels at stride 16 and 512 at stride 32."""

    def __init__(self) -> None:
        super().__init__()
        convs = Convs(BATCH_NORM, LEAKY_RELU)
        self.reduce = convs.point(512, 256)
        self.upsample = nn.Sequential(convs.point(256, 128), nn.Upsample(scale_factor=2))
        self.fine = convs.spatial(128 + 256, 256)
        self.coarse = convs.spatial(256, 512)

    def forward(self, features: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        deep = self.reduce(features[1])
        return self.fine(torch.cat([self.upsample(deep), features[0]], dim=1)), self.coarse(deep)
