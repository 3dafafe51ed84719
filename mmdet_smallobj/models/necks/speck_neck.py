"""Speck's neck: one width, sums in place of concatenation, and plain 3x3 convs.

A CPU and the stick both run a dense conv with a fused ReLU near their peak, and spend their time
on whatever only moves memory: concatenations, depthwise convs and attention.
"""

from collections.abc import Sequence

from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdet_smallobj.models.layers.convs import Convs
from mmdet_smallobj.models.layers.defaults import BATCH_NORM, RELU, Options

STRIDES = (4, 8, 16, 32)


@MODELS.register_module()
class SpeckNeck(nn.Module):
    """Layers are named by their stride, so weights carry over between `finest_stride`s.

    Args:
        in_channels: Of the backbone's outputs, at strides 4 to 32.
        attention: The config of a block for each level of the top-down path, such as `S2AM`.
    """

    def __init__(
        self,
        in_channels: Sequence[int],
        width: int,
        finest_stride: int = 8,
        attention: Options | None = None,
    ) -> None:
        super().__init__()
        self.levels = [str(stride) for stride in STRIDES if stride >= finest_stride]
        convs, linear = Convs(BATCH_NORM, RELU), Convs(BATCH_NORM, None)

        def fusing() -> nn.Module:
            extra = [MODELS.build({"in_channels": width, **attention})] if attention else []
            return nn.Sequential(convs.spatial(width, width), *extra)

        channels = dict(zip(map(str, STRIDES), in_channels, strict=True))
        self.lateral = nn.ModuleDict({s: linear.point(channels[s], width) for s in self.levels})
        self.top_down = nn.ModuleDict({s: fusing() for s in self.levels[:-1]})
        self.shrink = nn.ModuleDict({s: convs.spatial(width, width, 2) for s in self.levels[1:]})
        self.bottom_up = nn.ModuleDict({s: convs.spatial(width, width) for s in self.levels[1:]})
        self.enlarge = nn.Upsample(scale_factor=2)

    def forward(self, features: Sequence[Tensor]) -> tuple[Tensor, ...]:
        used = zip(self.levels, features[-len(self.levels) :], strict=True)
        maps = [self.lateral[level](x) for level, x in used]
        for i, level in reversed(list(enumerate(self.levels[:-1]))):
            maps[i] = self.top_down[level](maps[i] + self.enlarge(maps[i + 1]))
        for i, level in enumerate(self.levels[1:], 1):
            maps[i] = self.bottom_up[level](maps[i] + self.shrink[level](maps[i - 1]))
        return tuple(maps)
