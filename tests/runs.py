"""Reading what a training run wrote."""

import json
from pathlib import Path

import torch

from mmdet_smallobj.engine.checkpoints import Checkpoint


def summary(folder):
    return json.loads(Path(folder, "train.json").read_text())


def same_weights(first, second):
    a, b = (Checkpoint.load(Path(folder, "last.pth")).weights for folder in (first, second))
    return all(torch.equal(a[key], b[key]) for key in a)


def training_state(folder):
    return Checkpoint.load(Path(folder, "last.pth")).training
