"""SimAM, parameter-free attention (MBAN, Eqs. 8 and 13).

The variance is divided by HW - 1, as in the authors' code; Eq. 13 prints HW.
"""

from mmyolo.registry import MODELS
from torch import Tensor, nn


@MODELS.register_module()
class SimAM(nn.Module):
    """Weights each value by how far it stands out from its channel.

    Args:
        in_channels: Unused; MMYOLO passes it to every backbone plugin.
        regularizer: The paper's lambda.
    """

    def __init__(self, in_channels: int | None = None, regularizer: float = 1e-4) -> None:
        super().__init__()
        self.regularizer = regularizer

    def forward(self, x: Tensor) -> Tensor:
        cells = int(x.shape[2]) * int(x.shape[3])
        # Halving before squaring, and a mean in place of a sum, keep FP16 in range.
        half_deviation = (x - x.mean((2, 3), keepdim=True)) * 0.5
        quarter_square = half_deviation * half_deviation
        variance = quarter_square.mean((2, 3), keepdim=True) * (4 * cells / max(cells - 1, 1))
        inverse_energy = quarter_square / (variance + self.regularizer) + 0.5
        return x * inverse_energy.sigmoid()
