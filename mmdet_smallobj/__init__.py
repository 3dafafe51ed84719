"""Small-object detection for MMDetection and MMYOLO. Importing this never loads PyTorch."""

from __future__ import annotations

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mmdet_smallobj.api import Detector
    from mmdet_smallobj.errors import InputError
    from mmdet_smallobj.geometry.detections import Detections

__version__ = "0.1.0"
__all__ = ["Detections", "Detector", "InputError", "__version__"]

MAX_PIXELS = 175_000_000
# OpenCV reads this once, as it is loaded, and then refuses larger images from their headers.
os.environ.setdefault("OPENCV_IO_MAX_IMAGE_PIXELS", str(MAX_PIXELS))

_HOMES = {"Detector": "api", "Detections": "geometry.detections", "InputError": "errors"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
