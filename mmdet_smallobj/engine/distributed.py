"""Joining a process group, and sharing the scoring of images among its ranks."""

import os
from collections.abc import Sequence

import torch
from mmengine import dist

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.evaluation.prediction import predict
from mmdet_smallobj.geometry.detections import Detections


def join_group(launcher: str, dist_cfg: dict[str, object] | None = None) -> None:
    if launcher == "none" or dist.is_distributed():
        return
    if launcher == "pytorch" and not torch.cuda.is_available():
        # mmengine's launchers all select a CUDA device.
        os.environ.setdefault("LOCAL_RANK", "0")
        torch.distributed.init_process_group("gloo")
    else:
        dist.init_dist(launcher, **(dist_cfg or {}))


def predict_on_all_ranks(pipeline: Pipeline, records: Sequence[Record]) -> list[Detections]:
    rank, world_size = dist.get_dist_info()
    shares = dist.all_gather_object(predict(pipeline, records[rank::world_size]))
    return [shares[index % world_size][index // world_size] for index in range(len(records))]


def is_first_rank() -> bool:
    return bool(dist.is_main_process())
