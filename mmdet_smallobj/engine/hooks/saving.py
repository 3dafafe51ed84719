"""When `last.pth` and `best.pth` are written, and when a run must stop."""

import math
import signal
import threading
import time
from typing import Any

from mmengine.hooks import Hook
from mmyolo.registry import HOOKS

from mmdet_smallobj.errors import InputError


@HOOKS.register_module()
class SaveHook(Hook):
    """Saves every `seconds`, at each validation, and on Ctrl-C or SIGTERM, between two steps."""

    priority = "VERY_LOW"

    def __init__(self, seconds: float = 120) -> None:
        self.seconds = seconds
        self._handlers: dict[signal.Signals, Any] = {}

    def before_train(self, runner: Any) -> None:
        self._saved_at = time.monotonic()

        def stop_after_this_step(number: int, frame: object) -> None:
            runner.train_loop.stop_requested = True
            self._restore_signals()  # so that a second Ctrl-C stops at once

        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                self._handlers[number] = signal.signal(number, stop_after_this_step)

    def after_train_iter(
        self, runner: Any, batch_idx: int, data_batch: Any = None, outputs: Any = None
    ) -> None:
        if not math.isfinite(loss := outputs["loss"].item()):
            raise InputError(
                f"the loss became {loss} at step {runner.iter + 1}, so training stopped. Any "
                f"checkpoints in {runner.work_dir} are from before that. Try a lower base_lr, or "
                "precision=float32, with --cfg-options."
            )

    def between_steps(self, runner: Any) -> None:
        if time.monotonic() - self._saved_at >= self.seconds:
            self._save_last(runner)

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        runner.score = metrics.get("best_threshold", runner.score)
        # With no val images, or no gain to tell them apart, the later weights are the better guess.
        score = metrics.get("mAP50", 0.0)
        runner.best_map50 = max(runner.best_map50, score)
        self._save_last(runner)  # first, so that a folder with any weights can be resumed
        if score == runner.best_map50:
            runner.save_checkpoint(runner.work_dir, "best.pth", save_optimizer=False)

    def after_train(self, runner: Any) -> None:
        self._restore_signals()
        if runner.train_loop.progress < 1:
            self._save_last(runner)

    def _save_last(self, runner: Any) -> None:
        runner.save_checkpoint(runner.work_dir, "last.pth")
        self._saved_at = time.monotonic()

    def _restore_signals(self) -> None:
        while self._handlers:
            signal.signal(*self._handlers.popitem())
