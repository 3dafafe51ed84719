"""Augmented samples, and a layer's response (AELNet, Figures 9, 13, 14)."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from mmengine.config import Config
from mmengine.registry import DefaultScope
from mmyolo.registry import DATASETS

from mmdet_smallobj.datasets.dataset import Draw
from mmdet_smallobj.edge.drawing import class_colour, contact_sheet, draw_boxes
from mmdet_smallobj.engine.inference import Loaded, load_for_inference
from mmdet_smallobj.engine.plan import make_plan
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.geometry.views import View
from mmdet_smallobj.zoo import find_model

_RESPONSE_SIDE = 512


def sample_sheet(cfg: Config, count: int, seed: int) -> np.ndarray:
    data = make_plan(cfg).data
    unpacked = cfg.train_dataloader.dataset.pipeline[:-1]
    with DefaultScope.overwrite_default_scope("mmyolo"):
        dataset = DATASETS.build(
            {**cfg.train_dataloader.dataset, "pipeline": unpacked, "data": data}
        )
    pictures = []
    for number, record in enumerate(np.random.default_rng(seed).integers(len(dataset), size=count)):
        sample = dataset[Draw(record, (seed, number))]
        labels = sample["gt_bboxes_labels"]
        own = len(labels) - sample.get("pasted", 0)
        captions = ["+" * (i >= own) + data.classes[label] for i, label in enumerate(labels)]
        colours = [class_colour(label) for label in labels]
        draw_boxes(sample["img"], sample["gt_bboxes"].numpy(), colours, captions)
        pictures.append(sample["img"])
    return contact_sheet(pictures, max(len(pictures[0]), 320))


def response_sheet(paths: Sequence[Path], images: Sequence[np.ndarray], layer: str) -> np.ndarray:
    models = [load_for_inference(find_model(path, checkpoint=True)) for path in paths]
    cells = [
        cell for image in images for cell in (image, *(_response(m, image, layer) for m in models))
    ]
    return contact_sheet(cells, _RESPONSE_SIDE, columns=1 + len(models))


def _response(model: Loaded, image: np.ndarray, name: str) -> np.ndarray:
    """The mean magnitude over channels, as heat. Of a layer with several outputs, the first."""
    layers = dict(model.network.named_modules())
    outputs: list[Any] = []
    view = View.letterbox((image.shape[1], image.shape[0]), model.pipeline.spec.input_wh)
    pixels = view.render(image)
    if name in layers:
        with layers[name].register_forward_hook(lambda _, __, output: outputs.append(output)):
            model.pipeline.backend.start(pixels)
    first = (
        outputs[0][0]
        if outputs and isinstance(outputs[0], tuple | list)
        else next(iter(outputs), None)
    )
    if first is None or getattr(first, "ndim", 0) != 4:
        close = ", ".join(get_close_matches(name, set(layers) - {name}, n=8, cutoff=0.2))
        raise InputError(f"no layer called {name} gives a feature map. Similar names: {close}")
    strength = cv2.resize(first[0].abs().mean(0).cpu().numpy(), view.input_wh)
    (left, top), (width, height) = view.padding_xy, view.size_wh
    shown = np.s_[top : top + height, left : left + width]
    heat = (strength[shown] - strength[shown].min()) / (np.ptp(strength[shown]) + 1e-12)
    coloured = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_TURBO)
    return cv2.addWeighted(pixels[shown], 0.45, coloured, 0.55, 0)
