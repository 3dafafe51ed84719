"""Time and peak memory on a 20,000 x 20,000 GeoTIFF: `satellite.py DEPLOYED_FOLDER PHOTO`.

The scene is PHOTO, repeated. Needs the `geo` extra.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import rasterio

from mmdet_smallobj.edge.images import read_image

SIDE = 20_000


def write_scene(path: Path, photo: np.ndarray) -> None:
    band = np.tile(photo[:1000, :, ::-1].transpose(2, 0, 1), SIDE // photo.shape[1] + 1)[..., :SIDE]
    place = {"crs": "EPSG:32635", "transform": rasterio.Affine(0.1, 0, 5e5, 0, -0.1, 6e6)}
    with (
        rasterio.Env(GDAL_CACHEMAX=2**26),
        rasterio.open(path, "w", "GTiff", SIDE, SIDE, 3, dtype="uint8", **place) as file,
    ):
        for top in range(0, SIDE, band.shape[1]):
            bottom = min(top + band.shape[1], SIDE)
            file.write(band[:, : bottom - top], window=((top, bottom), (0, SIDE)))


def main(folder: str, photo: str) -> None:
    with TemporaryDirectory() as scratch:
        scene, found = Path(scratch, "scene.tif"), Path(scratch, "objects.geojson")
        write_scene(scene, read_image(Path(photo)))
        command = ["-m", "mmdet_smallobj", "detect", folder, str(scene), "--geojson", str(found)]
        began = time.perf_counter()
        process = subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
        peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        count = len(json.loads(found.read_text())["features"])
        print(f"{count} objects in {time.perf_counter() - began:.0f} s, with at most {peak:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
