"""ImageNet classifiers as backbones. They keep timm's key names, so `timm://` weights load."""

from collections.abc import Sequence
from typing import Any

from mmyolo.registry import MODELS
from torch import Tensor, nn


@MODELS.register_module()
class TimmBackbone(nn.Module):
    """A timm network of the MobileNet, EfficientNet or GhostNet kind, cut after its last tap.

    Args:
        out_indices: The stages (entries of timm's `blocks`) whose outputs are given.
    """

    def __init__(self, model_name: str, out_indices: Sequence[int]) -> None:
        import timm

        super().__init__()
        if model_name not in timm.list_models():
            raise ValueError(f"timm has no architecture called {model_name!r}")
        classifier: Any = timm.create_model(model_name)
        self.conv_stem, self.bn1 = classifier.conv_stem, classifier.bn1
        self.act1 = getattr(classifier, "act1", nn.Identity())  # the others activate within bn1
        self.blocks = classifier.blocks[: max(out_indices) + 1]
        self.out_indices = tuple(out_indices)

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        x = self.act1(self.bn1(self.conv_stem(x)))
        outputs = []
        for index, stage in enumerate(self.blocks):
            x = stage(x)
            if index in self.out_indices:
                outputs.append(x)
        return tuple(outputs)


@MODELS.register_module()
class MobileNetV3Large(TimmBackbone):
    """AELNet's backbone: 24, 40, 112 and 160 channels at strides 4 to 32."""

    def __init__(self, out_indices: Sequence[int] = (1, 2, 4, 5)) -> None:
        super().__init__("mobilenetv3_large_100", out_indices)


@MODELS.register_module()
class VGG16(nn.Module):
    """Up to conv5_3, as Faster R-CNN uses it: 512 channels at stride 16."""

    def __init__(self) -> None:
        from torchvision.models.vgg import cfgs, make_layers

        super().__init__()
        self.features = make_layers(cfgs["D"][:-1])
        for layer in self.features:
            if isinstance(layer, nn.Conv2d):
                nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")

    def forward(self, x: Tensor) -> tuple[Tensor]:
        return (self.features(x),)
