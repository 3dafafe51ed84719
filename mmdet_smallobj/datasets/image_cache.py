"""Decoded training images, kept up to a bound."""

from pathlib import Path

import numpy as np

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.geometry.views import resize, scaled_size


class ImageCache:
    """Keeps the first images that fit. Training visits all alike, so eviction gains nothing."""

    def __init__(self, max_bytes: int) -> None:
        self.free_bytes = max_bytes
        self._images: dict[tuple[Path, float], np.ndarray] = {}

    def get(self, record: Record, largest_scale: float) -> np.ndarray:
        """Read-only pixels, shrunk to the largest scale that they will be shown at."""
        scale = min(largest_scale, 1)
        if (image := self._images.get((record.image, scale))) is None:
            image = resize(read_image(record.image), scaled_size(record.size_wh, scale))
            image.flags.writeable = False
            if image.nbytes <= self.free_bytes:
                self.free_bytes -= image.nbytes
                self._images[record.image, scale] = image
        return image
