"""The `benchmark` command: latency by stage, as in the AELNet paper's Table 5."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from mmdet_smallobj.edge.detector import EdgeDetector
from mmdet_smallobj.edge.drawing import draw_detections
from mmdet_smallobj.edge.images import write_image
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.prefetch import read_ahead
from mmdet_smallobj.edge.sources import Frame, Source, find_sources, read_frames
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import write_json

STAGES = ("decode", "preprocess", "inference", "postprocess", "render")
_WARM_UP = 3


def benchmark(detector: EdgeDetector, args: Namespace) -> None:
    with TemporaryDirectory() as folder:
        source = args.source or _generated_picture(Path(folder))
        figures = measure(detector.pipeline, source, args.frames)
    for stage, milliseconds in figures["latency_ms"].items():
        print(f"{stage:12}{milliseconds:9.2f} ms")
    print(f"{figures['fps']:.1f} FPS, one frame at a time through all five stages")
    print(f"{figures['stream_fps']:.1f} FPS with frames overlapped, and no drawing")
    if args.json:
        write_json(args.json, figures)


def measure(
    pipeline: Pipeline, source: str, count: int, stream_count: int | None = None
) -> dict[str, Any]:
    stream_count = stream_count or count
    sources = find_sources([source])[:count]
    frames = _endless(sources)
    timings = [_time_stages(pipeline, frames) for _ in range(_WARM_UP + count)][_WARM_UP:]
    latency = {stage: median(timing[stage] for timing in timings) * 1000 for stage in STAGES}
    warm_up = islice(frames, max(_WARM_UP, len(sources)))  # each image's shape must be compiled
    list(pipeline.stream((None, frame.image) for frame in warm_up))
    began = time.perf_counter()
    for _ in pipeline.stream(
        (None, frame.image) for frame in read_ahead(islice(frames, stream_count))
    ):
        pass
    return {
        "device": getattr(pipeline.backend, "device", "PyTorch"),
        "precision": getattr(pipeline.backend, "precision", None),
        "frames": count,
        "latency_ms": latency,
        "fps": 1000 / sum(latency.values()),
        "stream_fps": stream_count / (time.perf_counter() - began),
    }


def _time_stages(pipeline: Pipeline, frames: Iterator[Frame]) -> dict[str, float]:
    seconds = dict.fromkeys(STAGES, 0.0)

    @contextmanager
    def timing(stage: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        seconds[stage] += time.perf_counter() - began

    with timing("decode"):
        image = next(frames).image[:, :]
    image_wh = image.shape[1], image.shape[0]
    with timing("inference"):  # of the coarse pass, if there is one
        views, found = pipeline.views_worth_running(image, many=False), []
    for view in views:
        pipeline.backend.open(False, view.input_wh)
        with timing("preprocess"):
            pixels = view.render(image)
        with timing("inference"):
            outputs = pipeline.backend.finish(pipeline.backend.start(pixels))
        with timing("postprocess"):
            found.append(pipeline.boxes_of(outputs, view, pipeline.spec.score))
    with timing("postprocess"):
        joined = pipeline.join(found, views, image_wh)
    with timing("render"):
        draw_detections(image, joined)
    return seconds


def _endless(sources: Sequence[Source]) -> Iterator[Frame]:
    def fail(error: InputError) -> None:
        raise error

    for source in cycle(sources):
        yield from read_frames([source], fail)


def _generated_picture(folder: Path) -> str:
    blotches = np.random.default_rng(0).integers(0, 256, (45, 80, 3), np.uint8)
    write_image(folder / "generated.jpg", cv2.resize(blotches, (1280, 720)))
    return str(folder / "generated.jpg")
