"""A network's size and cost, counted over its conv and linear layers as both papers count."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn


def count_parameters(model: nn.Module) -> int:
    return sum(parameter.numel() for parameter in model.parameters())


def count_macs(model: nn.Module, run: Callable[[], object]) -> int:
    """Multiply-accumulates during `run()`."""
    return sum(outputs * fan_in for outputs, fan_in in _trace(model, run))


def count_activations(model: Any, side: int) -> int:
    """The values that backbone and neck produce for one square image: a guide to memory."""
    traced = _trace(model.eval(), lambda: model.extract_feat(torch.zeros(1, 3, side, side)))
    return sum(outputs for outputs, _ in traced)


def _trace(model: nn.Module, run: Callable[[], object]) -> list[tuple[int, int]]:
    calls = []

    def record(layer: Any, inputs: object, output: Tensor) -> None:
        calls.append((output.numel(), layer.weight[0].numel()))

    layers = [layer for layer in model.modules() if isinstance(layer, nn.Conv2d | nn.Linear)]
    handles = [layer.register_forward_hook(record) for layer in layers]
    with torch.no_grad():
        run()
    for handle in handles:
        handle.remove()
    return calls
