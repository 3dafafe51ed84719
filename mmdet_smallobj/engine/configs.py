"""Reading configs, and giving each setting one home."""

from collections.abc import Iterator, Mapping
from typing import Any

from mmengine.config import Config

from mmdet_smallobj.engine.config_names import find_config
from mmdet_smallobj.errors import InputError

# MMYOLO's configs set these variables, and users go on setting them in child configs.
_ALIASES = {
    "max_epochs": "train_cfg.max_epochs",
    "minutes": "train_cfg.minutes",
    "batch_size": "train_dataloader.batch_size",
    "train_batch_size_per_gpu": "train_dataloader.batch_size",
    "train_num_workers": "train_dataloader.num_workers",
    "base_lr": "optim_wrapper.optimizer.lr",
    "anchors": "model.bbox_head.prior_generator.base_sizes",
}
# What "auto" means for these where there is no data to choose from.
_AUTOMATIC = {
    "finest_stride": 8,
    "crop": 1.0,
    "wide_crop": 0.0,
    "overhead": False,
    "on_false_alarm": 0.0,
}
_SHARED = (
    *_AUTOMATIC,
    "num_classes",
    "img_size",
    "deepen_factor",
    "widen_factor",
    "max_pastes",
    "placement",
)


def load_config(name: str, overrides: Mapping[str, Any] | None = None) -> Config:
    """A config file is Python, and runs as such: load only those that you trust."""
    path = find_config(name)
    try:
        cfg = Config.fromfile(path)
    except Exception as error:
        raise InputError(f"{path}: not a valid config: {type(error).__name__}: {error}") from error
    override(cfg, overrides or {})
    return cfg


def override(cfg: Config, settings: Mapping[str, Any]) -> None:
    """Applies dotted settings over whatever the config's own variables say."""
    _move_aliases(cfg)
    try:
        cfg.merge_from_dict(dict(settings))
    except (KeyError, TypeError) as error:
        raise InputError(f"--cfg-options does not fit the config: {error}") from error
    _move_aliases(cfg)


def _move_aliases(cfg: Config) -> None:
    if "max_epochs" in cfg and "minutes" not in cfg:
        cfg.minutes = None
    if "anchors" in cfg:
        cfg.acr = False
    cfg.merge_from_dict({home: cfg.pop(alias) for alias, home in _ALIASES.items() if alias in cfg})
    if "img_scale" in cfg:
        width, height = cfg.pop("img_scale")
        if width != height:
            raise InputError(f"img_scale must be square, not {width}x{height}; or set img_size")
        cfg.img_size = width


def automatic_settings(cfg: Config) -> list[str]:
    return [name for name in _AUTOMATIC if cfg.get(name) == "auto"]


def fill_automatic(cfg: Config, chosen: Mapping[str, Any]) -> None:
    """Replaces each "auto" setting by its value in `chosen`."""
    names = automatic_settings(cfg)
    cfg.merge_from_dict({name: chosen.get(name, _AUTOMATIC[name]) for name in names})


def spread_shared_settings(cfg: Config) -> None:
    """Gives each shared top-level setting to every part that has a key of its name."""
    shared = {key: cfg[key] for key in _SHARED if key in cfg}
    for section in cfg.values():
        for part in nested_dicts(section):
            part.update({key: value for key, value in shared.items() if key in part})


def nested_dicts(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list | tuple):
        for child in node:
            yield from nested_dicts(child)


def as_plain_data(node: Any) -> Any:
    """Dicts, lists, tuples, numbers and text only."""
    if isinstance(node, Mapping):
        return {key: as_plain_data(value) for key, value in node.items()}
    if isinstance(node, list | tuple):
        items = [as_plain_data(item) for item in node]
        return items if isinstance(node, list) else tuple(items)
    if node is None or type(node) in (bool, int, float, str):
        return node
    return node.tolist() if hasattr(node, "tolist") else getattr(node, "__name__", str(node))


def nms_iou(cfg: Config) -> float:
    test_cfg = cfg.model.test_cfg
    return float(test_cfg.get("rcnn", test_cfg).nms.iou_threshold)
