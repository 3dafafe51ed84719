"""The last step of the training pipeline."""

from typing import Any

import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from mmyolo.registry import TRANSFORMS


@TRANSFORMS.register_module()
class PackScene(BaseTransform):
    """Gives what `mmdet.PackDetInputs` gives, but leaves the pixels channels-last in memory."""

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        image = np.ascontiguousarray(results["img"])
        boxes = results["gt_bboxes"].tensor
        sample = DetDataSample(metainfo={"img_shape": image.shape[:2]})
        sample.gt_instances = InstanceData(
            bboxes=boxes, labels=torch.from_numpy(results["gt_bboxes_labels"])
        )
        return {"inputs": torch.from_numpy(image).permute(2, 0, 1), "data_samples": sample}
