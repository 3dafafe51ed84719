"""Importing this registers every component with MMYOLO. Name it in `custom_imports`."""

from importlib import import_module

from mmdet_smallobj import models  # noqa: F401  (which repairs and imports MMDetection)
from mmdet_smallobj.compat import ssd_head

_COMPONENTS = (
    "datasets.dataset",
    "datasets.transforms.cmc",
    "datasets.transforms.colour",
    "datasets.transforms.packing",
    "datasets.transforms.scene",
    "models.backbones.classifiers",
    "models.backbones.csp_darknet53",
    "models.backbones.focus_darknet",
    "models.heads.anchor_head",
    "models.heads.speck_head",
    "models.layers.cfm",
    "models.layers.mbam",
    "models.layers.s2am",
    "models.layers.simam",
    "models.layers.spp",
    "models.necks.aesf",
    "models.necks.mban_pafpn",
    "models.necks.speck_neck",
    "models.necks.yolov4_pafpn",
    "models.necks.yolov4_tiny_fpn",
    "models.preprocessor",
    "engine.hooks.averaging",
    "engine.hooks.mining",
    "engine.hooks.progress",
    "engine.hooks.saving",
    "engine.hooks.schedule",
    "engine.loops",
    "engine.optimizers",
    "engine.runner",
)

ssd_head.repair()
for _component in _COMPONENTS:
    import_module(f"mmdet_smallobj.{_component}")
