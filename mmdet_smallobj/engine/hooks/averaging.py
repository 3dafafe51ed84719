"""The moving average of the weights, which is what gets validated and saved."""

import math
from typing import Any

import torch
from mmengine.dist import broadcast
from mmengine.hooks import Hook
from mmyolo.registry import HOOKS
from torch import Tensor

from mmdet_smallobj.models.rounding import round_folded_weights


@HOOKS.register_module()
class WeightAverageHook(Hook):
    """YOLOv5's EMA, in one fused update a step. Its memory grows over about `ramp_steps`.

    Args:
        rounded: Validate and save weights that a bfloat16 runtime holds exactly.
    """

    priority = "ABOVE_NORMAL"

    def __init__(
        self, decay: float = 0.9999, ramp_steps: int = 2000, rounded: bool = False
    ) -> None:
        self.decay, self.ramp_steps, self.rounded = decay, ramp_steps, rounded

    def before_train(self, runner: Any) -> None:
        live = {k: v for k, v in runner.network.state_dict().items() if v.is_floating_point()}
        start = runner.plan.resumed.weights if runner.plan.resumed else live
        self._live = list(live.values())
        runner.averaged = {key: torch.empty_like(v).copy_(start[key]) for key, v in live.items()}
        self._averaged: list[Tensor] = list(runner.averaged.values())

    def after_train_iter(self, runner: Any, *args: Any, **kwargs: Any) -> None:
        decay = self.decay * (1 - math.exp(-(runner.iter + 1) / self.ramp_steps))
        torch._foreach_lerp_(self._averaged, self._live, 1 - decay)

    def before_val_epoch(self, runner: Any) -> None:
        self._set_aside = [tensor.clone() for tensor in self._live]
        for live, averaged in zip(self._live, self._averaged, strict=True):
            # Ranks keep their own BatchNorm statistics; all must score the ones that are saved.
            shared = averaged.contiguous()
            broadcast(shared)
            live.copy_(shared)
        if self.rounded:
            round_folded_weights(runner.network)
            for live, averaged in zip(self._live, self._averaged, strict=True):
                averaged.copy_(live)

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        for live, kept in zip(self._live, self._set_aside, strict=True):
            live.copy_(kept)
        self._set_aside = []
