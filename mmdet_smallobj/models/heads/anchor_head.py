"""The YOLOv4 and YOLOv5 head and its loss (MBAN, Eqs. 2 to 7).

It departs from MMYOLO's `YOLOv5Head` in three ways: a box that no anchor fits still gets
positives; the loss weights follow the class count, levels and input size by themselves; and
the anchors are part of the state dict, so no config can pair the weights with the wrong ones.
"""

from collections.abc import Sequence
from typing import Any

import torch
from mmengine.dist import get_world_size
from mmyolo.models import YOLOv5Head
from mmyolo.registry import MODELS
from torch import Tensor

from mmdet_smallobj.geometry.decoding import AnchorCoding, decode_cells
from mmdet_smallobj.models.heads.assignment import match_anchors, positive_cells
from mmdet_smallobj.models.heads.raw_output_head import RawOutputHead


@MODELS.register_module()
class SmallObjHead(RawOutputHead, YOLOv5Head):
    """Takes `YOLOv5Head`'s arguments, with loss weights as for 80 classes, 3 levels and 640 px.

    Args:
        size_coding: "square" for YOLOv5, "exp" for YOLOv4.
    """

    anchors: Tensor

    def __init__(self, *args: Any, size_coding: str = "square", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.size_coding = size_coding
        self.bbox_coder = _Coder(size_coding)

    def special_init(self) -> None:
        anchors = torch.tensor(self.prior_generator.base_sizes, dtype=torch.float)
        self.register_buffer("anchors", anchors)  # [levels, anchors, 2], in pixels

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        super()._load_from_state_dict(*args, **kwargs)
        self.prior_generator.base_sizes = self.anchors.tolist()
        self.prior_generator.base_anchors = self.prior_generator.gen_base_anchors()

    @property
    def coding(self) -> AnchorCoding:
        return AnchorCoding(self.anchors.tolist(), list(self.featmap_strides), self.size_coding)

    def raw_outputs(self, features: Sequence[Tensor]) -> list[Tensor]:
        """One [B, anchors * (5 + classes), H, W] map a level."""
        return [layer(x) for layer, x in zip(self.head_module.convs_pred, features, strict=True)]

    def losses(
        self, outputs: list[Tensor], boxes_xyxy: Tensor, labels: Tensor, images: Tensor
    ) -> dict[str, Tensor]:
        centres_xy = (boxes_xyxy[:, :2] + boxes_xyxy[:, 2:]) / 2
        sizes_wh = boxes_xyxy[:, 2:] - boxes_xyxy[:, :2]
        matches = match_anchors(sizes_wh, self.anchors, self.prior_match_thr)
        loss_cls = loss_obj = loss_bbox = boxes_xyxy.new_zeros(())
        for level, (output, stride) in enumerate(zip(outputs, self.featmap_strides, strict=True)):
            height, width = output.shape[2:]
            rows = output.permute(0, 2, 3, 1).reshape(-1, 5 + self.num_classes)  # [B*H*W*A, 5+C]
            objectness = rows[:, 4].float()
            wanted_objectness = torch.zeros_like(objectness)
            box, anchor, cell_xy = positive_cells(
                centres_xy / stride, matches[:, level], (width, height)
            )
            if len(box):
                cell = (images[box] * height + cell_xy[:, 1]) * width + cell_xy[:, 0]
                row = cell * self.num_base_priors + anchor
                positives = rows.index_select(0, row).float()
                predicted = decode_cells(
                    positives[:, :4].sigmoid(),
                    self.anchors[level, anchor] / stride,
                    self.size_coding,
                )
                wanted = centres_xy[box] / stride - cell_xy, sizes_wh[box] / stride
                level_loss, iou = self.loss_bbox(torch.cat(predicted, 1), torch.cat(wanted, 1))
                loss_bbox = loss_bbox + level_loss
                wanted_objectness.scatter_reduce_(0, row, iou.detach(), "amax")
                if self.num_classes > 1:
                    one_hot = torch.nn.functional.one_hot(labels[box], self.num_classes).float()
                    loss_cls = loss_cls + self.loss_cls(positives[:, 5:], one_hot)
            weight = self.obj_level_weights[level] * height * width * (stride / 640) ** 2
            loss_obj = loss_obj + self.loss_obj(objectness, wanted_objectness) * weight
        scale = len(outputs[0]) * get_world_size() * 3 / self.num_levels
        return {
            "loss_cls": loss_cls * scale * self.num_classes / 80,
            "loss_obj": loss_obj * scale,
            "loss_bbox": loss_bbox * scale,
        }


class _Coder:
    """`decode_cells` as a box coder, for MMDetection's inference API and MMDeploy."""

    def __init__(self, size_coding: str) -> None:
        self.size_coding = size_coding

    def decode(self, priors_xyxy: Tensor, predictions: Tensor, strides: Tensor) -> Tensor:
        offsets, growth = decode_cells(predictions.sigmoid().reshape(-1, 4), 1, self.size_coding)
        shape = (-1, predictions.shape[-2], 2)
        first, second = priors_xyxy[..., :2], priors_xyxy[..., 2:]
        centres = (first + second) / 2 + (offsets.reshape(shape) - 0.5) * strides[..., None]
        half = growth.reshape(shape) * (second - first) / 2
        return torch.cat([centres - half, centres + half], dim=-1)
