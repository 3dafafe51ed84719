"""A model that is ready to detect."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_smallobj.edge.images import as_bgr8
from mmdet_smallobj.edge.manifest import Manifest
from mmdet_smallobj.edge.openvino_backend import OpenVinoBackend
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.prefetch import read_ahead
from mmdet_smallobj.edge.rasters import open_image
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.tiling import Tiling


class EdgeDetector:
    """Finds objects with a deployed folder. Use one detector for each thread.

    Args:
        device: An OpenVINO device. The default is the one that the folder was made for.
        score: The lowest score kept. The default is the model's best-F1 threshold.
        tile: Overrides the model's own choice, as `tile_scale`, `tile_overlap` and
            `skip_empty` do.
        timeout: Seconds to wait for the device.
    """

    params: int
    data: dict[str, Any]

    def __init__(
        self,
        model: str | os.PathLike[str],
        device: str | None = None,
        score: float | None = None,
        tile: bool | None = None,
        tile_scale: float | None = None,
        tile_overlap: int | None = None,
        skip_empty: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        self.path = Path(model)
        self.pipeline = self._load(device, timeout)
        spec = self.pipeline.spec
        try:
            tiling = _overridden_tiling(
                spec, tile, scale=tile_scale, overlap=tile_overlap, skip_empty=skip_empty
            )
            self.pipeline.spec = replace(
                spec, tiling=tiling, score=spec.score if score is None else score
            )
        except ValueError as error:
            raise InputError(str(error)) from error

    def _load(self, device: str | None, timeout: float | None) -> Pipeline:
        manifest = Manifest.load(self.path)
        self.params, self.data = manifest.params, manifest.data
        backend = OpenVinoBackend(self.path, manifest, device, timeout)
        trims = manifest.spec.trim_padding and backend.device == "CPU"
        return Pipeline(replace(manifest.spec, trim_padding=trims), backend)

    @property
    def spec(self) -> ModelSpec:
        return self.pipeline.spec

    @property
    def classes(self) -> tuple[str, ...]:
        return self.spec.classes

    def __call__(self, image: Any, score: float | None = None) -> Detections:
        """`image` is a path, a PIL image, or an array in OpenCV's order (BGR) or grey."""
        return self.pipeline.detect(_pixels(image), score)

    def stream(self, images: Iterable[Any], score: float | None = None) -> Iterator[Detections]:
        """Results in order, with reading, inference and post-processing overlapped."""
        # Copied, since a caller may refill one array while earlier frames still wait their turn.
        owned = (image.copy() if isinstance(image, np.ndarray) else image for image in images)
        frames = read_ahead((None, _pixels(image)) for image in owned)
        return (found for _, found in self.pipeline.stream(frames, score))


def _pixels(image: Any) -> Any:
    if isinstance(image, (str, os.PathLike)):
        return open_image(Path(image))
    if hasattr(image, "getexif"):
        from PIL import ImageOps

        upright = ImageOps.exif_transpose(image)
        deep = upright.mode.startswith(("I", "F"))
        image = np.asarray(upright) if deep else np.asarray(upright.convert("RGB"))[..., ::-1]
    if not isinstance(image, np.ndarray):
        raise InputError(f"expected a path, a PIL image or an array; got {type(image).__name__}")
    return as_bgr8(image)


def _overridden_tiling(spec: ModelSpec, tile: bool | None, **settings: Any) -> Tiling | None:
    given = {name: value for name, value in settings.items() if value is not None}
    if tile is False or not (tile or spec.tiling or given.keys() - {"skip_empty"}):
        return None
    # Nothing is known of the objects' sizes for a model that was trained on whole images.
    return replace(spec.tiling or Tiling(1.0, min(spec.input_wh) // 5, whole_image=True), **given)
