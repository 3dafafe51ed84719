"""Speck's head: for each cell, four signed distances to a box's edges and a logit a class."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from mmengine.model import BaseModule
from mmyolo.models import YOLOv5Head
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from mmdet_smallobj.geometry.decoding import EdgeCoding, decode_edges
from mmdet_smallobj.models.heads import aligned_assignment as assignment
from mmdet_smallobj.models.heads.raw_output_head import RawOutputHead
from mmdet_smallobj.models.layers.convs import Convs
from mmdet_smallobj.models.layers.defaults import BATCH_NORM, RELU
from mmdet_smallobj.models.necks.speck_neck import STRIDES

_PRIOR_SCORE, _PRIOR_CELLS = 0.002, 1.5


@MODELS.register_module()
class SpeckHeadModule(BaseModule):
    """Two 1x1 convs a level."""

    def __init__(
        self, num_classes: int, in_channels: int, hidden_channels: int, finest_stride: int = 8
    ) -> None:
        super().__init__()
        self.num_classes = num_classes
        self.featmap_strides = [stride for stride in STRIDES if stride >= finest_stride]
        self.hidden, self.convs_pred = nn.ModuleDict(), nn.ModuleDict()
        for level in map(str, self.featmap_strides):
            self.hidden[level] = Convs(BATCH_NORM, RELU).point(in_channels, hidden_channels)
            self.convs_pred[level] = last = nn.Conv2d(hidden_channels, 4 + num_classes, 1)
            assert last.bias is not None
            nn.init.normal_(last.weight, std=0.01)
            nn.init.constant_(last.bias[:4], _PRIOR_CELLS)
            nn.init.constant_(last.bias[4:], math.log(_PRIOR_SCORE))

    def raw_outputs(self, features: Sequence[Tensor]) -> list[Tensor]:
        levels = zip(self.hidden, features, strict=True)
        return [self.convs_pred[level](self.hidden[level](x)) for level, x in levels]

    def forward(self, features: Sequence[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        """Class logits and distances, as MMYOLO's anchor-free heads give them."""
        outputs = self.raw_outputs(features)
        return [output[:, 4:] for output in outputs], [output[:, :4] for output in outputs]


@MODELS.register_module()
class SpeckHead(RawOutputHead, YOLOv5Head):
    """The class loss has weight 1. The two box losses are GIoU, and L1 in units of the box."""

    def __init__(
        self,
        head_module: dict[str, Any],
        overlap_weight: float = 2.5,
        distance_weight: float = 1.0,
        **kwargs: Any,
    ) -> None:
        strides = [stride for stride in STRIDES if stride >= head_module.get("finest_stride", 8)]
        points = dict(type="mmdet.MlvlPointGenerator", offset=0.5, strides=strides)
        super().__init__(head_module, points, dict(type="DistancePointBBoxCoder"), **kwargs)
        self.overlap_weight, self.distance_weight = overlap_weight, distance_weight

    def special_init(self) -> None:
        """There are no anchors to set up."""

    @property
    def coding(self) -> EdgeCoding:
        return EdgeCoding(list(self.featmap_strides))

    def raw_outputs(self, features: Sequence[Tensor]) -> list[Tensor]:
        """One [B, 4 + classes, H, W] map a level."""
        return list(self.head_module.raw_outputs(features))

    def losses(
        self, outputs: list[Tensor], boxes_xyxy: Tensor, labels: Tensor, images: Tensor
    ) -> dict[str, Tensor]:
        cells = torch.cat([output.flatten(2).mT for output in outputs], dim=1)
        cells = cells.flatten(0, 1).float()  # [B * cells, 4 + classes]
        grids_wh = [(output.shape[3], output.shape[2]) for output in outputs]
        found = assignment.find_candidates(boxes_xyxy, images, grids_wh, self.featmap_strides)
        least_side = 2 * self.featmap_strides[0]

        distances = cells[:, :4].index_select(0, found.row.flatten()).view(*found.row.shape, 4)
        predicted = torch.cat(decode_edges(distances, found.centre_xy, found.stride), dim=-1)
        with torch.no_grad():
            scores = cells[found.row, 4 + labels[:, None]].sigmoid()
            overlaps = assignment.tolerant_overlap(predicted, boxes_xyxy[:, None], least_side)
            quality = assignment.choose_positives(found, scores, overlaps)
            box, slot = quality.nonzero(as_tuple=True)
            weights, wanted = quality[box, slot], boxes_xyxy[box]
            wanted_scores = torch.zeros_like(cells[:, 4:])
            wanted_scores[found.row[box, slot], labels[box]] = weights
            total = weights.sum().clamp(min=1)

        predicted = predicted[box, slot]
        giou = assignment.tolerant_overlap(predicted, wanted, least_side, "giou")
        sides = (wanted[:, 2:] - wanted[:, :2]).clamp(min=least_side / 4).repeat(1, 2)
        errors = ((predicted - wanted).abs() / sides).mean(dim=1)
        loss_cls = binary_cross_entropy_with_logits(cells[:, 4:], wanted_scores, reduction="sum")
        return {
            "loss_cls": loss_cls / total,
            "loss_giou": self.overlap_weight * (weights * (1 - giou)).sum() / total,
            "loss_l1": self.distance_weight * (weights * errors).sum() / total,
        }
