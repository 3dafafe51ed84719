"""The settings that a resumed run takes over from its checkpoint, which may be a stranger's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config

from mmdet_smallobj.engine.checkpoints import Checkpoint
from mmdet_smallobj.engine.configs import override
from mmdet_smallobj.errors import InputError

_LENGTH = ("max_epochs", "minutes")
_TAKEN_OVER = ("data_root", "data_options", "img_size", "tile", "randomness")
_OF_ONE_COMMAND = ("work_dir", "launcher", "load_from", "optim_wrapper.type")
# Any other text could name a module to import or a function to call.
_PLAIN_WORDS = ("precision", "placement")


def lasting_options(settings: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """Those that a run records, as `given_options`, for when it is resumed."""
    return [
        (key, value)
        for key, value in settings.items()
        if key not in _OF_ONE_COMMAND and key.partition(".")[0] not in _TAKEN_OVER
    ]


def continue_from(path: Path, cfg: Config, settings: Mapping[str, Any]) -> None:
    """Sets `cfg` as the earlier run was set, except where `settings` say otherwise."""
    if not path.is_file():
        raise InputError(f"{path}: no checkpoint to resume; start the run without --resume")
    earlier = Checkpoint.load(path).config
    options = {key: value for key, value in earlier.get("given_options", ()) if key not in settings}
    if text := [k for k, value in options.items() if k not in _PLAIN_WORDS and _has_text(value)]:
        wanted = " ".join(f"{key}={options[key]!r}" for key in text)
        raise InputError(f"{path} was trained with --cfg-options {wanted}; repeat that to resume")
    override(cfg, options)
    override(cfg, {key: earlier[key] for key in _TAKEN_OVER})
    override(cfg, {f"train_cfg.{key}": earlier["train_cfg"][key] for key in _LENGTH})
    override(cfg, {"base_lr": float(earlier["optim_wrapper"]["optimizer"]["lr"])})
    override(cfg, {**settings, "resume": True, "load_from": str(path)})
    cfg.given_options = lasting_options({**options, **settings})


def _has_text(value: Any) -> bool:
    if isinstance(value, Mapping):
        value = list(value.values())
    return any(map(_has_text, value)) if isinstance(value, list | tuple) else isinstance(value, str)
