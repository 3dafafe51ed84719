"""Turning a training batch into the network's input in a few whole-batch steps."""

import math
from typing import Any

import cv2
import numpy as np
import torch
from mmdet.models import DetDataPreprocessor
from mmdet.structures import DetDataSample, SampleList
from mmengine.structures import InstanceData
from mmyolo.registry import MODELS
from torch import Tensor


@MODELS.register_module()
class SmallObjPreprocessor(DetDataPreprocessor):
    """Gives `DetDataPreprocessor`'s values, channels-last. Training images are all of one size.

    Args:
        stitch_below: Training images with a shorter side are joined, up to eight in one. On a
            small image every deep cell sees the zero padding. A network comes to rely on that,
            and its activations then blow up in the middle of a large one.
    """

    def __init__(self, *args: Any, stitch_below: int = 0, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stitch_below = stitch_below

    def forward(self, data: dict[str, Any], training: bool = False) -> dict[str, Any]:
        if not training:
            return super().forward(data, training)
        pixels = np.stack([image.permute(1, 2, 0).numpy() for image in data["inputs"]])
        samples = data["data_samples"]
        if pixels.shape[1] < self.stitch_below:
            pixels, samples = stitch(pixels, samples)
        samples = self.cast_data(samples)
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


def stitch(pixels: np.ndarray, samples: SampleList) -> tuple[np.ndarray, SampleList]:
    """[B, H, W, 3] as fewer, larger pictures, with the boxes moved along."""
    batch, height, width, _ = pixels.shape
    count = math.gcd(batch, 8)
    rows, columns = (2, count // 2) if count > 2 else (1, count)
    grid = pixels.reshape(-1, rows, columns, height, width, 3).swapaxes(2, 3)
    corners = [(x * width, y * height) for y in range(rows) for x in range(columns)]
    joined = []
    for first in range(0, batch, count):
        truths = [sample.gt_instances for sample in samples[first : first + count]]
        boxes = [t.bboxes + torch.tensor(xy * 2) for t, xy in zip(truths, corners, strict=True)]
        labels = torch.cat([truth.labels for truth in truths])
        instances = InstanceData(bboxes=torch.cat(boxes), labels=labels)
        joined.append(DetDataSample(gt_instances=instances))
    return grid.reshape(-1, rows * height, columns * width, 3), joined
