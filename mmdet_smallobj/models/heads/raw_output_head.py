"""What the heads that can be deployed have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import torch
from mmdet.structures import SampleList
from torch import Tensor

from mmdet_smallobj.geometry.decoding import Coding


class RawOutputHead(ABC):
    """A head whose outputs the NumPy pipeline decodes. Its loss is computed in float32."""

    @property
    @abstractmethod
    def coding(self) -> Coding: ...

    @abstractmethod
    def raw_outputs(self, features: Sequence[Tensor]) -> list[Tensor]: ...

    @abstractmethod
    def losses(
        self, outputs: list[Tensor], boxes_xyxy: Tensor, labels: Tensor, images: Tensor
    ) -> dict[str, Tensor]:
        """`images` gives each box's place in the batch."""

    def loss(self, x: Sequence[Tensor], batch_data_samples: SampleList) -> dict[str, Tensor]:
        outputs = self.raw_outputs(x)
        truths = [sample.gt_instances for sample in batch_data_samples]
        with torch.autocast(outputs[0].device.type, enabled=False):
            return self.losses(
                outputs,
                torch.cat([truth.bboxes for truth in truths]),
                torch.cat([truth.labels for truth in truths]),
                torch.cat([torch.full_like(truth.labels, i) for i, truth in enumerate(truths)]),
            )
