"""MBAN's neck (Figure 1): YOLOv5's PAN with MBAM in place of each stride-2 conv."""

from mmyolo.models import YOLOv5PAFPN
from mmyolo.models.utils import make_divisible
from mmyolo.registry import MODELS
from torch import nn

from mmdet_smallobj.models.layers.mbam import MBAM


@MODELS.register_module()
class MBANPAFPN(YOLOv5PAFPN):
    """Takes `YOLOv5PAFPN`'s arguments."""

    def build_downsample_layer(self, idx: int) -> nn.Module:
        channels = make_divisible(self.in_channels[idx], self.widen_factor)
        return MBAM(channels, norm_cfg=self.norm_cfg, act_cfg=self.act_cfg)
