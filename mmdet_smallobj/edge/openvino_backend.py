"""Running a deployed model through OpenVINO's asynchronous requests."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mmdet_smallobj.edge.manifest import MODEL_XML, Manifest
from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.errors import DeviceHung, InputError

DEFAULT_TIMEOUT_SECONDS = 60.0
_KEPT_SHAPES = 20  # whole images at 640 px come in 19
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


class _Compiled(NamedTuple):
    model: Any
    slots: int
    idle_requests: list[Any]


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
        self._compiled: dict[tuple[bool, tuple[int, int]], _Compiled] = {}

    def open(self, many: bool, input_wh: tuple[int, int]) -> int:
        # Only a CPU is laid out differently for one request; a stick holds one network.
        many = many or self.device != "CPU"
        # One model of dynamic shape would lose more at each change than trimming saves.
        key = many, input_wh
        self._current = self._compiled.pop(key) if key in self._compiled else self._compile(*key)
        self._compiled[key] = self._current  # so the least recently used comes first
        if len(self._compiled) > _KEPT_SHAPES:
            del self._compiled[next(iter(self._compiled))]
        return self._current.slots

    def _compile(self, many: bool, input_wh: tuple[int, int]) -> _Compiled:
        hint = {"PERFORMANCE_HINT": "THROUGHPUT" if many else "LATENCY"}
        try:
            network = self.core.read_model(str(self.path))
            self._check_shapes(network)
            if input_wh != self.manifest.spec.input_wh:
                network.reshape([1, *input_wh[::-1], 3])
            model = self.core.compile_model(network, self.device, {**hint, **self._settings})
        except RuntimeError as error:
            cause = re.sub(r"Exception from \S+\s*", "", str(error)).strip()
            raise InputError(f"{self.path}: cannot be loaded on {self.device}: {cause}") from error
        # Spare requests keep the device busy while the host decodes an earlier one's output.
        slots = 2 * int(model.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")) if many else 1
        return _Compiled(model, slots, [])

    def start(self, pixels: np.ndarray) -> Any:
        model, _, idle = self._current
        request = idle.pop() if idle else model.create_infer_request()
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
            [1, channels, height // stride, width // stride]
            for channels, stride in zip(
                spec.coding.channels(len(spec.classes)), spec.coding.strides
            )
        ]
        if [list(port.shape) for port in (*model.inputs, *model.outputs)] != expected:
            raise InputError(f"{self.path}: does not match the manifest beside it")
