"""CFM, the context fusion module (AELNet, section 3.2 and Figure 6). The widths are inferred."""

from collections.abc import Sequence
from itertools import accumulate

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdet_smallobj.models.layers.convs import Convs
from mmdet_smallobj.models.layers.defaults import BATCH_NORM, RELU6, Options


@MODELS.register_module()
class CFM(nn.Module):
    """Parallel dilated convs, summed hierarchically against gridding, smoothed and fused.

    Args:
        separable: Split the six wide 3x3 convs, which hold 72% of AELNet's parameters.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int | None = None,
        dilations: Sequence[int] = (1, 3, 5),
        separable: bool = False,
        norm_cfg: Options = BATCH_NORM,
        act_cfg: Options = RELU6,
    ) -> None:
        super().__init__()
        convs = Convs(norm_cfg, act_cfg, separable)
        width = out_channels or in_channels
        self.reduce = convs.point(in_channels, width)
        self.dilated = nn.ModuleList(convs.spatial(width, 2 * width, dilation=d) for d in dilations)
        self.smooth = nn.ModuleList(convs.spatial(2 * width, 2 * width) for _ in dilations)
        self.fuse = convs.point(len(dilations) * 2 * width, width)
        self.output = Convs(norm_cfg, act_cfg, separable=True).spatial(width, width)

    def forward(self, x: Tensor) -> Tensor:
        x = self.reduce(x)
        sums = accumulate(conv(x) for conv in self.dilated)  # DF1, DF3, DF5
        smoothed = [conv(total) for conv, total in zip(self.smooth, sums, strict=True)]
        return self.output(self.fuse(torch.cat(smoothed, dim=1)))
