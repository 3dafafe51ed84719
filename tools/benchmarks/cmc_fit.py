"""Do CMC's pastes land where their class belongs? Usage: cmc_fit.py DATA [--sheet FILE]

The judge shares nothing with CMC: a linear classifier on ImageNet ResNet-18 features, trained to
name a real object's class from its surroundings alone, with the object blanked out. It is fitted
on the train split, and judges pastes of train objects onto val images.
"""

import argparse
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import timm
import torch

from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource, Record
from mmdet_smallobj.datasets.sizes import working_scale
from mmdet_smallobj.edge.drawing import contact_sheet, draw_labels
from mmdet_smallobj.edge.images import read_image, write_image
from mmdet_smallobj.geometry.views import resize, scaled_size

SIDE, IMG_SIZE, FITTED_AN_IMAGE = 128, 640, 2


def at_working_scale(record: Record) -> tuple[np.ndarray, np.ndarray]:
    scale = working_scale(record, IMG_SIZE)
    return resize(
        read_image(record.image), scaled_size(record.size_wh, scale)
    ), record.boxes * scale


def around(image: np.ndarray, box: np.ndarray) -> np.ndarray:
    return cv2.getRectSubPix(image, (SIDE, SIDE), ((box[:2] + box[2:]) / 2).tolist())


def surroundings(image: np.ndarray, blanked: np.ndarray, box: np.ndarray) -> np.ndarray:
    """Every object is inpainted, and the middle is hidden alike for all, so size gives no hint."""
    crop = around(image, box)
    crop = cv2.inpaint(crop, around(blanked, box), 2, cv2.INPAINT_TELEA)
    crop[SIDE // 2 - 20 : SIDE // 2 + 20, SIDE // 2 - 20 : SIDE // 2 + 20] = 114
    return crop


def mask_of(image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    mask = np.zeros(image.shape[:2], np.uint8)
    for x1, y1, x2, y2 in boxes.round().astype(int):
        mask[y1:y2, x1:x2] = 255
    return mask


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--sheet", type=Path, help="draw CMC's pastes in this picture")
    args = parser.parse_args()
    from mmdet_smallobj.datasets.dataset import SmallObjDataset
    from mmdet_smallobj.datasets.transforms.cmc import ConsistentMixedCropping
    from mmdet_smallobj.datasets.transforms.object_bank import build_bank

    data = load_data(DataSource((args.data,)))
    encoder = timm.create_model("resnet18.a1_in1k", pretrained=True, num_classes=0).eval()

    @torch.no_grad()
    def features(crops: list[np.ndarray]) -> torch.Tensor:
        pixels = torch.from_numpy(np.stack(crops)[..., ::-1].copy()).permute(0, 3, 1, 2)
        return torch.cat([encoder((part / 255 - 0.45) / 0.225) for part in pixels.split(64)])

    def real_objects(records: list[Record]) -> tuple[torch.Tensor, torch.Tensor]:
        crops, labels = [], []
        for record in records:
            image, boxes = at_working_scale(record)
            small = np.flatnonzero((boxes[:, 2:] - boxes[:, :2]).max(axis=1) <= 96)
            for row in small[:FITTED_AN_IMAGE]:
                crops.append(surroundings(image, mask_of(image, boxes), boxes[row]))
                labels.append(record.labels[row])
        return features(crops), torch.tensor(labels)

    inputs, labels = real_objects(data.split("train"))
    judge = torch.nn.Linear(inputs.shape[1], len(data.classes))
    optimizer = torch.optim.AdamW(judge.parameters(), 1e-2, weight_decay=0.5)
    balance = 1 / labels.bincount(minlength=len(data.classes)).clamp(min=1)
    for _ in range(300):
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(judge(inputs), labels, balance).backward()
        optimizer.step()

    def report(name: str, inputs: torch.Tensor, labels: torch.Tensor) -> None:
        agreed = (judge(inputs).argmax(1) == labels).float().mean()
        print(f"{name:12} {len(labels):4} objects; the judge expects their class for {agreed:.0%}")

    report("real", *real_objects(data.split("val")))
    bank = build_bank(SmallObjDataset("train", [], IMG_SIZE, data=data), 96, 1000)
    for placement in ("consistent", "random"):
        cmc: Any = ConsistentMixedCropping(max_pastes=4, placement=placement, overhead=True)
        cmc.bank, rng = bank, np.random.default_rng(0)
        crops, pasted, shown = [], [], []
        for record in data.split("val"):
            clean, boxes = at_working_scale(record)
            image = clean.copy()
            all_boxes, new_labels = cmc.paste(image, boxes, rng)
            drawn = draw_labels(image, all_boxes[len(boxes) :], new_labels, data.classes)
            for box, label in zip(all_boxes[len(boxes) :], new_labels, strict=True):
                crops.append(surroundings(clean, mask_of(clean, boxes), box))
                pasted.append(label)
                shown.append(around(drawn, box))
        report(placement, features(crops), torch.tensor(pasted))
        if args.sheet and placement == "consistent":
            write_image(args.sheet, contact_sheet(shown[::3][:70], SIDE, columns=10))


if __name__ == "__main__":
    main()
