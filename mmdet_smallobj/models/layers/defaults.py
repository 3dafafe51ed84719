"""The normalisation and activations that the networks share."""

from typing import Any

Options = dict[str, Any]

BATCH_NORM: Options = dict(type="BN", momentum=0.03, eps=0.001)
SILU: Options = dict(type="SiLU", inplace=True)
RELU: Options = dict(type="ReLU", inplace=True)
RELU6: Options = dict(type="ReLU6", inplace=True)
LEAKY_RELU: Options = dict(type="LeakyReLU", negative_slope=0.1, inplace=True)
