"""Image files to arrays and back. Training and detection both read through here."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np

from mmdet_smallobj import MAX_PIXELS
from mmdet_smallobj.errors import InputError

IMAGE_SUFFIXES = frozenset(
    ".jpg .jpeg .jpe .jfif .mpo .png .bmp .tif .tiff .webp .pgm .ppm .jp2".split()
)
_SENSOR_BITS = (8, 10, 12, 14, 16)


def read_image(path: Path) -> np.ndarray:
    """BGR uint8 [H, W, 3], turned upright by its EXIF orientation."""
    try:
        # Decoding from memory works for any path; imread fails on non-ASCII ones on Windows.
        image = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except cv2.error:
        image = None
    if image is None:
        raise InputError(
            f"{path}: not a readable image. It is empty, damaged, or too large: the limit is "
            f"{MAX_PIXELS:,} pixels, except for TIFFs with the `geo` extra."
        )
    return as_bgr8(image)


def as_bgr8(image: np.ndarray) -> np.ndarray:
    """Grey, BGR or BGRA pixels of any depth, as BGR uint8."""
    channels = image.shape[2] if image.ndim == 3 else 1
    if image.ndim not in (2, 3) or channels not in (1, 3, 4) or image.size == 0:
        raise InputError(f"an image must be [H, W] or [H, W, 1, 3 or 4]; got {list(image.shape)}")
    if channels == 4:
        image = image[..., :3]
    if image.dtype != np.uint8:
        image = to_8_bits(image, white_level(image))
    return cv2.cvtColor(image, cv2.COLOR_GRAY2BGR) if channels == 1 else image


def white_level(image: np.ndarray) -> float:
    """The value that means white. Sensors of 10 to 14 bits are saved in 16-bit files."""
    brightest = float(np.nanmax(image))
    if image.dtype.kind in "fb" and brightest <= 1:
        return 1.0
    return next((2**bits - 1 for bits in _SENSOR_BITS if brightest < 2**bits), brightest)


def to_8_bits(image: np.ndarray, white: float) -> np.ndarray:
    scaled = np.nan_to_num(image.astype(np.float32) * (255 / white), copy=False)
    return np.clip(scaled + 0.5, 0, 255).astype(np.uint8)


def encode_image(image: np.ndarray, suffix: str = ".jpg") -> bytes:
    return cv2.imencode(suffix, image)[1].tobytes()


def write_image(path: Path, image: np.ndarray) -> None:
    if path.suffix.lower() not in IMAGE_SUFFIXES:
        raise InputError(f"{path}: a picture's name must end in .jpg, .png or another image suffix")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_image(image, path.suffix))
