"""Generated coastlines with boats, cars and tanks, for the demo and for tests."""

from pathlib import Path

import cv2
import numpy as np

from mmdet_smallobj.edge.images import write_image
from mmdet_smallobj.geometry.boxes import intersections

CLASSES = ("boat", "car", "tank")
_SEA, _LAND = np.array([130, 90, 35]), np.array([75, 125, 110])
# Outlines within a unit square, drawn in order, with their colours; None is a random paint.
_HULL = [(-0.9, -0.35), (0.4, -0.35), (1, 0), (0.4, 0.35), (-0.9, 0.35)]
_CABIN = [(-0.5, -0.18), (0.1, -0.18), (0.1, 0.18), (-0.5, 0.18)]
_BODY = [(-0.8, -0.4), (0.8, -0.4), (0.8, 0.4), (-0.8, 0.4)]
_SCREEN = [(0.1, -0.33), (0.4, -0.33), (0.4, 0.33), (0.1, 0.33)]
_DISC = [(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 24)]
_PARTS = (
    ((_HULL, (240, 240, 240)), (_CABIN, (90, 110, 160))),
    ((_BODY, None), (_SCREEN, (40, 30, 30))),
    ((_DISC, (120, 120, 120)), (0.75 * np.array(_DISC), (215, 220, 220))),
)


def make_scene(
    rng: np.random.Generator, size_wh: tuple[int, int]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """An image, its boxes and their labels. Boats are on the sea, and the rest on land."""

    def noise(cells: int) -> np.ndarray:
        coarse = rng.standard_normal((cells, cells)).astype(np.float32)
        return cv2.resize(coarse, size_wh, interpolation=cv2.INTER_CUBIC)

    height = noise(3) + 0.2 * noise(9)
    land = height > np.median(height)
    ground = np.where(
        land[..., None], _LAND + 12 * noise(30)[..., None], _SEA + 3 * noise(60)[..., None]
    )
    image = (ground + rng.normal(0, 3, ground.shape)).clip(0, 255).astype(np.uint8)
    boxes = np.zeros((0, 4))
    labels: list[int] = []
    for _ in range(rng.integers(6, 14)):
        centre, radius = rng.uniform(14, np.array(size_wh) - 14), rng.uniform(7, 12)
        label = int(rng.integers(1, 3)) if land[int(centre[1]), int(centre[0])] else 0
        turn = rng.uniform(0, 2 * np.pi)
        matrix = radius * np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
        outlines = [np.array(points) @ matrix + centre for points, _ in _PARTS[label]]
        box = np.concatenate([outlines[0].min(axis=0), outlines[0].max(axis=0) + 1])
        if not intersections(box + np.array([-3, -3, 3, 3]), boxes).any():
            for outline, (_, colour) in zip(outlines, _PARTS[label], strict=True):
                paint = colour or rng.permutation([235, 40, int(rng.integers(40, 235))]).tolist()
                cv2.fillPoly(image, [(outline * 16).astype(np.int32)], paint, cv2.LINE_AA, shift=4)
            boxes, labels = np.vstack([boxes, box]), [*labels, label]
    return image, boxes, np.array(labels)


def write_scenes(
    folder: Path, counts: dict[str, int], size_wh: tuple[int, int], seed: int = 0
) -> None:
    """A YOLO data set with `counts` images in each split."""
    rng = np.random.default_rng(seed)
    for split, count in counts.items():
        (folder / "labels" / split).mkdir(parents=True, exist_ok=True)
        for number in range(count):
            image, boxes, labels = make_scene(rng, size_wh)
            write_image(folder / "images" / split / f"{split}_{number:03}.jpg", image)
            shares = np.hstack([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]])
            rows = np.column_stack([labels, shares / (size_wh * 2)])
            np.savetxt(folder / "labels" / split / f"{split}_{number:03}.txt", rows, "%g")
    splits = "".join(f"{split}: images/{split}\n" for split in counts)
    (folder / "data.yaml").write_text(f"{splits}names: [{', '.join(CLASSES)}]\n")
