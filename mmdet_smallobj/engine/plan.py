"""Resolving a config against its data and the machine. Everything derived is derived here."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.config import Config
from mmengine.dist import all_gather_object

from mmdet_smallobj.datasets.anchors import anchor_recall, cluster_anchors
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.recipe_choice import choose_recipe
from mmdet_smallobj.datasets.records import DataSource, LabelledData
from mmdet_smallobj.datasets.sizes import seen_sizes
from mmdet_smallobj.datasets.splits import HeldOut
from mmdet_smallobj.datasets.summary import describe
from mmdet_smallobj.datasets.tile_choice import choose_tiling
from mmdet_smallobj.edge.spec import MAX_INPUT_SIDE, ModelSpec
from mmdet_smallobj.engine import hardware
from mmdet_smallobj.engine.checkpoints import Checkpoint
from mmdet_smallobj.engine.configs import (
    automatic_settings,
    fill_automatic,
    nested_dicts,
    nms_iou,
    override,
    spread_shared_settings,
)
from mmdet_smallobj.engine.distributed import of_first_rank, require_agreement
from mmdet_smallobj.engine.inference import TorchBackend
from mmdet_smallobj.engine.networks import build_network
from mmdet_smallobj.engine.pretrained import StartingWeights, fetch_weights
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.models.cost import count_activations, count_macs, count_parameters

PRECISIONS = ("float32", "bfloat16", "float16")


@dataclass
class Plan:
    """What a run needs besides its config. `notes` tell the user what was decided."""

    data: LabelledData
    spec: ModelSpec
    weights: StartingWeights | None = None
    resumed: Checkpoint | None = None
    resumed_from: Path | None = None
    notes: list[str] = field(default_factory=list)

    def use_split(self, held_out: HeldOut) -> None:
        self.data = load_data(self.data.source, held_out)


def make_plan(cfg: Config) -> Plan:
    """Completes `cfg` in place. Doing so twice gives the same, so a saved config can be rerun."""
    override(cfg, {})
    check_settings(cfg)
    resumed_from = resume_path(cfg).absolute() if cfg.get("resume") else None
    resumed = Checkpoint.load(resumed_from) if resumed_from else None
    source = data_source(cfg)
    if not os.path.exists(os.path.expanduser(source.paths[0])):
        raise InputError(f"{source.paths[0]}: no such file or folder. Name the data with --data.")
    weights = fetch_weights(cfg.load_from) if cfg.get("load_from") and not resumed else None
    data = load_data(source, resumed.data["held_out"] if resumed else None)
    data.require_readable()
    if not any(len(record.object_labels) for record in data.split("train")):
        raise InputError(f"{source.paths[0]}: the train split has no labelled objects")
    resumed_step = resumed and resumed.training and resumed.training["loop"]["iter"]
    require_agreement(data.classes, data.records, checkpoints=resumed_step)
    notes = describe(data)
    cfg.data_root, cfg.num_classes = list(source.paths), len(data.classes)
    if resumed:
        spec = _continue(cfg, resumed, data)
    else:
        choice = choose_tiling(data.split("train"), cfg.img_size, cfg.tile, cfg.tile_options)
        try:
            spec = ModelSpec(
                data.classes,
                choice.input_wh,
                nms_iou(cfg),
                tiling=choice.tiling,
                trim_padding=cfg.trim_padding,
            )
        except ValueError as error:
            raise InputError(str(error)) from error
        notes += [choice.reason] if cfg.tile else []
    cfg.train_dataloader.dataset.tile_scale = spec.tiling.scale if spec.tiling else None
    if resumed:
        fill_automatic(cfg, resumed.config)
    elif automatic_settings(cfg):
        notes += _adapt_recipe(cfg, data)
    if cfg.acr and not resumed:
        notes.append(_cluster_anchors(cfg, data))
    size_network(cfg)
    notes.append(_fit_hardware(cfg))
    return Plan(data, spec, weights, resumed, resumed_from, notes)


def check_settings(cfg: Config) -> None:
    if cfg.get("runner_type") != "SmallObjRunner":
        raise InputError(
            f"{cfg.filename}: not a training config of mmdet-smallobj. Inherit from a shipped "
            "config, or train it with MMYOLO's own tools/train.py."
        )
    size, step = cfg.img_size, cfg.get("size_divisor", 32)
    if not isinstance(size, int) or size % step or not 64 <= size <= MAX_INPUT_SIDE:
        raise InputError(
            f"the image size must be a multiple of {step}, from 64 to {MAX_INPUT_SIDE}; not {size}"
        )
    positive = {
        "the number of epochs": cfg.train_cfg.max_epochs,
        "the number of minutes": cfg.train_cfg.minutes,
        "the batch size": cfg.train_dataloader.batch_size,
    }
    for name, value in positive.items():
        if value is not None and not (isinstance(value, int | float) and 0 < value < 1e9):
            raise InputError(f"{name} must be above 0, not {value}")
    if cfg.get("finest_stride", 8) not in ("auto", 4, 8):
        raise InputError(f"finest_stride must be auto, 4 or 8; not {cfg.finest_stride}")
    if cfg.precision not in ("auto", *PRECISIONS):
        raise InputError(f"precision must be auto, {', '.join(PRECISIONS)}; not {cfg.precision}")


def resume_path(cfg: Config) -> Path:
    """A config's own `load_from` names starting weights; `--resume FILE` replaces it."""
    named = cfg.get("load_from")
    return Path(named) if named and "://" not in named else Path(cfg.work_dir) / "last.pth"


def data_source(cfg: Config) -> DataSource:
    roots = [cfg.data_root] if isinstance(cfg.data_root, str) else cfg.data_root
    if not roots:
        raise InputError("this config names no data set; pass --data")
    options = dict(cfg.data_options)
    if options.get("images"):
        options["images"] = os.path.abspath(os.path.expanduser(options["images"]))
    return DataSource(tuple(os.path.abspath(os.path.expanduser(root)) for root in roots), **options)


def anchor_generator(cfg: Config) -> Any:
    """The part of the config that holds YOLO anchors, or None."""
    parts = nested_dicts(cfg.model)
    return next((part for part in parts if "YOLOAnchorGenerator" in part.get("type", "")), None)


def size_network(cfg: Config) -> None:
    fill_automatic(cfg, {})
    spread_shared_settings(cfg)
    for part in nested_dicts([cfg.test_dataloader, cfg.test_pipeline]):
        if part.get("type") == "LetterResize":
            part["scale"] = (cfg.img_size, cfg.img_size)


def _adapt_recipe(cfg: Config, data: LabelledData) -> list[str]:
    tile_scale = cfg.train_dataloader.dataset.tile_scale
    recipe = choose_recipe(data.split("train"), cfg.img_size, tile_scale)
    names = automatic_settings(cfg)
    fill_automatic(cfg, recipe.settings)
    return [f"{name} = {cfg[name]}, as {recipe.reasons[name]}." for name in names]


def _cluster_anchors(cfg: Config, data: LabelledData) -> str:
    if (generator := anchor_generator(cfg)) is None:
        raise InputError("acr = True needs a head with YOLO anchors")
    sizes = seen_sizes(data.split("train"), cfg.img_size, cfg.train_dataloader.dataset.tile_scale)
    levels, per_level = np.shape(generator.base_sizes)[:2]
    anchors = of_first_rank(cluster_anchors(sizes, levels * per_level))
    level_ranks = np.argsort(np.argsort(generator.strides))  # YOLOv3 lists its levels coarse first
    generator.base_sizes = anchors.reshape(levels, per_level, 2)[level_ranks].tolist()
    listed = " ".join(f"{width:.0f}x{height:.0f}" for width, height in anchors)
    return f"ACR anchors, which fit {anchor_recall(sizes, anchors):.1%} of the boxes: {listed}"


def _continue(cfg: Config, resumed: Checkpoint, data: LabelledData) -> ModelSpec:
    """Takes over the earlier run's decisions, and refuses a change that would undo them."""
    earlier = Config(resumed.config)
    if resumed.training is None:
        raise InputError(f"{resume_path(cfg)} holds weights only; resume from last.pth")
    if cfg.train_dataloader.batch_size is None:
        cfg.train_dataloader.batch_size = earlier.train_dataloader.batch_size
    fixed = {
        "classes": (data.classes, resumed.spec.classes),
        "image size": (cfg.img_size, earlier.img_size),
        "batch size": (cfg.train_dataloader.batch_size, earlier.train_dataloader.batch_size),
        "seed": (cfg.randomness.seed, earlier.randomness.seed),
        "tile setting": (cfg.tile, earlier.tile),
    }
    for name, (now, then) in fixed.items():
        if now != then:
            raise InputError(
                f"cannot resume {resume_path(cfg)} with the {name} {now}: it had {then}"
            )
    if (generator := anchor_generator(cfg)) and (earlier_generator := anchor_generator(earlier)):
        generator.base_sizes = earlier_generator.base_sizes
    tiling = resumed.spec.tiling  # skipping is judged again on the final weights
    return replace(resumed.spec, tiling=tiling and replace(tiling, skip_empty=False))


def _fit_hardware(cfg: Config) -> str:
    loader, wrapper = cfg.train_dataloader, cfg.optim_wrapper
    on_gpu = torch.cuda.is_available()
    if loader.batch_size is None:
        per_pixel = count_activations(build_network(cfg.model), side=320) / 320**2
        fitting = hardware.choose_batch_size(round(per_pixel * cfg.img_size**2))
        loader.batch_size = min(all_gather_object(fitting))
    if loader.num_workers is None:
        loader.num_workers = hardware.choose_workers()
    if loader.dataset.cache_mb is None:
        loader.dataset.cache_mb = hardware.choose_cache_mb(loader.num_workers)
    # With no workers, samples are made between steps, while the other cores would stand idle.
    cfg.env_cfg.mp_cfg.opencv_num_threads = 0 if loader.num_workers else hardware.usable_cores()
    loader.update(persistent_workers=loader.num_workers > 0)
    loader.sampler.batch_size = loader.batch_size
    asked_for_amp = wrapper.type == "AmpOptimWrapper"  # which is how upstream's --amp arrives
    precision = cfg.precision
    if precision == "auto" or (asked_for_amp and precision == "float32"):
        precision = hardware.fastest_precision()
    if precision == "float16" and not on_gpu:
        raise InputError("float16 training needs a GPU; use bfloat16 or float32")
    if wrapper.type in ("OptimWrapper", "AmpOptimWrapper", "BFloat16OptimWrapper"):
        wrapper.pop("loss_scale", None)
        by_precision = {"bfloat16": "BFloat16OptimWrapper", "float16": "AmpOptimWrapper"}
        wrapper.type = by_precision.get(precision, "OptimWrapper")
    device = torch.cuda.get_device_name() if on_gpu else f"{torch.get_num_threads()} CPU threads"
    return (
        f"Training on {device} in {precision}, with batches of {loader.batch_size}, "
        f"{loader.num_workers} loader workers and up to {loader.dataset.cache_mb} MB of cache."
    )


def network_cost(cfg: Config) -> dict[str, Any]:
    """The config's network as it stands, with no data."""
    check_settings(cfg)
    size_network(cfg)
    model = build_network(cfg.model).eval()
    blank = np.zeros((cfg.img_size, cfg.img_size, 3), np.uint8)
    return {
        "params": count_parameters(model),
        "gmacs": count_macs(model, lambda: TorchBackend(model).start(blank)) / 1e9,
        "img_size": cfg.img_size,
        "num_classes": cfg.num_classes,
    }
