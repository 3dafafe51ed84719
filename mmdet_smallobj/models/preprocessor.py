"""Turning a training batch into the network's input in a few whole-batch steps."""

from typing import Any

import cv2
import numpy as np
import torch
from mmdet.models import DetDataPreprocessor
from mmyolo.registry import MODELS
from torch import Tensor


@MODELS.register_module()
class SmallObjPreprocessor(DetDataPreprocessor):
    """Gives `DetDataPreprocessor`'s values, channels-last. Training images are all of one size."""

    def forward(self, data: dict[str, Any], training: bool = False) -> dict[str, Any]:
        if not training:
            return super().forward(data, training)
        pixels = np.stack([image.permute(1, 2, 0).numpy() for image in data["inputs"]])
        samples = self.cast_data(data["data_samples"])
        shape = pixels.shape[1:3]
        for sample in samples:
            sample.set_metainfo({"batch_input_shape": shape, "pad_shape": shape})
        return {"inputs": self.normalize(pixels), "data_samples": samples}

    def normalize(self, pixels: np.ndarray) -> Tensor:
        """uint8 BGR [B, H, W, 3] to float [B, 3, H, W] on the model's device."""
        batch, height, width, _ = pixels.shape
        rows = pixels.reshape(-1, width, 3)
        if self._channel_conversion:
            rows = cv2.cvtColor(rows, cv2.COLOR_BGR2RGB)
        # Whole rows vectorise; an innermost axis of 3 does not.
        values = torch.from_numpy(rows).to(self.device).view(-1, width * 3).float()
        values.sub_(self.mean.flatten().repeat(width)).div_(self.std.flatten().repeat(width))
        return values.view(batch, height, width, 3).permute(0, 3, 1, 2)
