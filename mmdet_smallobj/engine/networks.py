"""Building a network from a config, or from a checkpoint that a stranger may have written."""

import copy
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmengine.config import ConfigDict
from mmengine.registry import DefaultScope
from mmyolo.registry import MODELS
from torch.nn.modules.module import register_module_parameter_registration_hook
from torch.utils.hooks import RemovableHandle

from mmdet_smallobj.engine.checkpoints import Checkpoint
from mmdet_smallobj.engine.configs import nested_dicts
from mmdet_smallobj.errors import InputError

# mmengine imports and calls any other dotted name, `os.system` included.
_REGISTERED_NAME = re.compile(r"(mm(det|yolo|engine)\.)?[A-Za-z]\w*")
# These make a constructor read a file, download one, or evaluate text.
_UNSAFE_KEYS = {"pretrained", "checkpoint", "checkpoint_path", "_scope_", "warp_mode"}
_DETECTORS = ("YOLODetector", "YOLOV3", "SingleStageDetector", "FasterRCNN")
# A backbone is built as a whole classifier before it is cut, and even a tiny layer costs memory.
_SPARE_PARAMETERS, _LEAST_TENSOR_COST = 100_000_000, 10_000


def build_network(model_cfg: Mapping[str, Any]) -> Any:
    import mmdet_smallobj.register  # noqa: F401  (which imports this module in turn)

    with DefaultScope.overwrite_default_scope("mmyolo"):
        return MODELS.build(ConfigDict(copy.deepcopy(model_cfg)))


def restore_network(checkpoint: Checkpoint, path: Path, trusted: bool = False) -> Any:
    """In eval mode. `trusted` says that the checkpoint's model config came from the user."""
    model_cfg = checkpoint.config["model"]
    try:
        if not trusted:
            _refuse_code(model_cfg)
        with _no_larger_than(checkpoint.weights):
            model = build_network(model_cfg)
    except Exception as error:  # whatever a constructor makes of a damaged setting
        raise InputError(
            f"{path}: its network cannot be built: {error}\nIf it uses components of your own, "
            "give the config that imports them."
        ) from error
    try:
        model.load_state_dict(checkpoint.weights)
    except RuntimeError as error:
        cause = str(error).splitlines()[1].strip()[:200]
        raise InputError(f"{path}: the weights do not fit the config: {cause}") from error
    return model.eval()


def _no_larger_than(weights: Mapping[str, torch.Tensor]) -> RemovableHandle:
    """Stops a small file from asking for a network that would fill the memory."""
    left = _SPARE_PARAMETERS + 2 * sum(map(_cost, weights.values()))

    def count(module: Any, name: str, parameter: torch.Tensor) -> None:
        nonlocal left
        if (left := left - _cost(parameter)) < 0:
            raise ValueError("it is far larger than its weights")

    return register_module_parameter_registration_hook(count)


def _cost(tensor: torch.Tensor) -> int:
    return max(tensor.numel(), _LEAST_TENSOR_COST)


def _refuse_code(model_cfg: Mapping[str, Any]) -> None:
    if model_cfg["type"].rpartition(".")[2] not in _DETECTORS:
        raise ValueError(f"{model_cfg['type']!r} is not one of {', '.join(_DETECTORS)}")
    for part in nested_dicts(model_cfg):
        if "type" in part and not _REGISTERED_NAME.fullmatch(part["type"]):
            raise ValueError(f"{part['type']!r} is not a registered component")
        if unsafe := [
            key for key in _UNSAFE_KEYS if part.get(key) not in (None, "mmdet", "mmyolo")
        ]:
            raise ValueError(f"a checkpoint may not set {unsafe[0]!r}")


def predict_in_place(model: Any, pixels: np.ndarray) -> Any:
    """MMDetection's own prediction for one uint8 BGR [H, W, 3] input, in its pixels."""
    shape = pixels.shape[:2]
    meta = {"img_shape": shape, "ori_shape": shape, "scale_factor": (1.0, 1.0)}
    inputs = torch.from_numpy(pixels).permute(2, 0, 1)
    batch = {"inputs": [inputs], "data_samples": [DetDataSample(metainfo=meta)]}
    return model.test_step(batch)[0].pred_instances


def use_channels_last(model: Any) -> None:
    """For the weights alone: `Module.to` of mmengine models takes no memory format."""
    for parameter in model.parameters():
        if parameter.ndim == 4:
            parameter.data = parameter.data.to(memory_format=torch.channels_last)
