"""A faster backward pass on a CPU. Forward values and weights stay the same.

oneDNN falls back to slow reference code for the input gradient of a strided depthwise conv, and
for the weight gradient of one wider than 3. An activation's gradient is ten times as slow where it
arrives as a narrow slice of a concatenation.
"""

from typing import Any

import torch
from mmcv.cnn import ConvModule
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.grad import conv2d_weight

_WIDEST_FAST_KERNEL, _VECTORISED_CHANNELS = 3, 64


def use_faster_cpu_kernels(model: nn.Module) -> None:
    for layer in model.modules():
        if type(layer).__name__ == "Conv2d" and isinstance(layer, nn.Conv2d) and _is_slow(layer):
            layer.__class__ = _DepthwiseConv2d
        if isinstance(layer, nn.SiLU | nn.Mish | nn.Hardswish):
            layer.inplace = False  # their gradient needs the input, so it would be copied first
        if isinstance(layer, ConvModule) and layer.out_channels % _VECTORISED_CHANNELS:
            layer.register_forward_hook(_take_dense_gradient)


def _take_dense_gradient(layer: nn.Module, inputs: Any, output: Tensor) -> None:
    if output.requires_grad:
        output.register_hook(lambda x: x.contiguous(memory_format=torch.channels_last))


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
        d_weight = _weight_gradient(x.to(gradient.dtype), gradient, weight.shape[2], stride)
        return d_x, d_weight, None


def _weight_gradient(x: Tensor, gradient: Tensor, size: int, stride: tuple[int, int]) -> Tensor:
    """In strips of the kernel that are three columns wide, each over its own shift of `x`."""
    channels, half = x.shape[1], size // 2
    strips = []
    for left in range(0, size, _WIDEST_FAST_KERNEL):
        width = min(_WIDEST_FAST_KERNEL, size - left)
        shifted = functional.pad(x, (half - left, left + width - 1 - half, half, half))
        shape = channels, 1, size, width
        strips.append(conv2d_weight(shifted, shape, gradient, stride, 0, 1, channels))
    return torch.cat(strips, dim=3)
