"""The checkpoint format: tensors and plain data, with everything needed to use the weights."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.engine.configs import as_plain_data
from mmdet_smallobj.engine.weight_files import read_weight_file
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import replacing

FORMAT_VERSION = 1


@dataclass
class Checkpoint:
    """One saved model.

    Attributes:
        weights: The moving average, which is what gets tested and deployed.
        config: The run's resolved config, as data.
        data: The `source` and `held_out` split that it was trained with.
        training: What resuming needs; only `last.pth` has it.
    """

    weights: dict[str, Tensor]
    spec: ModelSpec
    config: dict[str, Any]
    data: dict[str, Any]
    training: dict[str, Any] | None = None

    def save(self, path: Path) -> None:
        meta = {
            "spec": self.spec.to_dict(),
            "config": self.config,
            "data": self.data,
            "dataset_meta": {"classes": self.spec.classes},  # where MMDetection looks
        }
        content = {
            "format_version": FORMAT_VERSION,
            "state_dict": {key: value.cpu() for key, value in self.weights.items()},
            "meta": as_plain_data(meta),
            "training": self.training,
        }
        buffer = io.BytesIO()  # torch.save would report a full disk as an obscure RuntimeError
        torch.save(content, buffer)
        with replacing(path) as stream:
            stream.write(buffer.getbuffer())

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        content = read_weight_file(path)
        version = content.get("format_version")
        if not isinstance(version, int):
            raise InputError(
                f"{path}: not written by `smallobj train`. To start from its weights, "
                "train with --load-from."
            )
        if version > FORMAT_VERSION:
            raise InputError(f"{path}: format version {version} needs a newer mmdet-smallobj")
        try:
            meta = content["meta"]
            spec = ModelSpec.from_dict(meta["spec"])
            return cls(
                content["state_dict"], spec, meta["config"], meta["data"], content["training"]
            )
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise InputError(f"{path}: a damaged checkpoint: {error!r}") from error
