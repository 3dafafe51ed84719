"""`Detector`: one class for checkpoints, deployed folders and the zoo."""

import os
from collections.abc import Mapping
from typing import Any

from mmdet_smallobj.edge.detector import EdgeDetector
from mmdet_smallobj.edge.manifest import MANIFEST, MODEL_XML
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.zoo import find_model, zoo_names


class Detector(EdgeDetector):
    """`Detector(model)(image)` gives `Detections`. A deployed folder needs no PyTorch.

    It takes `EdgeDetector`'s arguments; for a checkpoint, `device` is "cpu" or "cuda".

    Args:
        config: Builds a checkpoint's network from this config, and not from its own copy.
        cfg_options: Dotted overrides of that config.
    """

    def __init__(
        self,
        model: str | os.PathLike[str],
        *args: Any,
        config: str | None = None,
        cfg_options: Mapping[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        self._config, self._cfg_options = config, cfg_options or {}
        super().__init__(model, *args, **kwargs)

    def _load(self, device: str | None, timeout: float | None) -> Pipeline:
        needs_pytorch = self._config or self._cfg_options or str(device).startswith("cuda")
        self.path = find_model(self.path, checkpoint=bool(needs_pytorch))
        if self.path.name in (MANIFEST, MODEL_XML):
            self.path = self.path.parent
        if not self.path.exists():
            zoo = ", ".join(zoo_names())
            raise InputError(
                f"{self.path}: no such checkpoint or deployed folder. The zoo has {zoo}."
            )
        if self.path.is_dir():
            if (self.path / "last.pth").exists() and not (self.path / MANIFEST).exists():
                raise InputError(f"{self.path} is a run's folder; name its best.pth or last.pth")
            return super()._load(device, timeout)
        from mmdet_smallobj.engine.inference import load_for_inference

        loaded = load_for_inference(self.path, device, self._config, self._cfg_options)
        self.params, self.data = loaded.params, loaded.checkpoint.data
        return loaded.pipeline
