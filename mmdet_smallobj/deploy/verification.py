"""Comparing an export with its checkpoint, and checking that its values fit in FP16."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.nms import surviving_rows
from mmdet_smallobj.geometry.views import View

FP16_MAX = 65504.0
_VIEWS_AN_IMAGE, _LEAST_COMPARED = 3, 10
_BYTES_AT_ONCE = 2**30


class Difference(NamedTuple):
    pixels: float
    score: float

    def within(self, limit: "Difference") -> bool:
        return self.pixels <= limit.pixels and self.score <= limit.score

    def __str__(self) -> str:
        return f"{self.pixels:.3f} px and {self.score:.4f} in score"


FULL_PRECISION, HALF_PRECISION = Difference(0.5, 0.005), Difference(1.5, 0.02)


@dataclass
class Probe:
    """One real input, and every cell's box as the checkpoint gives it."""

    view: View
    pixels: np.ndarray
    expected: Detections


def sample_inputs(spec: ModelSpec, image: np.ndarray) -> Iterator[tuple[View, np.ndarray]]:
    views = spec.views((image.shape[1], image.shape[0]))
    for index in np.unique(np.linspace(0, len(views) - 1, _VIEWS_AN_IMAGE).astype(int)):
        yield views[index], views[index].render(image)


def make_probes(reference: Pipeline, images: Sequence[np.ndarray]) -> list[Probe]:
    inputs = (pair for image in images for pair in sample_inputs(reference.spec, image))
    return [Probe(view, pixels, _every_cell(reference, pixels)) for view, pixels in inputs]


def difference(exported: Pipeline, probes: Sequence[Probe]) -> Difference:
    """The worst over all boxes that either model would report, in source pixels.

    Each is compared with its own cell, since NMS could pick either of two near-equal neighbours.
    """
    pixels, scores = [], []
    for probe in probes:
        expected, found = probe.expected, _every_cell(exported, probe.pixels)
        if len(found) != len(expected):  # a score that is not a number
            return Difference(np.inf, np.inf)
        floor = min(exported.spec.score, np.sort(expected.scores)[-_LEAST_COMPARED:][0])
        above = np.flatnonzero(np.maximum(expected.scores, found.scores) >= floor)
        kept = (surviving_rows(each[above], exported.spec.nms_iou) for each in (expected, found))
        rows = above[np.union1d(*kept)]
        boxes = [probe.view.to_source(each.boxes[rows]) for each in (expected, found)]
        pixels.append(abs(boxes[0] - boxes[1]).max())
        scores.append(abs(expected.scores[rows] - found.scores[rows]).max())
    return Difference(float(np.max(pixels)), float(np.max(scores)))


def _every_cell(pipeline: Pipeline, pixels: np.ndarray) -> Detections:
    pipeline.backend.open(False, (pixels.shape[1], pixels.shape[0]))
    outputs = pipeline.backend.finish(pipeline.backend.start(pixels))
    assert pipeline.spec.coding is not None and not isinstance(outputs, Detections)
    return pipeline.spec.coding.decode(outputs, min_score=0)


def measure_activations(
    model: Any,
    names: Sequence[str],
    inputs: Sequence[np.ndarray],
    measure: Callable[[np.ndarray], float],
) -> dict[str, float]:
    """The largest `measure` of each named operation's output, over `inputs`, in float32."""
    sizes = {
        op.get_friendly_name(): 4 * np.prod(list(op.output(0).shape)) for op in model.get_ops()
    }
    lots = np.cumsum([sizes[name] for name in names]) // _BYTES_AT_ONCE
    largest = dict.fromkeys(names, 0.0)
    ov = import_openvino()
    for lot in np.unique(lots):
        chosen = [name for name, own in zip(names, lots, strict=True) if own == lot]
        copy = model.clone()
        ops = {op.get_friendly_name(): op for op in copy.get_ops()}
        tapped = ov.Model([ops[name].output(0) for name in chosen], copy.get_parameters())
        settings = {"INFERENCE_PRECISION_HINT": "f32"}
        request = ov.Core().compile_model(tapped, "CPU", settings).create_infer_request()
        for pixels in inputs:
            request.get_input_tensor().data[0] = pixels
            request.start_async()
            request.wait()
            for name, tensor in zip(chosen, request.output_tensors, strict=True):
                largest[name] = max(largest[name], measure(tensor.data))
    return largest


def check_fp16_range(model: Any, inputs: Sequence[np.ndarray]) -> float:
    """Returns the largest activation; refuses a model that would overflow on the stick."""
    computed = [
        op.get_friendly_name()
        for op in model.get_ordered_ops()
        if op.get_type_name() not in ("Constant", "Parameter", "Result")
        and op.get_output_element_type(0).is_real()
    ]
    peaks = measure_activations(model, computed, inputs, lambda x: float(max(x.max(), -x.min())))
    for name, peak in peaks.items():
        if peak > FP16_MAX:
            raise InputError(f"{name} reaches {peak:.3g}, which overflows the stick's FP16")
    return max(peaks.values())
