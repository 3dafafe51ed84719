"""CMC, consistent mixed cropping (AELNet, section 3.4 and Figure 9c).

The paper pastes small objects onto backgrounds that suit their class, but gives no way to choose
them. Here a place suits when its colour and texture, inside the box and around it, resemble
what surrounded a real object of that class, and suit no other class better.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import cv2
import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.structures.bbox import HorizontalBoxes
from mmyolo.registry import TRANSFORMS

from mmdet_smallobj.datasets.transforms.object_bank import Bank, Cutout, build_bank
from mmdet_smallobj.datasets.transforms.surroundings import Surroundings
from mmdet_smallobj.geometry.boxes import intersections

_PLACES, _TRIES_A_PASTE = 64, 3
_BANDWIDTH, _MIN_BELIEF = 0.5, 0.5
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
        max_distance: float = 0.8,
        overhead: bool = False,
    ) -> None:
        if placement not in ("consistent", "random"):
            raise ValueError(f"placement must be 'consistent' or 'random', not {placement!r}")
        self.max_pastes, self.placement, self.scale_range = max_pastes, placement, scale_range
        self.max_side, self.max_objects, self.max_distance = max_side, max_objects, max_distance
        self.overhead = overhead
        self.bank: Bank | None = None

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
        centres = rng.random((_PLACES, 2)) * image.shape[1::-1]
        offers = self._offers(ground, centres, rng) if self.bank else ()
        for cutout, places in islice(offers, self.max_pastes * _TRIES_A_PASTE):
            box = self._paste_one(image, ground, cutout, places, boxes_xyxy, rng)
            if box is not None:
                boxes_xyxy = np.vstack([boxes_xyxy, box])
                labels.append(cutout.label)
            if len(labels) == self.max_pastes:
                break
        return boxes_xyxy.astype(np.float32), np.array(labels, np.int64)

    def _offers(
        self, ground: Surroundings, centres: np.ndarray, rng: np.random.Generator
    ) -> Iterator[tuple[Cutout, np.ndarray]]:
        """An object and the places that suit its class, again and again."""
        bank = self.bank
        assert bank is not None
        while self.placement == "random":
            members = np.flatnonzero(bank.labels == rng.choice(bank.classes))
            yield bank.cutouts[rng.choice(members)], centres
        half = bank.typical_side / 2
        ring, inside, _ = ground.describe(np.hstack([centres - half, centres + half]))
        distances = _distances(ring, inside, bank.grounds)
        # A place goes to the class that is most at home on such ground, so that one ship in a
        # dry dock does not put ships on every car park.
        affinity = np.add.reduceat(np.exp(-((distances / _BANDWIDTH) ** 2)), bank.starts, axis=1)
        belief = affinity / bank.counts
        belief /= belief.sum(axis=1, keepdims=True) + 1e-30
        # The scene has a say too: dark woods look like water, but little else around them does.
        nearby = np.exp(-((centres[:, None] - centres) ** 2).sum(axis=-1) / (4 * half) ** 2)
        belief *= np.einsum("pq,qc->pc", nearby, belief)
        clear = belief.max(axis=1) >= _MIN_BELIEF * belief.sum(axis=1)
        owners = np.where(clear, bank.classes[belief.argmax(axis=1)], -1)
        suits = (distances <= self.max_distance) & (owners[:, None] == bank.labels)
        candidates = suits.any(axis=0)
        while candidates.any():
            label = rng.choice(np.unique(bank.labels[candidates]))
            chosen = rng.choice(np.flatnonzero(candidates & (bank.labels == label)))
            yield bank.cutouts[chosen], centres[suits[:, chosen]]

    def _paste_one(
        self,
        image: np.ndarray,
        ground: Surroundings,
        cutout: Cutout,
        centres: np.ndarray,
        taken_xyxy: np.ndarray,
        rng: np.random.Generator,
    ) -> np.ndarray | None:
        """At the best of `centres` that is free, now that the object's true size is known."""
        pixels, size_wh = self._transformed(cutout, rng)
        patch_wh = np.array(pixels.shape[1::-1])
        corners = (centres - patch_wh / 2).astype(int)
        patches = np.hstack([corners, corners + patch_wh])
        boxes = np.tile(corners + patch_wh / 2, 2) + np.concatenate([-size_wh, size_wh]) / 2
        ring, inside, padding = ground.describe(boxes)
        free = ((corners >= 0) & (corners + patch_wh <= image.shape[1::-1])).all(axis=1)
        free &= ~intersections(patches[:, None], taken_xyxy).any(axis=1) & (padding < _MAX_PADDING)
        misfit = _distances(ring, inside, cutout.ground[None])[:, 0] * (self.placement != "random")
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


def _distances(ring: np.ndarray, inside: np.ndarray, known: np.ndarray) -> np.ndarray:
    """[places, known]. The worse of two: the place itself must be such ground, as must its ring."""
    places, known = np.stack([ring, inside]).astype(np.float32), known.astype(np.float32)
    # einsum, unlike a matrix product, starts no BLAS threads to compete with PyTorch's.
    squares = (places**2).sum(-1, keepdims=True) - 2 * np.einsum(
        "spf,fk->spk", places, known.T.copy()
    )
    return np.sqrt(np.maximum(squares.max(axis=0) + (known**2).sum(-1), 0) / known.shape[1])


def _blend(target: np.ndarray, pixels: np.ndarray) -> None:
    """Fades `pixels` (BGRA) in, after shifting their colours so that the seam's two sides agree."""
    colours, alpha = pixels[..., :3].astype(np.float32), pixels[..., 3:] / np.float32(255)
    seam = alpha[..., 0] < 0.9
    if seam.any():
        colours += np.clip((target[seam] - colours[seam]).mean(axis=0), -32, 32)
    target[:] = (target + alpha * (colours - target)).round().clip(0, 255)
