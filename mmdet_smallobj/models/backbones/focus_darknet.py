"""YOLOv5's backbone in the v5.0 layout that MBAN uses (Table 1). MMYOLO ships v6.1."""

from typing import Any, ClassVar

from mmdet.models.backbones.csp_darknet import Focus
from mmyolo.models import YOLOv5CSPDarknet
from mmyolo.models.utils import make_divisible
from mmyolo.registry import MODELS
from torch import nn


@MODELS.register_module()
class FocusCSPDarknet(YOLOv5CSPDarknet):
    """A Focus stem, C3 depths 3, 9, 9, 3, and SPP before the last C3."""

    # in_channels, out_channels, num_blocks, add_identity, use_spp
    arch_settings: ClassVar[dict[str, list[list[Any]]]] = {
        "P5": [
            [64, 128, 3, True, False],
            [128, 256, 9, True, False],
            [256, 512, 9, True, False],
            [512, 1024, 3, False, True],
        ]
    }

    def build_stem_layer(self) -> nn.Module:
        channels = make_divisible(self.arch_setting[0][0], self.widen_factor)
        return Focus(self.input_channels, channels, 3, norm_cfg=self.norm_cfg, act_cfg=self.act_cfg)

    def build_stage_layer(self, stage_idx: int, setting: list[Any]) -> list[nn.Module]:
        downsample, c3, *pooling = super().build_stage_layer(stage_idx, setting)
        # SPPF's three chained 5x5 pools give exactly SPP's 5, 9 and 13, with the same weights.
        return [downsample, *pooling, c3]
