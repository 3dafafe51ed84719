"""Fault: MMDetection imports `mmcv._ext`, which exists only where mmcv was compiled.

Our detectors call only its `nms`, which torchvision has. A compiled mmcv is left alone.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from torch import Tensor

_NAME = "mmcv._ext"


class _PortableOps(ModuleType):
    @staticmethod
    def nms(boxes: Tensor, scores: Tensor, iou_threshold: float, offset: int) -> Tensor:
        from torchvision.ops import nms

        grown = boxes.float() + boxes.new_tensor([0, 0, offset, offset])
        return nms(grown, scores.float(), iou_threshold)

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        if name.startswith("__"):
            raise AttributeError(name)

        def refuse(*args: object, **kwargs: object) -> NoReturn:
            raise NotImplementedError(f"the operator {name} needs a compiled mmcv, not mmcv-lite")

        return refuse


def supply() -> None:
    mmcv = find_spec("mmcv")
    if mmcv is None:
        raise ImportError("mmcv is missing; run `pip install mmcv-lite==2.0.1`")
    # Searching its folder, unlike importing it, does not load PyTorch.
    compiled = PathFinder.find_spec(_NAME, mmcv.submodule_search_locations)
    if not compiled and _NAME not in sys.modules:
        sys.modules[_NAME] = _PortableOps(_NAME)
        sys.modules[_NAME].__spec__ = ModuleSpec(_NAME, None)
