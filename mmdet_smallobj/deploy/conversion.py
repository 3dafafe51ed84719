"""PyTorch to ONNX to OpenVINO's IR."""

import inspect
import re
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mmdet_smallobj.deploy.rewrites import ExportedNetwork
from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.errors import InputError

_ONNX_OPSET = 11  # the newest that the Myriad compiler was seen to read
_NEWEST_OPSET_OF_2022_3 = 10


def export_onnx(network: Any, spec: ModelSpec, path: Path, for_ncs2: bool) -> None:
    assert spec.coding is not None
    width, height = spec.input_wh
    # Only the tracing exporter writes opset 11; PyTorch 2.0 has no other, and no such argument.
    has_dynamo = "dynamo" in inspect.signature(torch.onnx.export).parameters
    tracing: dict[str, Any] = {"dynamo": False} if has_dynamo else {}
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            ExportedNetwork(network, for_ncs2).eval(),
            (torch.zeros(1, height, width, 3, dtype=torch.uint8),),
            str(path),
            input_names=["image"],
            output_names=[f"stride{stride}" for stride in spec.coding.strides],
            opset_version=_ONNX_OPSET,
            **tracing,
        )


def read_onnx(path: Path) -> Any:
    return import_openvino().Core().read_model(str(path))


def save_ir(model: Any, path: Path, for_ncs2: bool, fp16_weights: bool = False) -> None:
    if for_ncs2:
        _lower_interpolate(model)
    import_openvino().save_model(model, str(path), compress_to_fp16=fp16_weights)
    layers = re.findall(r'type="(\w+)" version="opset(\d+)"', path.read_text("utf-8"))
    too_new = sorted({kind for kind, opset in layers if int(opset) > _NEWEST_OPSET_OF_2022_3})
    if for_ncs2 and too_new:
        raise InputError(f"the stick's runtime, OpenVINO 2022.3, cannot read {', '.join(too_new)}")


def _lower_interpolate(model: Any) -> None:
    """Current OpenVINO writes opset 11's Interpolate; 2022.3 knows opset 4's, with equal values."""
    ov = import_openvino()
    for node in model.get_ordered_ops():
        if node.get_type_name() == "Interpolate" and node.get_type_info().version_id == "opset11":
            before, after = np.array(node.input(0).get_shape()), np.array(node.shape)
            sizes_scales_axes = after.astype(np.int64), np.float32(after / before), np.arange(4)
            inputs = [node.input_value(0), *map(ov.op.Constant, sizes_scales_axes)]
            settings = {**node.get_attributes(), "shape_calculation_mode": "sizes"}
            lowered = ov.utils.node_factory.NodeFactory("opset4").create(
                "Interpolate", inputs, settings
            )
            lowered.set_friendly_name(node.get_friendly_name())
            for consumer in node.output(0).get_target_inputs():
                consumer.replace_source_output(lowered.output(0))
    model.validate_nodes_and_infer_types()
