"""Images in, boxes out: the one path for validation, testing, detection and the Pi."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

import numpy as np

from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.geometry.boxes import areas
from mmdet_smallobj.geometry.detections import Detections
from mmdet_smallobj.geometry.merging import merge_tiles
from mmdet_smallobj.geometry.nms import nms
from mmdet_smallobj.geometry.pairs import overlapping_pairs
from mmdet_smallobj.geometry.tiling import Tiling
from mmdet_smallobj.geometry.views import View

Tag = TypeVar("Tag")

# A barely trained network offers every cell at the score that AP asks for, and NMS is quadratic.
_FAINT_SCORE, _MOST_FAINT_CANDIDATES = 0.02, 5000
_COARSE_SHRINK, _COARSE_SCORE, _FEWEST_TILES_TO_SKIP = 3, 0.005, 5


class Backend(Protocol):
    """Something that runs the network on uint8 BGR [H, W, 3] inputs."""

    def open(self, many: bool, input_wh: tuple[int, int]) -> int:
        """Get ready for one input of that size or for many; return how many may be in flight."""

    def start(self, pixels: np.ndarray) -> Any:
        """Begin one input and return its job."""

    def finish(self, job: Any) -> Sequence[np.ndarray] | Detections:
        """Wait for raw head outputs, valid until the next `start`, or for a head's own boxes."""


@dataclass
class _Pending:
    tag: Any
    image_wh: tuple[int, int]
    views: list[View]
    found: list[Detections] = field(default_factory=list)


class Pipeline:
    """Cuts images into views, keeps the backend busy with them, and joins their boxes."""

    def __init__(self, spec: ModelSpec, backend: Backend) -> None:
        self.spec = spec
        self.backend = backend
        self.inferences = 0
        self.on_tile: Callable[[int, int], None] = lambda done, total: None

    def detect(self, image: np.ndarray, score: float | None = None) -> Detections:
        """One BGR uint8 image, with the least delay."""
        many = len(self.spec.views((image.shape[1], image.shape[0]))) > 1
        return next(self.stream([(None, image)], score, many))[1]

    def stream(
        self,
        images: Iterable[tuple[Tag, np.ndarray]],
        score: float | None = None,
        many: bool = True,
    ) -> Iterator[tuple[Tag, Detections]]:
        """Each image's tag with its boxes, in order. Tiles and frames share one queue."""
        min_score = self.spec.score if score is None else score
        in_flight: deque[tuple[_Pending, Any]] = deque()

        def collect() -> Iterator[tuple[Tag, Detections]]:
            pending, job = in_flight.popleft()
            view = pending.views[len(pending.found)]
            pending.found.append(self.boxes_of(self.backend.finish(job), view, min_score))
            self.on_tile(len(pending.found), len(pending.views))
            if len(pending.found) == len(pending.views):
                yield pending.tag, self.join(pending.found, pending.views, pending.image_wh)

        for tag, image in images:
            image_wh = image.shape[1], image.shape[0]
            pending = _Pending(tag, image_wh, self.views_worth_running(image, many))
            for view in pending.views:
                slots = self.backend.open(many, view.input_wh)
                in_flight.append((pending, self.backend.start(view.render(image))))
                self.inferences += 1
                if len(in_flight) >= slots:
                    yield from collect()
        while in_flight:
            yield from collect()

    def views_worth_running(self, image: np.ndarray, many: bool) -> list[View]:
        """With `skip_empty`, only those in which a pass at a third of the scale sees anything."""
        tiling, views = self.spec.tiling, self.spec.views((image.shape[1], image.shape[0]))
        if not (tiling and tiling.skip_empty) or len(views) < _FEWEST_TILES_TO_SKIP:
            return views
        shrunk = Tiling(tiling.scale / _COARSE_SHRINK, tiling.overlap // _COARSE_SHRINK)
        coarse = Pipeline(replace(self.spec, tiling=shrunk), self.backend)
        [(_, hints)] = coarse.stream([(None, image)], _COARSE_SCORE, many)
        self.inferences += coarse.inferences
        occupied, _ = overlapping_pairs(np.array([view.window for view in views]), hints.boxes)
        return [views[index] for index in np.unique(occupied)] or views[:1]

    def boxes_of(
        self, outputs: Sequence[np.ndarray] | Detections, view: View, min_score: float
    ) -> Detections:
        """One view's boxes, in source pixels."""
        if isinstance(outputs, Detections):
            found = outputs[outputs.scores >= min_score]
        else:
            assert self.spec.coding is not None
            found = self.spec.coding.decode(outputs, min_score)
        faint = np.flatnonzero(found.scores < _FAINT_SCORE)
        if len(faint) > _MOST_FAINT_CANDIDATES:
            dropped = faint[np.argsort(-found.scores[faint])[_MOST_FAINT_CANDIDATES:]]
            found = found[np.delete(np.arange(len(found)), dropped)]
        found = found.with_boxes(view.to_source(found.boxes))
        return nms(found[areas(found.boxes) > 0], self.spec.nms_iou)

    def join(
        self, found: list[Detections], views: list[View], image_wh: tuple[int, int]
    ) -> Detections:
        joined = merge_tiles(found, views, image_wh, self.spec.nms_iou) if views[1:] else found[0]
        return replace(joined, classes=self.spec.classes)
