"""Where results go as they arrive: JSON Lines, pictures, video and GeoJSON."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from mmdet_smallobj.edge.drawing import draw_detections
from mmdet_smallobj.edge.images import write_image
from mmdet_smallobj.edge.rasters import Raster
from mmdet_smallobj.edge.sources import Frame, Source, shown_name
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.geometry.detections import Detections

_DEFAULT_RATE = 25.0


def json_line(frame: Frame, found: Detections) -> str:
    record = {
        "source": shown_name(frame.source),
        "frame": frame.index,
        "boxes": found.boxes.astype(float).round(2).tolist(),
        "scores": found.scores.astype(float).round(4).tolist(),
        "labels": found.names,
    }
    return json.dumps(record)


def geojson_features(frame: Frame, found: Detections) -> list[dict[str, Any]]:
    rings = Raster(Path(frame.source.location)).outlines(found.boxes).round(8).tolist()
    return [
        {
            "type": "Feature",
            "geometry": {"type": "Polygon", "coordinates": [ring]},
            "properties": {
                "label": name,
                "score": round(score, 4),
                "source": frame.source.location,
            },
        }
        for ring, name, score in zip(rings, found.names, found.scores.tolist())
    ]


class PictureWriter:
    """A JPEG for each image, and an MP4 for each video or camera."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._video: tuple[Source, Any] | None = None

    def path_of(self, source: Source) -> Path:
        return self.folder / (source.stem + (".jpg" if source.kind == "image" else ".mp4"))

    def write(self, frame: Frame, found: Detections) -> None:
        pixels = frame.image[:, :]  # of a `Raster`, an overview
        shrunk = found.with_boxes(found.boxes * (pixels.shape[1] / frame.image.shape[1]))
        picture = draw_detections(pixels, shrunk)
        if frame.source.kind == "image":
            write_image(self.path_of(frame.source), picture)
        else:
            self._video_for(frame, picture).write(picture)

    def _video_for(self, frame: Frame, picture: np.ndarray) -> Any:
        if self._video is None or self._video[0] != frame.source:
            self.close()
            path = self.path_of(frame.source)
            path.parent.mkdir(parents=True, exist_ok=True)
            rate = frame.rate if 0 < frame.rate < 1000 else _DEFAULT_RATE
            codec = cv2.VideoWriter.fourcc(*"mp4v")
            self._video = (
                frame.source,
                cv2.VideoWriter(str(path), codec, rate, picture.shape[1::-1]),
            )
            if not self._video[1].isOpened():
                raise InputError(f"{path}: cannot be written")
        return self._video[1]

    def close(self) -> None:
        if self._video:
            self._video[1].release()
            self._video = None
