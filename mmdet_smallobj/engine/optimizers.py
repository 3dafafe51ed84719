"""The optimiser for short runs, parameter groups, and mixed precision on a CPU."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from mmengine.model import is_model_wrapper
from mmengine.optim import OptimWrapper
from mmyolo.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIM_WRAPPERS, OPTIMIZERS
from torch import Tensor, nn

from mmdet_smallobj.engine.hardware import fastest_precision

# The quintic that Jordan et al. (2024) fitted to push singular values to 1 in five steps.
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


@OPTIMIZERS.register_module()
class ConvMuon(torch.optim.AdamW):
    """Muon for groups marked `hidden`, and AdamW for the rest.

    Muon steps along the orthogonalised momentum, scaled here to the size of an AdamW step, so
    that one rate serves both. `torch.optim.Muon` takes no conv weights.
    """

    def __init__(self, params: Iterable[Any], **kwargs: Any) -> None:
        super().__init__(params, foreach=True, **kwargs)
        self._dtype = torch.bfloat16 if fastest_precision() == "bfloat16" else torch.float32

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        groups = self.param_groups
        for group in groups:
            if group.get("hidden"):
                self._muon_step(group)
        self.param_groups = [group for group in groups if not group.get("hidden")]
        try:
            super().step()
        finally:
            self.param_groups = groups

    def _muon_step(self, group: dict[str, Any]) -> None:
        beta = group["betas"][0]
        by_shape = defaultdict(list)
        for weight in group["params"]:
            if weight.grad is not None:
                by_shape[weight.shape].append(weight)
        for shape, weights in by_shape.items():
            directions = []
            for weight in weights:
                state = self.state[weight]
                if not state:
                    state.update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
                state["momentum"].lerp_(weight.grad, 1 - beta)
                directions.append(_as_rows(weight.grad.lerp(state["momentum"], beta)))
            steps = orthogonalize(torch.stack(directions).to(self._dtype))
            rate = group["lr"] * 0.2 * max(steps.shape[1:]) ** 0.5
            for weight, step in zip(weights, steps, strict=True):
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                step = step.reshape(shape[0], *shape[2:], shape[1]).movedim(-1, 1)
                weight.add_(step, alpha=-rate)


def _as_rows(weight: Tensor) -> Tensor:
    """One row an output channel; no copy for a channels-last weight."""
    return weight.movedim(1, -1).flatten(1)


def orthogonalize(matrices: Tensor) -> Tensor:
    """[B, M, N] with their singular values moved close to 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalize(matrices.mT).mT
    a, b, c = _NEWTON_SCHULZ
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class SmallObjOptimConstructor:
    """A few large groups, which step faster than mmengine's group for each parameter.

    Biases and norms get no weight decay. `paramwise_cfg` may set `backbone_lr_mult`.
    """

    def __init__(
        self, optim_wrapper_cfg: dict[str, Any], paramwise_cfg: dict[str, float] | None = None
    ) -> None:
        self.wrapper_cfg = dict(optim_wrapper_cfg)
        self.optimizer_cfg = self.wrapper_cfg.pop("optimizer")
        self.backbone_lr_mult = (paramwise_cfg or {}).get("backbone_lr_mult", 1.0)

    def __call__(self, model: Any) -> OptimWrapper:
        model = model.module if is_model_wrapper(model) else model
        members = defaultdict(list)
        for name, weight in model.named_parameters():
            hidden = weight.ndim > 1 and min(weight.shape[:2]) > 1 and not _is_output(name, model)
            members[name.startswith("backbone."), weight.ndim > 1, hidden].append(weight)
        groups = [
            {
                "params": weights,
                "lr": self.optimizer_cfg["lr"] * (self.backbone_lr_mult if in_backbone else 1),
                "weight_decay": self.optimizer_cfg.get("weight_decay", 0) * decays,
                "hidden": hidden,
            }
            for (in_backbone, decays, hidden), weights in sorted(members.items())
        ]
        optimizer = OPTIMIZERS.build({**self.optimizer_cfg, "params": groups})
        return OPTIM_WRAPPERS.build(self.wrapper_cfg, default_args={"optimizer": optimizer})


def _is_output(name: str, model: nn.Module) -> bool:
    """Convs that end a head have a bias, where hidden ones have a norm."""
    return (
        "head" in name
        and getattr(model.get_submodule(name.rpartition(".")[0]), "bias", None) is not None
    )


@OPTIM_WRAPPERS.register_module()
class BFloat16OptimWrapper(OptimWrapper):
    """bfloat16 needs no loss scaling, and mmengine's `AmpOptimWrapper` refuses a CPU."""

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        device = next(model.parameters()).device.type
        with super().optim_context(model), torch.autocast(device, torch.bfloat16):
            yield
