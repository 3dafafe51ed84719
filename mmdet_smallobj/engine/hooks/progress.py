"""What the user sees of a run: the progress bar, `train.json` and the plot."""

import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from mmengine.dist import master_only
from mmengine.hooks import Hook
from mmyolo.registry import HOOKS
from tqdm import tqdm

from mmdet_smallobj.files import write_json

_PLOT = "training.png"
_LOSS_POINTS = 100
_SECONDS_BETWEEN_LINES = 30


@HOOKS.register_module()
class ProgressHook(Hook):
    """Draws a bar with the time left; where output is not a terminal, prints a line at times."""

    priority = "LOW"

    @master_only
    def before_train(self, runner: Any) -> None:
        Path(runner.work_dir, _PLOT).unlink(missing_ok=True)  # it marks a run that has ended
        self._bar = tqdm(total=1, bar_format="{percentage:3.0f}%|{bar}| {desc}", disable=None)
        self._losses: dict[str, list[float]] = defaultdict(list)
        self._began = self._printed = time.monotonic()
        self._first_progress = self._recorded = runner.train_loop.progress

    @master_only
    def after_train_iter(
        self, runner: Any, batch_idx: int, data_batch: Any = None, outputs: Any = None
    ) -> None:
        for name, value in outputs.items():
            if "loss" in name:
                self._losses[name].append(value.item())

    @master_only
    def between_steps(self, runner: Any) -> None:
        loop, now = runner.train_loop, time.monotonic()
        done = max(loop.progress - self._first_progress, 1e-9)
        left = tqdm.format_interval((now - self._began) * (1 - loop.progress) / done)
        recent = self._losses["loss"][-20:]
        text = (
            f"{left} left, epoch {loop.epoch + 1}, loss {sum(recent) / len(recent):.3f}, "
            f"{loop.images_seen / loop.train_seconds:.1f} img/s"
        )
        self._bar.set_description_str(text, refresh=False)
        self._bar.update(loop.progress - self._bar.n)
        if self._bar.disable and now - self._printed >= _SECONDS_BETWEEN_LINES:
            self._printed = now
            runner.say(f"{loop.progress:4.0%}  {text}")
        if loop.progress >= min(self._recorded + 1 / _LOSS_POINTS, 1):
            means = {name: sum(values) / len(values) for name, values in self._losses.items()}
            runner.history["losses"].append({"step": loop.iter, **means})
            self._losses.clear()
            self._recorded = loop.progress

    @master_only
    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        if metrics:
            runner.history["val"].append({"step": runner.iter, **metrics})
            runner.say(f"{runner.train_loop.progress:4.0%}  val mAP50 {metrics['mAP50']:.3f}")
        self._write_summary(runner)

    @master_only
    def after_train(self, runner: Any) -> None:
        from mmdet_smallobj.evaluation.plots import plot_training, save

        self._bar.close()
        self._write_summary(runner)
        save(plot_training(runner.history), Path(runner.work_dir, _PLOT))

    def _write_summary(self, runner: Any) -> None:
        loop, loader = runner.train_loop, runner.train_dataloader
        scene = loader.dataset.pipeline.transforms[0]
        img_size = loader.dataset.img_size
        summary = {
            "finished": loop.progress >= 1,
            "images_seen": loop.images_seen,
            "train_seconds": loop.train_seconds,
            "total_seconds": loop.setup_seconds + loop.loop_seconds,
            "steps": loop.iter,
            "epochs": loop.iter / len(loader),
            "batch_size": loader.batch_size,
            "img_size": img_size,
            "sample_size": scene.side(img_size) if hasattr(scene, "side") else img_size,
            "best_mAP50": runner.best_map50,
            "spec": runner.spec.to_dict(),
            "decisions": runner.plan.notes,
            **runner.history,
        }
        write_json(Path(runner.work_dir) / "train.json", summary)
