"""YOLOv4's context block, which CFM replaces in AELNet."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdet_smallobj.models.layers.convs import Convs
from mmdet_smallobj.models.layers.defaults import BATCH_NORM, LEAKY_RELU, Options


@MODELS.register_module()
class SPPContext(nn.Module):
    """Three convs, max-pools of 5, 9 and 13 (as a chain of three 5s), and three more convs."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        separable: bool = False,
        norm_cfg: Options = BATCH_NORM,
        act_cfg: Options = LEAKY_RELU,
    ) -> None:
        super().__init__()
        convs = Convs(norm_cfg, act_cfg, separable)
        self.before = convs.alternating(in_channels, out_channels, 3)
        self.pool = nn.MaxPool2d(5, stride=1, padding=2)
        self.after = convs.alternating(4 * out_channels, out_channels, 3)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.before(x)]
        for _ in range(3):
            pyramid.append(self.pool(pyramid[-1]))
        return self.after(torch.cat(pyramid, dim=1))
