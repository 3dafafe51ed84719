"""A faster backward pass for depthwise convs on a CPU. Forward values and weights stay the same.

oneDNN falls back to slow reference code for the input gradient of a strided depthwise conv, and
for the bfloat16 weight gradient of one larger than 3x3.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


def use_faster_cpu_kernels(model: nn.Module) -> None:
    for layer in model.modules():
        if type(layer).__name__ == "Conv2d" and isinstance(layer, nn.Conv2d) and _is_slow(layer):
            layer.__class__ = _DepthwiseConv2d


def _is_slow(conv: nn.Conv2d) -> bool:
    size = conv.kernel_size[0]
    depthwise = 1 < conv.groups == conv.in_channels == conv.out_channels
    plain = (conv.kernel_size, conv.padding, conv.dilation) == (
        (size,) * 2,
        (size // 2,) * 2,
        (1, 1),
    )
    simple = conv.bias is None and conv.padding_mode == "zeros" and size % 2 == 1
    return depthwise and plain and simple and (size > 3 or conv.stride != (1, 1))


class _DepthwiseConv2d(nn.Conv2d):
    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            return super().forward(x)
        return _Depthwise.apply(x, self.weight, self.stride)


class _Depthwise(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, stride: tuple[int, int]) -> Tensor:
        context.save_for_backward(x, weight)
        context.stride = stride
        return functional.conv2d(x, weight, None, stride, weight.shape[2] // 2, 1, len(weight))

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:  # type: ignore[override]
        x, weight = context.saved_tensors
        stride, padding, channels = context.stride, weight.shape[2] // 2, len(weight)
        # The input's gradient is a forward conv, of the gradient spread back over the stride.
        spread = gradient
        if stride != (1, 1):
            spread = torch.zeros_like(x, dtype=gradient.dtype)
            spread[:, :, :: stride[0], :: stride[1]] = gradient
        flipped = weight.flip(2, 3).to(gradient.dtype)
        d_x = functional.conv2d(spread, flipped, None, 1, padding, 1, channels)
        dtype = weight.dtype if weight.shape[2] > 3 else gradient.dtype
        d_weight = nn.grad.conv2d_weight(  # type: ignore[attr-defined]
            x.to(dtype), weight.shape, gradient.to(dtype), stride, padding, 1, channels
        )
        return d_x, d_weight, None
