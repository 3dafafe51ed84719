"""The learning rate and the frozen backbone, as functions of the run's progress."""

import math
from typing import Any

from mmengine.hooks import Hook
from mmyolo.registry import HOOKS

_MAX_WARMUP_SHARE = 0.05


@HOOKS.register_module()
class ProgressScheduleHook(Hook):
    """A warm-up, then a cosine down to `final_factor` of the rate.

    Args:
        warmup_epochs: The warm-up ends then, or at a twentieth of the run if that is sooner.
    """

    priority = "HIGHEST"

    def __init__(self, warmup_epochs: float = 3, final_factor: float = 0.01) -> None:
        self.warmup_epochs, self.final_factor = warmup_epochs, final_factor

    def factor(self, step: int, steps_per_epoch: int, progress: float) -> float:
        warmup_steps = max(self.warmup_epochs * steps_per_epoch, 1)
        warmth = min(1, max((step + 1) / warmup_steps, progress / _MAX_WARMUP_SHARE))
        cosine = (1 + math.cos(math.pi * progress)) / 2
        return warmth * (self.final_factor + (1 - self.final_factor) * cosine)

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        factor = self.factor(runner.iter, len(runner.train_dataloader), runner.train_loop.progress)
        for group in runner.optim_wrapper.optimizer.param_groups:
            group["lr"] = group.setdefault("initial_lr", group["lr"]) * factor


@HOOKS.register_module()
class FreezeBackboneHook(Hook):
    """Holds the backbone's weights for the first `until` of the run, if any were loaded."""

    def __init__(self, until: float = 0.5) -> None:
        self.until = until
        self._trainable: list[Any] = []

    def before_train(self, runner: Any) -> None:
        if runner.pretrained:
            self._trainable = [p for p in runner.network.backbone.parameters() if p.requires_grad]
            runner.say(f"The backbone is frozen for the first {self.until:.0%} of the run.")

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        for parameter in self._trainable:
            parameter.requires_grad_(runner.train_loop.progress >= self.until)


@HOOKS.register_module()
class FreezeStemHook(Hook):
    """Holds a `TimmBackbone`'s stem and first `stages`, statistics too, if weights were loaded.

    Their maps are the largest, and so their backward pass is the slowest.
    """

    def __init__(self, stages: int = 1) -> None:
        self.stages = stages

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        backbone = runner.network.backbone
        if runner.pretrained and backbone.bn1.training:  # each validation sets it training again
            for part in (backbone.conv_stem, backbone.bn1, *backbone.blocks[: self.stages]):
                part.eval().requires_grad_(False)
