"""The `detect` command, for `smallobj` and `detect.pyz` alike."""

from __future__ import annotations

import sys
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import groupby
from pathlib import Path
from typing import Any

from mmdet_smallobj.edge.detector import EdgeDetector
from mmdet_smallobj.edge.outputs import PictureWriter, geojson_features, json_line
from mmdet_smallobj.edge.prefetch import read_ahead
from mmdet_smallobj.edge.rasters import Raster
from mmdet_smallobj.edge.sources import (
    Frame,
    OnFailure,
    Source,
    find_sources,
    read_frames,
    shown_name,
)
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import write_json
from mmdet_smallobj.geometry.detections import Detections


def detect(detector: EdgeDetector, args: Namespace) -> None:
    sources = find_sources(args.sources, args.out_dir)
    pictures = PictureWriter(args.out_dir) if args.out_dir else None
    written = [args.json, args.geojson, *(pictures.path_of(s) for s in sources if pictures)]
    _protect_sources(sources, [path for path in written if path])
    if sys.stderr.isatty():
        detector.pipeline.on_tile = _draw_tile_progress
    failures: list[InputError] = []

    def report(error: InputError) -> None:
        failures.append(error)
        print(f"skipped {error}", file=sys.stderr)

    usable = list(_with_coordinates(sources, report)) if args.geojson else sources
    if not usable:
        raise InputError("--geojson needs a GeoTIFF with a coordinate system")
    features: list[dict[str, Any]] = []
    frames = objects = 0
    began = time.perf_counter()
    with ExitStack() as stack:
        lines = sys.stdout
        if pictures:
            stack.enter_context(closing(pictures))
        for frame, found in _results(detector, usable, args, report):
            if args.json and not frames:  # so that a camera that never opens erases no results
                args.json.parent.mkdir(parents=True, exist_ok=True)
                lines = stack.enter_context(args.json.open("w", encoding="utf-8"))
            print(json_line(frame, found), file=lines, flush=True)
            if pictures:
                pictures.write(frame, found)
            if args.geojson:
                features += geojson_features(frame, found)
            frames, objects = frames + 1, objects + len(found)
    if args.geojson:
        write_json(args.geojson, {"type": "FeatureCollection", "features": features})
    seconds = time.perf_counter() - began
    print(f"{objects} object(s) in {frames} frame(s), {seconds:.1f} s", file=sys.stderr)
    if failures:
        raise InputError(f"{len(failures)} of {len(sources)} source(s) could not be read")


def _with_coordinates(sources: Sequence[Source], report: OnFailure) -> Iterator[Source]:
    """A scene's folder often holds a preview too, which must not cost the other files' results."""
    for source in sources:
        try:
            if source.kind != "image":
                raise InputError(f"{shown_name(source)}: not a GeoTIFF")
            Raster(Path(source.location)).require_coordinates()
        except InputError as error:
            report(error)
        else:
            yield source


def _results(
    detector: EdgeDetector, sources: Sequence[Source], args: Namespace, report: OnFailure
) -> Iterator[tuple[Frame, Detections]]:
    pipeline = detector.pipeline
    if len(sources) == 1 and sources[0].kind == "image":
        for frame in read_frames(sources, report):
            yield frame, pipeline.detect(frame.image, args.score)
        return
    for live, group in groupby(sources, key=lambda source: source.kind == "live"):
        frames = read_frames(list(group), report, args.max_frames)
        # A camera's frames are not queued: each inference takes the newest.
        ahead = read_ahead(frames, depth=1 if live else 2, drop_stale=live)
        many = not live or detector.spec.tiling is not None
        yield from pipeline.stream(((frame, frame.image) for frame in ahead), args.score, many)


def _protect_sources(sources: Sequence[Source], outputs: Sequence[Path]) -> None:
    inputs = {Path(source.location).resolve() for source in sources if source.kind != "live"}
    for output in outputs:
        if output.resolve() in inputs:
            raise InputError(f"{output} is a source, and would be overwritten; write elsewhere")


def _draw_tile_progress(done: int, total: int) -> None:
    if total >= 100:
        bar = "#" * (30 * done // total)
        print(f"\r[{bar:30}] {done}/{total} tiles", end="\n" * (done == total), file=sys.stderr)
