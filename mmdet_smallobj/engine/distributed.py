"""Joining a process group, agreeing with its other ranks, and sharing the scoring of images."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, TypeVar

import torch
from mmengine import dist

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.evaluation.prediction import predict
from mmdet_smallobj.geometry.detections import Detections

Value = TypeVar("Value")
_MMENGINE_PORT = "29500"


def join_group(cfg: Mapping[str, Any]) -> None:
    """As a config's `launcher` and `env_cfg` say."""
    launcher = cfg.get("launcher", "none")
    if launcher == "none" or dist.is_distributed():
        return
    if torch.cuda.is_available() or launcher == "mpi":
        dist.init_dist(launcher, **cfg.get("env_cfg", {}).get("dist_cfg", {}))
        return
    # mmengine's launchers all select a CUDA device.
    if launcher == "slurm":
        _translate_slurm_variables()
    os.environ.setdefault("LOCAL_RANK", "0")
    torch.distributed.init_process_group("gloo")


def _translate_slurm_variables() -> None:
    ours = {"RANK": "SLURM_PROCID", "WORLD_SIZE": "SLURM_NTASKS", "LOCAL_RANK": "SLURM_LOCALID"}
    os.environ.update({name: os.environ[theirs] for name, theirs in ours.items()})
    os.environ.setdefault("MASTER_PORT", _MMENGINE_PORT)
    if "MASTER_ADDR" not in os.environ:
        listing = ["scontrol", "show", "hostnames", os.environ["SLURM_STEP_NODELIST"]]
        os.environ["MASTER_ADDR"] = subprocess.check_output(listing, text=True).split()[0]


def require_agreement(classes: Sequence[str], records: Sequence[Record], **facts: object) -> None:
    """Each machine reads its own copy of the files, and one of them may be stale."""
    if not dist.is_distributed():
        return
    names, labels = sha256(), sha256()
    for record in records:
        names.update(repr((record.name, record.split)).encode())
        labels.update(record.boxes.tobytes() + record.labels.tobytes())
    own = {"classes": classes, "images": names.digest(), "labels": labels.digest(), **facts}
    first, *others = dist.all_gather_object(own)
    for rank, other in enumerate(others, 1):
        if differing := [name for name in first if first[name] != other[name]]:
            raise InputError(
                f"ranks 0 and {rank} see different {' and '.join(differing)}. Every machine needs "
                "the same data and, to resume, the same work folder."
            )


def of_first_rank(value: Value) -> Value:
    first: Value = dist.all_gather_object(value)[0]
    return first


def predict_on_all_ranks(pipeline: Pipeline, records: Sequence[Record]) -> list[Detections]:
    rank, world_size = dist.get_dist_info()
    shares = dist.all_gather_object(predict(pipeline, records[rank::world_size]))
    return [shares[index % world_size][index // world_size] for index in range(len(records))]


def is_first_rank() -> bool:
    return bool(dist.is_main_process())
