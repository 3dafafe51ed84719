"""Satellite scenes: TIFFs that are read by windows, through the optional rasterio."""

from __future__ import annotations

import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from mmdet_smallobj.edge.images import read_image, to_8_bits, white_level
from mmdet_smallobj.errors import InputError

MAX_SCENE_PIXELS = 2**32
_READ_WHOLE_BELOW = 2**26
_CACHE_BYTES = 256 * 2**20
_OVERVIEW_SIDE = 2048


def open_image(path: Path) -> Any:
    """An array or, for a very large TIFF, a `Raster`."""
    if path.suffix.lower() in (".tif", ".tiff") and path.is_file() and find_spec("rasterio"):
        raster = Raster(path)
        if raster.shape[0] * raster.shape[1] >= _READ_WHOLE_BELOW:
            return raster
    return read_image(path)


class Raster:
    """Behaves like a BGR uint8 array for `raster[y1:y2, x1:x2]`, and reads only that window."""

    def __init__(self, path: Path) -> None:
        if not find_spec("rasterio"):
            raise InputError(f"{path}: this needs rasterio: pip install rasterio")
        import rasterio

        self.path, self._white = path, 0.0
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", rasterio.errors.NotGeoreferencedWarning)
                # Other drivers would follow a disguised file's links to further files and URLs.
                self._file = rasterio.open(path, driver="GTiff")
        except rasterio.errors.RasterioError as error:
            raise InputError(f"{path}: not a readable TIFF") from error
        self.shape = (self._file.height, self._file.width, 3)
        if self._file.height * self._file.width > MAX_SCENE_PIXELS:
            size = f"{self._file.width}x{self._file.height}"
            raise InputError(f"{path}: {size} is over the limit of {MAX_SCENE_PIXELS:,} pixels")

    def __getitem__(self, window: tuple[slice, slice]) -> np.ndarray:
        """A window larger than any tile comes back shrunk; views resize what they get."""
        rows, columns = (part.indices(side)[:2] for part, side in zip(window, self.shape))
        pixels = self._read(rows, columns)
        if pixels.dtype != np.uint8:
            # One level for the whole scene, so that a dark tile is not brightened on its own.
            whole = (0, self.shape[0]), (0, self.shape[1])
            self._white = self._white or white_level(self._read(*whole))
            pixels = to_8_bits(pixels, self._white)
        return np.ascontiguousarray(pixels)

    def _read(self, rows: tuple[int, int], columns: tuple[int, int]) -> np.ndarray:
        import rasterio

        height, width = rows[1] - rows[0], columns[1] - columns[0]
        shrink = max(1, max(height, width) // _OVERVIEW_SIDE)
        kinds = [kind.name for kind in self._file.colorinterp]
        bands = [3, 2, 1] if len(kinds) >= 3 else [1, 1, 1]
        if {"blue", "green", "red"} <= set(kinds):
            bands = [kinds.index(colour) + 1 for colour in ("blue", "green", "red")]
        shape = 3, max(1, height // shrink), max(1, width // shrink)
        try:
            with rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES):
                planes = self._file.read(bands, window=(rows, columns), out_shape=shape)
        except rasterio.errors.RasterioError as error:
            raise InputError(f"{self.path}: a damaged TIFF") from error
        if kinds[0] == "palette":
            colours = np.array(list(self._file.colormap(1).values()), np.uint8)
            return colours[planes[0], 2::-1]
        return np.moveaxis(planes, 0, -1)

    def require_coordinates(self) -> None:
        if not self._file.crs:
            raise InputError(f"{self.path}: has no coordinate system, so it cannot give GeoJSON")

    def outlines(self, boxes_xyxy: np.ndarray) -> np.ndarray:
        """[N, 5, 2]: each box as a closed ring of longitude and latitude."""
        from rasterio.warp import transform

        corners = boxes_xyxy[:, [0, 1, 0, 3, 2, 3, 2, 1, 0, 1]].reshape(-1, 2).astype(np.float64)
        a, b, c, d, e, f = self._file.transform[:6]
        east, north = (corners @ np.array([[a, d], [b, e]]) + (c, f)).T
        return np.transpose(transform(self._file.crs, "EPSG:4326", east, north)).reshape(-1, 5, 2)
