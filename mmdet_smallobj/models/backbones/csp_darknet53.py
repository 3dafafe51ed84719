"""The backbones of YOLOv4 (Bochkovskiy et al., 2020) and YOLOv4-tiny."""

from typing import Any

import torch
from mmcv.cnn import ConvModule
from mmyolo.models import BaseBackbone
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdet_smallobj.models.layers.convs import Convs
from mmdet_smallobj.models.layers.defaults import BATCH_NORM, LEAKY_RELU, Options

MODELS.register_module("Mish", module=nn.Mish, force=True)
_MISH: Options = dict(type="Mish")


@MODELS.register_module()
class CSPDarknet53(BaseBackbone):
    """Takes `BaseBackbone`'s `plugins`, `frozen_stages` and `norm_eval`."""

    def __init__(
        self, norm_cfg: Options = BATCH_NORM, act_cfg: Options = _MISH, **kwargs: Any
    ) -> None:
        self.convs = Convs(norm_cfg, act_cfg)
        stages = [[32, 64, 1], [64, 128, 2], [128, 256, 8], [256, 512, 8], [512, 1024, 4]]
        super().__init__(
            stages, out_indices=(3, 4, 5), norm_cfg=norm_cfg, act_cfg=act_cfg, **kwargs
        )

    def build_stem_layer(self) -> ConvModule:
        return self.convs.spatial(self.input_channels, 32)

    def build_stage_layer(self, stage_idx: int, setting: list[int]) -> list[nn.Module]:
        in_channels, channels, blocks = setting
        # The first stage alone does not halve its two branches.
        branch = channels if stage_idx == 0 else channels // 2
        downsample = self.convs.spatial(in_channels, channels, stride=2)
        return [downsample, _CrossStage(self.convs, channels, branch, blocks)]


class _CrossStage(nn.Module):
    def __init__(self, convs: Convs, channels: int, branch: int, blocks: int) -> None:
        super().__init__()
        self.shortcut, self.enter = convs.point(channels, branch), convs.point(channels, branch)
        self.residuals = nn.ModuleList(
            nn.Sequential(convs.point(branch, channels // 2), convs.spatial(channels // 2, branch))
            for _ in range(blocks)
        )
        self.leave, self.fuse = convs.point(branch, branch), convs.point(2 * branch, channels)

    def forward(self, x: Tensor) -> Tensor:
        main = self.enter(x)
        for residual in self.residuals:
            main = main + residual(main)
        return self.fuse(torch.cat([self.leave(main), self.shortcut(x)], dim=1))


@MODELS.register_module()
class CSPDarknetTiny(nn.Module):
    """Gives 256 channels at stride 16 and 512 at stride 32."""

    def __init__(self) -> None:
        super().__init__()
        convs = Convs(BATCH_NORM, LEAKY_RELU)
        self.stem = nn.Sequential(convs.spatial(3, 32, stride=2), convs.spatial(32, 64, stride=2))
        self.stages = nn.ModuleList(_TinyStage(convs, channels) for channels in (64, 128, 256))
        self.last = convs.spatial(512, 512)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        x = self.stem(x)
        for stage in self.stages:
            x, route = stage(x)
        return route, self.last(x)


class _TinyStage(nn.Module):
    def __init__(self, convs: Convs, channels: int) -> None:
        super().__init__()
        self.half_width = channels // 2
        self.enter = convs.spatial(channels, channels)
        self.first = convs.spatial(self.half_width, self.half_width)
        self.second = convs.spatial(self.half_width, self.half_width)
        self.fuse = convs.point(channels, channels)
        self.pool = nn.MaxPool2d(2)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        x = self.enter(x)
        inner = self.first(x[:, self.half_width :])
        route = self.fuse(torch.cat([self.second(inner), inner], dim=1))
        return self.pool(torch.cat([x, route], dim=1)), route
