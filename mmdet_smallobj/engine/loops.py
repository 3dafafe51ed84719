"""mmengine's loops, with a run length that may be a time, and scoring on whole images."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from mmengine.dist import all_gather_object, broadcast
from mmengine.runner import BaseLoop, EpochBasedTrainLoop
from mmyolo.registry import LOOPS

from mmdet_smallobj.datasets.records import sample_of
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.engine.distributed import of_first_rank, predict_on_all_ranks
from mmdet_smallobj.engine.inference import TorchBackend
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.skipping import Trial, can_judge_skipping

_VALIDATIONS = 10
# Shares of `minutes`: for the validations along the way, and for any single one.
_MAX_VALIDATION_SHARE, _MAX_SINGLE_SHARE = 0.04, 0.1
_FEWEST_VAL_IMAGES, _STEPS_TIMED = 8, 3
_INFERENCE_TO_TRAINING = 0.5  # for the same pixels
_SAVED: tuple[str, ...] = (
    "_epoch",
    "_iter",
    "batch_in_epoch",
    "progress",
    "images_seen",
    "train_seconds",
)
_SAVED += ("setup_seconds", "loop_seconds", "validation_seconds", "validated_at", "val_images")


@LOOPS.register_module()
class BudgetedTrainLoop(EpochBasedTrainLoop):
    """Runs until `progress` reaches 1. Schedules follow `progress`, so they fit any length.

    Args:
        minutes: A time for the whole command, set-up and validation included. It overrides
            `max_epochs`.
        val_interval: In epochs. None validates at each tenth of the run, or more rarely where
            that would use much of `minutes`.
    """

    _epoch: int
    stop_training: bool

    def __init__(
        self,
        runner: Any,
        dataloader: Any,
        max_epochs: int,
        minutes: float | None = None,
        val_interval: int | None = None,
    ) -> None:
        super().__init__(runner, dataloader, max_epochs)
        self.minutes, self.val_interval = minutes, val_interval
        self.batch_in_epoch, self.progress = 0, 0.0
        self.images_seen, self.train_seconds = 0, 0.0
        self.setup_seconds = self.loop_seconds = self.validation_seconds = self.validated_at = 0.0
        self.val_images: int | None = None
        self.stop_requested = self._validation_due = False

    def state_dict(self) -> dict[str, Any]:
        return {name.lstrip("_"): getattr(self, name) for name in _SAVED}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for name in _SAVED:
            setattr(self, name, state[name.lstrip("_")])

    def run(self) -> Any:
        self.setup_seconds += time.time() - self.runner.started
        self._loop_began = time.monotonic() - self.loop_seconds
        self._advance()
        self.runner.call_hook("before_train")
        while not self._over:
            self.run_epoch()
        if self.progress >= 1:
            self._validate()
        self.runner.call_hook("after_train")
        return self.runner.model

    @property
    def _over(self) -> bool:
        return self.progress >= 1 or self.stop_training

    def run_epoch(self) -> None:
        self.runner.call_hook("before_train_epoch")
        self.runner.model.train()
        sampler, batch_size = self.dataloader.sampler, self.dataloader.batch_size
        sampler.set_epoch(self._epoch)
        sampler.skipped, sampler.progress_at = self.batch_in_epoch * batch_size, self._progress_at
        step_began = time.monotonic()
        for batch in self.dataloader:
            self.run_iter(self.batch_in_epoch, batch)
            self.train_seconds += time.monotonic() - step_began
            self.images_seen += batch_size * self.runner.world_size
            self.batch_in_epoch += 1
            if self.minutes and self._iter <= _STEPS_TIMED and not self.validated_at:
                step_seconds = time.monotonic() - step_began
                self._fit_validation(
                    step_seconds / sum(image[0].numel() for image in batch["inputs"])
                )
            self._advance()
            if self._validation_due and not self._over:
                self._validate()
            self.runner.call_hook("between_steps")
            if self._over:
                break
            step_began = time.monotonic()
        if self.batch_in_epoch >= len(self.dataloader):
            self.runner.call_hook("after_train_epoch")
            self._epoch, self.batch_in_epoch = self._epoch + 1, 0

    def _progress_at(self, step: int) -> float:
        """Workers draw ahead, so a run of epochs counts by the step that a sample is for."""
        return self.progress if self.minutes else step / self._max_iters

    def _fit_validation(self, seconds_a_pixel: float) -> None:
        """Predicts what validation will cost, and takes fewer images if that is too much.

        The first steps are the slowest, so each replaces the guess from the one before.
        """
        assert self.minutes
        spec, records = self.runner.spec, self.runner.val_dataloader.dataset.records
        views = sum(len(spec.views(record.size_wh)) for record in records)
        pixels = views * spec.input_wh[0] * spec.input_wh[1] / self.runner.world_size
        seconds = of_first_rank(pixels * seconds_a_pixel * _INFERENCE_TO_TRAINING)
        affordable = int(len(records) * _MAX_SINGLE_SHARE * self.minutes * 60 / (seconds + 1e-9))
        count = max(affordable, _FEWEST_VAL_IMAGES)
        self.val_images = count if count < len(records) else None
        self.validation_seconds = seconds * count / max(count, len(records))

    def _advance(self) -> None:
        """Reads the clock. Ranks follow the first, so that all of them stop at the same step."""
        self.loop_seconds = time.monotonic() - self._loop_began
        gap = 1 / _VALIDATIONS
        if self.minutes:
            budget = self.minutes * 60
            closing = self.validation_seconds * (2 if self.runner.plan.spec.tiling else 1)
            # Even a budget that set-up has used up leaves time to learn something.
            available = max(budget - self.setup_seconds - closing, budget / 2)
            progress = self.loop_seconds / available if self._iter else 0.0
            gap = max(gap, self.validation_seconds / budget / _MAX_VALIDATION_SHARE)
        else:
            progress = self._progress_at(self._iter)
            gap = max(gap, 1 / self._max_epochs)
        due = self.validated_at + gap - 1e-9 <= progress <= 1 - gap / 2
        if self.val_interval:
            due = self._iter % (self.val_interval * len(self.dataloader)) == 0
        stop = self.stop_training or self.stop_requested
        agreed = torch.tensor([progress, due, stop], dtype=torch.float64)
        broadcast(agreed)
        self.progress = min(agreed[0].item(), 1.0)
        self._validation_due, self.stop_training = bool(agreed[1]), bool(agreed[2])

    def _validate(self) -> None:
        began = time.monotonic()
        if self.val_images and not self.validated_at:
            self.runner.say(f"To fit the time, validation uses {self.val_images} of its images.")
        self.validated_at = self.progress
        self.runner.val_loop.run()
        self.runner.model.train()
        self.validation_seconds = time.monotonic() - began


@LOOPS.register_module()
class WholeImageLoop(BaseLoop):
    """Scores a split through the pipeline and the evaluator that `smallobj test` uses.

    Args:
        evaluator: Unused; the runner passes one to every loop.
    """

    def __init__(self, runner: Any, dataloader: Any, evaluator: Sequence[Any], stage: str) -> None:
        super().__init__(runner, dataloader)
        self.stage = stage

    def run(self) -> dict[str, float]:
        runner, records = self.runner, self.dataloader.dataset.records
        runner.call_hook(f"before_{self.stage}")
        runner.call_hook(f"before_{self.stage}_epoch")
        metrics = {}
        if records:
            scored, inferences = self._score(runner.spec)
            metrics = scored.voc_scores()
            del metrics["per_class"]
            is_last = self.stage == "val" and runner.train_loop.progress >= 1
            if is_last and runner.spec.tiling and can_judge_skipping(scored):
                self._try_skipping(scored, inferences)
        runner.call_hook(f"after_{self.stage}_epoch", metrics=metrics)
        runner.call_hook(f"after_{self.stage}")
        return metrics

    def _score(self, spec: ModelSpec) -> tuple[Evaluation, int]:
        records = self.dataloader.dataset.records
        if self.stage == "val" and self.runner.train_loop.val_images:
            records = sample_of(records, self.runner.train_loop.val_images)
        pipeline = Pipeline(spec, TorchBackend(self.runner.network.eval()))
        scored = Evaluation(self.runner.plan.data, records, predict_on_all_ranks(pipeline, records))
        return scored, sum(all_gather_object(pipeline.inferences))

    def _try_skipping(self, full: Evaluation, inferences: int) -> None:
        spec, plan = self.runner.spec, self.runner.plan
        tiling = replace(spec.tiling, skip_empty=True)
        skipping, fewer = self._score(replace(spec, tiling=tiling))
        trial = Trial.of(full, skipping, fewer / inferences)
        plan.spec = replace(plan.spec, tiling=replace(tiling, skip_empty=trial.pays))
        plan.notes.append(str(trial))
        self.runner.say(str(trial))
