"""Running a deployed model through OpenVINO's asynchronous requests."""

from __future__ import annotations

import re
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_smallobj.edge.manifest import MODEL_XML, Manifest
from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.errors import DeviceHung, InputError

DEFAULT_TIMEOUT_SECONDS = 60.0
_PRECISION = "INFERENCE_PRECISION_HINT"
_SHORT_NAMES = {"bfloat16": "bf16", "float16": "f16", "float32": "f32"}


def choose_device(wanted: str, available: list[str]) -> str:
    """OpenVINO's name for `wanted`. MYRIAD means every stick that is plugged in."""
    prefix, _, listed = wanted.rpartition(":")
    chosen = []
    for name in listed.split(","):
        kind, dot, unit = name.strip().partition(".")
        name = kind.upper() + dot + unit
        present = [device for device in available if name in (device, device.partition(".")[0])]
        if not present and name != "AUTO":
            raise InputError(
                f"no device {name} was found. Present: {', '.join(available) or 'none'}"
            )
        chosen += present if name == "MYRIAD" else [name]
    prefix = prefix.upper() or ("MULTI" if chosen[1:] else "")
    return f"{prefix}:{','.join(chosen)}" if prefix else chosen[0]


def default_cpu_precision(core: Any) -> str:
    try:
        described = str(core.get_property("CPU", _PRECISION))
    except RuntimeError:  # the ARM plugin of 2022.3 has no such setting
        return "f32"
    return next((short for name, short in _SHORT_NAMES.items() if f"'{name}'" in described), "f32")


class OpenVinoBackend:
    """A `Backend`. A model for the NCS2 runs on the sticks unless `device` says otherwise."""

    def __init__(
        self,
        folder: Path,
        manifest: Manifest,
        device: str | None = None,
        timeout: float | None = None,
    ) -> None:
        self.core = import_openvino().Core()
        self.path, self.manifest = folder / MODEL_XML, manifest
        self.timeout = timeout or DEFAULT_TIMEOUT_SECONDS
        wanted = device or ("MYRIAD" if manifest.target == "ncs2" else "CPU")
        # Listing devices loads every plugin, which a plain CPU run need not wait for.
        is_cpu = wanted.upper() == "CPU"
        self.device = "CPU" if is_cpu else choose_device(wanted, self.core.available_devices)
        self.precision = default_cpu_precision(self.core) if is_cpu else None
        self._settings = {}
        if self.precision and self.precision not in manifest.cpu_precisions:
            self.precision = self._settings[_PRECISION] = "f32"
        self._models: dict[bool, Any] = {}
        self._pools: dict[bool, deque[Any]] = {}
        self._many = False

    def open(self, many: bool) -> int:
        # Only a CPU is laid out differently for one request; a stick holds one network.
        self._many = many or self.device != "CPU"
        if self._many not in self._models:
            hint = {"PERFORMANCE_HINT": "THROUGHPUT" if self._many else "LATENCY"}
            try:
                model = self.core.compile_model(
                    str(self.path), self.device, {**hint, **self._settings}
                )
            except RuntimeError as error:
                cause = re.sub(r"Exception from \S+\s*", "", str(error)).strip()
                raise InputError(
                    f"{self.path}: cannot be loaded on {self.device}: {cause}"
                ) from error
            self._check_shapes(model)
            self._models[self._many], self._pools[self._many] = model, deque()
        if not self._many:
            return 1
        # Spare requests keep the device busy while the host decodes an earlier one's output.
        return 2 * int(self._models[True].get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS"))

    def start(self, pixels: np.ndarray) -> Any:
        idle = self._pools[self._many]
        request = idle.pop() if idle else self._models[self._many].create_infer_request()
        request.get_input_tensor().data[0] = pixels
        request.start_async()
        return request, idle

    def finish(self, job: Any) -> list[np.ndarray]:
        request, idle = job
        if not request.wait_for(round(self.timeout * 1000)):
            self._hung = request  # kept, since its destructor would wait for the device
            raise DeviceHung(
                f"{self.device} gave no answer in {self.timeout:g} s. Replug, or raise --timeout."
            )
        idle.append(request)
        return [tensor.data for tensor in request.output_tensors]

    def _check_shapes(self, model: Any) -> None:
        spec = self.manifest.spec
        assert spec.coding is not None
        width, height = spec.input_wh
        expected = [[1, height, width, 3]] + [
            [1, len(anchors) * (5 + len(spec.classes)), height // stride, width // stride]
            for anchors, stride in zip(spec.coding.anchors, spec.coding.strides)
        ]
        if [list(port.shape) for port in (*model.inputs, *model.outputs)] != expected:
            raise InputError(f"{self.path}: does not match the manifest beside it")
