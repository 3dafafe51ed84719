"""Frames from images, folders, videos, streams and cameras."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import Any

import cv2

from mmdet_smallobj.edge.images import IMAGE_SUFFIXES
from mmdet_smallobj.edge.rasters import open_image
from mmdet_smallobj.errors import InputError

VIDEO_SUFFIXES = frozenset(".mp4 .m4v .mov .avi .mkv .webm .mpg .mpeg .ts .wmv .h264".split())
OnFailure = Callable[[InputError], None]


@dataclass(frozen=True)
class Source:
    """`kind` is "image", "video" or "live". `stem` names its output, and no other source's."""

    location: str
    kind: str
    stem: str


@dataclass
class Frame:
    source: Source
    index: int
    image: Any
    rate: float = 0.0  # a video's frames a second


def find_sources(names: Sequence[str], skipped_folder: Path | None = None) -> list[Source]:
    """Folders are searched at any depth, except for hidden ones and `skipped_folder`."""
    sources, taken = [], set()
    for name in names:
        for location, kind, stem in _expand(name, skipped_folder):
            numbered = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
            stem = next(option for option in numbered if option.casefold() not in taken)
            taken.add(stem.casefold())
            sources.append(Source(location, kind, stem))
    return sources


def _expand(name: str, skipped_folder: Path | None) -> list[tuple[str, str, str]]:
    path = Path(name)
    if path.is_file():
        return [(name, _kind(path), path.stem)]
    if path.is_dir():
        skipped = skipped_folder and skipped_folder.resolve()
        files = []
        for folder, subfolders, names in os.walk(path):
            subfolders[:] = sorted(
                sub
                for sub in subfolders
                if sub[0] != "." and Path(folder, sub).resolve() != skipped
            )
            files += [Path(folder, file) for file in sorted(names) if file[0] != "."]
        media = [file for file in files if file.suffix.lower() in IMAGE_SUFFIXES | VIDEO_SUFFIXES]
        if not media:
            raise InputError(f"{name}: holds no images or videos")
        return [(str(f), _kind(f), f.relative_to(path).with_suffix("").as_posix()) for f in media]
    if name.isdigit() or name.startswith("/dev/video") or "://" in name:
        return [(name, "live", "stream" if "://" in name else f"camera_{path.name}")]
    raise InputError(f"{name}: no such file or folder")


def _kind(file: Path) -> str:
    return "video" if file.suffix.lower() in VIDEO_SUFFIXES else "image"


def shown_name(source: Source) -> str:
    """The location, without the password that a stream's URL may hold."""
    scheme, separator, rest = source.location.partition("://")
    if source.kind != "live" or not separator:
        return source.location
    return f"{scheme}://{rest.partition('?')[0].rpartition('@')[2]}"


def read_frames(
    sources: Sequence[Source],
    on_failure: OnFailure,
    max_frames: int | None = None,
) -> Iterator[Frame]:
    """A source that cannot be read is handed to `on_failure`, and the rest go on."""
    for source in sources:
        try:
            if source.kind == "image":
                yield Frame(source, 0, open_image(Path(source.location)))
            else:
                yield from islice(_capture(source), max_frames)
        except InputError as error:
            on_failure(error)


def _capture(source: Source) -> Iterator[Frame]:
    location = source.location
    capture = cv2.VideoCapture(int(location) if location.isdigit() else location)
    try:
        rate = capture.get(cv2.CAP_PROP_FPS)
        for index in count():
            grabbed, image = capture.read()
            if not grabbed and index == 0:
                raise InputError(f"{shown_name(source)}: not a readable video or camera")
            if not grabbed:
                return
            yield Frame(source, index, image, rate)
    finally:
        capture.release()
