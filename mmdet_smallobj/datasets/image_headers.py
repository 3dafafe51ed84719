"""An image's size and soundness, found without decoding it wherever that is possible."""

import os
import warnings
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import Image

from mmdet_smallobj import MAX_PIXELS

_ORIENTATION_TAG = 0x0112
_END_MARKS = {"JPEG": b"\xff\xd9", "MPO": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "PPM", "JPEG2000")


class Header(NamedTuple):
    size_wh: tuple[int, int]  # upright
    orientation: int
    file_bytes: int


def read_header(path: Path) -> Header:
    """Raises ValueError, with the cause, for an image that training could not read."""
    try:
        with path.open("rb") as stream, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about size, which is checked below, and odd EXIF
            return _read(stream)
    except Image.UnidentifiedImageError as error:
        raise ValueError("not a readable image") from error
    except Image.DecompressionBombError as error:
        raise ValueError(f"over the limit of {MAX_PIXELS:,} pixels") from error
    except (OSError, SyntaxError) as error:
        raise ValueError(f"not a readable image: {error}") from error


def _read(stream: BinaryIO) -> Header:
    file_bytes = stream.seek(0, os.SEEK_END)
    stream.seek(max(0, file_bytes - 8))
    tail = stream.read()
    image = Image.open(stream, formats=_FORMATS)
    width, height = image.size
    if width * height > MAX_PIXELS:
        raise ValueError(f"{width}x{height} is over the limit of {MAX_PIXELS:,} pixels")
    # Pillow gives a TIFF's size upright already, and decodes a whole PNG to look for EXIF.
    orientation = image.getexif().get(_ORIENTATION_TAG, 1) if "exif" in image.info else 1
    if not tail.endswith(_END_MARKS.get(image.format or "", b"")):
        image.load()  # either cut short, or followed by a camera's extra data
    elif image.format == "PNG":
        Image.open(stream, formats=_FORMATS).verify()
    turned = orientation in (5, 6, 7, 8)
    return Header((height, width) if turned else (width, height), orientation, file_bytes)
