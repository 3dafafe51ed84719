"""One training run, from a config's name to its folder."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config

from mmdet_smallobj.engine.config_names import find_config
from mmdet_smallobj.engine.configs import load_config
from mmdet_smallobj.engine.distributed import is_first_rank, join_group, of_first_rank
from mmdet_smallobj.engine.resuming import continue_from, lasting_options
from mmdet_smallobj.engine.run_folders import holds_weights, numbered
from mmdet_smallobj.files import work_dirs


def train(
    config: str,
    settings: Mapping[str, Any],
    resume: str | None = None,
    started: float | None = None,
    how_to_go_on: str | None = None,
) -> Path:
    """Trains, and returns the run's folder.

    Args:
        settings: Dotted overrides of the config.
        resume: A checkpoint, or "auto" for the run's `last.pth`.
        started: The `time.time()` from which `minutes` counts.
        how_to_go_on: What to tell a user who stops the run, if not its `--resume`.
    """
    cfg = load_config(config, settings)
    cfg.given_options = lasting_options(settings)
    from mmdet_smallobj.engine.runner import SmallObjRunner

    join_group(cfg)
    if not cfg.get("work_dir"):
        cfg.work_dir = of_first_rank(is_first_rank() and str(_default_folder(config, cfg, resume)))
    path = Path(cfg.work_dir, "last.pth") if resume in (None, "auto") else Path(resume or "")
    if resume == "auto" and path.parent.is_dir() and not holds_weights(path.parent):
        print("The run ended before its first checkpoint, so it starts again.")
    elif resume:
        continue_from(path, cfg, settings)
    runner = SmallObjRunner.from_cfg(cfg)
    runner.started = started or runner.started
    runner.train()
    if runner.train_loop.stop_requested and runner.train_loop.progress < 1:
        resuming = shlex.join(["--resume", "--work-dir", cfg.work_dir])
        runner.say(f"Stopped and saved. Go on with {how_to_go_on or resuming}")
        raise KeyboardInterrupt
    runner.say(f"Wrote last.pth, best.pth, train.json and training.png in {cfg.work_dir}")
    return Path(cfg.work_dir)


def _default_folder(config: str, cfg: Config, resume: str | None) -> Path:
    if resume and resume != "auto":
        return Path(resume).parent
    roots = cfg.get("data_root") or ()
    parent = work_dirs(*([roots] if isinstance(roots, str) else roots))
    return numbered(parent / find_config(config).stem, latest=bool(resume))
