"""Running a PyTorch network behind the same pipeline as a deployed one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from mmengine.config import Config

from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.engine.checkpoints import Checkpoint
from mmdet_smallobj.engine.configs import (
    fill_automatic,
    load_config,
    nms_iou,
    override,
    spread_shared_settings,
)
from mmdet_smallobj.engine.networks import predict_in_place, restore_network, use_channels_last
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.models.cost import count_parameters
from mmdet_smallobj.models.heads.raw_output_head import RawOutputHead
from mmdet_smallobj.models.preprocessor import SmallObjPreprocessor


def has_raw_outputs(model: Any) -> bool:
    """Whether the pipeline can decode this network's outputs, as deployment needs."""
    return isinstance(getattr(model, "bbox_head", None), RawOutputHead) and isinstance(
        model.data_preprocessor, SmallObjPreprocessor
    )


class TorchBackend:
    """One input at a time, in float32."""

    def __init__(self, model: Any) -> None:
        self.model = model

    def open(self, many: bool, input_wh: tuple[int, int]) -> int:
        return 1

    @torch.no_grad()
    def start(self, pixels: np.ndarray) -> Sequence[np.ndarray] | Detections:
        if not has_raw_outputs(self.model):
            found = predict_in_place(self.model, pixels).cpu().numpy()
            return Detections(found.bboxes, found.scores, found.labels)
        features = self.model.extract_feat(self.model.data_preprocessor.normalize(pixels[None]))
        return [output.cpu().numpy() for output in self.model.bbox_head.raw_outputs(features)]

    def finish(self, job: Sequence[np.ndarray] | Detections) -> Sequence[np.ndarray] | Detections:
        return job


class Loaded(NamedTuple):
    checkpoint: Checkpoint
    network: Any
    params: int
    pipeline: Pipeline


def load_for_inference(
    path: Path,
    device: str | None = None,
    config: str | None = None,
    cfg_options: Mapping[str, Any] | None = None,
) -> Loaded:
    """Classes, anchors and input size are always the checkpoint's, whatever `config` says."""
    checkpoint = Checkpoint.load(path)
    if config or cfg_options:
        cfg = load_config(config) if config else Config(checkpoint.config)
        override(cfg, {**(cfg_options or {}), "num_classes": len(checkpoint.spec.classes)})
        fill_automatic(cfg, checkpoint.config)
        spread_shared_settings(cfg)
        checkpoint.config = cfg.to_dict()
        checkpoint.spec = replace(checkpoint.spec, nms_iou=nms_iou(cfg))
    network = restore_network(checkpoint, path, trusted=config is not None)
    if not _describes(checkpoint.spec, network):
        raise InputError(f"{path}: its classes or strides do not match its network")
    network.to(_torch_device(device))
    use_channels_last(network)
    pipeline = Pipeline(checkpoint.spec, TorchBackend(network))
    return Loaded(checkpoint, network, count_parameters(network), pipeline)


def _describes(spec: ModelSpec, network: Any) -> bool:
    if not (spec.coding and has_raw_outputs(network)):
        return not (spec.coding or has_raw_outputs(network))
    head, classes = network.bbox_head, len(spec.classes)
    return bool(
        head.num_classes == classes
        and list(head.featmap_strides) == list(spec.coding.strides)
        and head.coding.channels(classes) == spec.coding.channels(classes)
    )


def _torch_device(name: str | None) -> str:
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    name = (name or ("cuda" if gpus else "cpu")).lower()
    if name not in ("cpu", *gpus, *["cuda"] * bool(gpus)):
        raise InputError(
            f"no device {name} was found for a checkpoint. Present: {', '.join(['cpu', *gpus])}. "
            "OpenVINO devices need a deployed folder."
        )
    return name
