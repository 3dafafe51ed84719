"""INT8 through NNCF, with the layers that suffer most left in float."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from mmdet_smallobj.deploy.verification import measure_activations
from mmdet_smallobj.edge.openvino_api import import_openvino

_FLOAT_SHARES = (0, 0.08, 0.25, 0.5, 0.75)
_CONVS = ("Convolution", "GroupConvolution")
_RANKING_INPUTS = 4


def quantized_candidates(model: Any, inputs: Sequence[np.ndarray]) -> Iterator[tuple[Any, int]]:
    """Models with ever more convs in float, each with their number."""
    import_openvino()
    import nncf

    nncf.set_log_level(logging.ERROR)
    ranked = _most_sensitive_first(model, inputs[:_RANKING_INPUTS])
    # SimAM squares its input, which 8 bits cannot span, and it has no conv to speed up.
    attention = [".*/attention/.*"]
    scope = getattr(nncf, "Scope", None) or nncf.IgnoredScope  # Python 3.10 gets an older NNCF
    for share in _FLOAT_SHARES:
        in_float = ranked[: round(share * len(ranked))]
        quantized = nncf.quantize(
            model.clone(),
            nncf.Dataset(inputs, lambda pixels: pixels[None]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(inputs),
            ignored_scope=scope(in_float, attention, validate=False),
        )
        yield quantized, len(in_float)


def _most_sensitive_first(model: Any, inputs: Sequence[np.ndarray]) -> list[str]:
    convs = [op for op in model.get_ordered_ops() if op.get_type_name() in _CONVS]
    feeders = {
        op.get_friendly_name(): op.input_value(0).get_node().get_friendly_name() for op in convs
    }
    noise = measure_activations(model, sorted(set(feeders.values())), inputs, _rounding_noise)
    return sorted(feeders, key=lambda name: -noise[feeders[name]])


def _rounding_noise(activations: np.ndarray) -> float:
    """One 8-bit step over the tensor's range, relative to a typical channel's spread."""
    spread = np.median(activations.std(axis=(0, 2, 3))) or activations.std()
    return float(np.ptp(activations) / 255 / (spread + 1e-12))
