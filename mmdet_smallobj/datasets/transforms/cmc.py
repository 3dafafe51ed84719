"""CMC, consistent mixed cropping (AELNet, section 3.4 and Figure 9c).

The paper pastes small objects onto backgrounds that suit their class, but gives no way to choose
them. Here a place suits when its colour and texture, inside the box and around it, resemble
what surrounded a real object of that class.
"""

from typing import Any

import cv2
import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.structures.bbox import HorizontalBoxes
from mmyolo.registry import TRANSFORMS

from mmdet_smallobj.datasets.transforms.object_bank import Cutout, build_bank
from mmdet_smallobj.datasets.transforms.surroundings import Surroundings
from mmdet_smallobj.geometry.boxes import intersections

_PLACES, _TRIES_A_PASTE = 48, 2
_MAX_PADDING = 0.05


@TRANSFORMS.register_module()
class ConsistentMixedCropping(BaseTransform):
    """Goes after `ComposeScene` and before any colour jitter. Needs boxes only; uses polygons.

    Args:
        max_pastes: For each sample. Fewer are made where no place suits; 0 turns CMC off.
        placement: "consistent", or "random" for comparison.
        max_side: The longest side of an object that counts as small, in input pixels.
        max_objects: The bank's size. With the defaults it holds under 45 MB.
        max_distance: How unlike the ground that an object came from its new place may be.
        overhead: Also flip vertically and turn by right angles.
    """

    def __init__(
        self,
        max_pastes: int = 3,
        placement: str = "consistent",
        scale_range: tuple[float, float] = (0.75, 1.25),
        max_side: int = 96,
        max_objects: int = 1000,
        max_distance: float = 1.2,
        overhead: bool = False,
    ) -> None:
        if placement not in ("consistent", "random"):
            raise ValueError(f"placement must be 'consistent' or 'random', not {placement!r}")
        self.max_pastes, self.placement, self.scale_range = max_pastes, placement, scale_range
        self.max_side, self.max_objects, self.max_distance = max_side, max_objects, max_distance
        self.overhead = overhead
        self.bank: dict[int, list[Cutout]] | None = None

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        if not self.max_pastes:
            return results
        if self.bank is None:
            self.bank = build_bank(results["dataset"], self.max_side, self.max_objects)
        boxes, labels = self.paste(results["img"], results["gt_bboxes"].numpy(), results["rng"])
        results["gt_bboxes"] = HorizontalBoxes(torch.from_numpy(boxes))
        results["gt_bboxes_labels"] = np.concatenate([results["gt_bboxes_labels"], labels])
        results["gt_ignore_flags"] = np.pad(results["gt_ignore_flags"], (0, len(labels)))
        results["pasted"] = len(labels)
        return results

    def paste(
        self, image: np.ndarray, boxes_xyxy: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Changes `image`. Returns its boxes with the new ones last, and the new ones' labels."""
        labels: list[int] = []
        ground = Surroundings(image)
        classes = list(self.bank or ())
        for label in rng.choice(classes, self.max_pastes * _TRIES_A_PASTE) if classes else ():
            assert self.bank is not None
            box = self._paste_one(image, ground, self.bank[label], boxes_xyxy, rng)
            if box is not None:
                boxes_xyxy = np.vstack([boxes_xyxy, box])
                labels.append(label)
            if len(labels) == self.max_pastes:
                break
        return boxes_xyxy.astype(np.float32), np.array(labels, np.int64)

    def _paste_one(
        self,
        image: np.ndarray,
        ground: Surroundings,
        cutouts: list[Cutout],
        taken_xyxy: np.ndarray,
        rng: np.random.Generator,
    ) -> np.ndarray | None:
        image_wh = np.array(image.shape[1::-1])
        chosen = cutouts[rng.integers(len(cutouts))]
        centres = rng.random((_PLACES, 2)) * image_wh
        if self.placement == "consistent":
            # One object's size stands for its class's while the pair that fits best is found.
            half = np.full(2, chosen.size_wh.mean() / 2)
            ring, inside, _ = ground.describe(np.hstack([centres - half, centres + half]))
            known = np.stack([cutout.ground for cutout in cutouts])
            distances = _distance(ring[:, None], inside[:, None], known)
            chosen = cutouts[int(distances.min(axis=0).argmin())]
        pixels, size_wh = self._transformed(chosen, rng)
        patch_wh = np.array(pixels.shape[1::-1])
        corners = (centres - patch_wh / 2).astype(int)
        patches = np.hstack([corners, corners + patch_wh])
        boxes = np.tile(corners + patch_wh / 2, 2) + np.concatenate([-size_wh, size_wh]) / 2
        ring, inside, padding = ground.describe(boxes)
        free = ((corners >= 0) & (corners + patch_wh <= image_wh)).all(axis=1)
        free &= ~intersections(patches[:, None], taken_xyxy).any(axis=1) & (padding < _MAX_PADDING)
        misfit = _distance(ring, inside, chosen.ground) * (self.placement == "consistent")
        place = int(np.where(free, misfit, np.inf).argmin())
        if not free[place] or misfit[place] > self.max_distance:
            return None
        x1, y1, x2, y2 = patches[place]
        _blend(image[y1:y2, x1:x2], pixels)
        return boxes[place]

    def _transformed(
        self, cutout: Cutout, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        patch_wh = np.array(cutout.pixels.shape[1::-1])
        scaled_wh = np.maximum((patch_wh * rng.uniform(*self.scale_range)).round().astype(int), 1)
        pixels = cv2.resize(cutout.pixels, scaled_wh.tolist())
        size_wh = cutout.size_wh * scaled_wh / patch_wh
        flip_x, flip_y, turn = rng.random(3) < (0.5, 0.5 * self.overhead, 0.5 * self.overhead)
        pixels = pixels[:: -1 if flip_y else 1, :: -1 if flip_x else 1]
        return (pixels.swapaxes(0, 1), size_wh[::-1]) if turn else (pixels, size_wh)


def _distance(ring: np.ndarray, inside: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The worse of the two misfits: the place itself must be such ground, as well as its ring."""
    return np.sqrt(np.maximum(((ring - known) ** 2).mean(-1), ((inside - known) ** 2).mean(-1)))


def _blend(target: np.ndarray, pixels: np.ndarray) -> None:
    """Fades `pixels` (BGRA) in, after shifting their colours so that the seam's two sides agree."""
    colours, alpha = pixels[..., :3].astype(np.float32), pixels[..., 3:] / np.float32(255)
    seam = alpha[..., 0] < 0.9
    if seam.any():
        colours += np.clip((target[seam] - colours[seam]).mean(axis=0), -32, 32)
    target[:] = (target + alpha * (colours - target)).round().clip(0, 255)
