"""mmengine's runner, with its config resolved against the data, and our checkpoint format."""

import copy
import logging
import time
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from mmengine.config import Config
from mmengine.dist import barrier, is_main_process, master_only
from mmengine.model import MMDistributedDataParallel, is_model_wrapper
from mmengine.runner import Runner
from mmyolo.registry import RUNNERS
from tqdm import tqdm

from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.engine import hardware
from mmdet_smallobj.engine.checkpoints import Checkpoint
from mmdet_smallobj.engine.configs import as_plain_data
from mmdet_smallobj.engine.distributed import join_group
from mmdet_smallobj.engine.hooks.mining import Scans
from mmdet_smallobj.engine.inference import has_raw_outputs
from mmdet_smallobj.engine.networks import use_channels_last
from mmdet_smallobj.engine.plan import Plan, make_plan
from mmdet_smallobj.engine.run_folders import holds_weights, training_in
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.models.cpu_kernels import use_faster_cpu_kernels


@RUNNERS.register_module()
class SmallObjRunner(Runner):
    """Configs name it as `runner_type`, so MMYOLO's own `tools/train.py` builds it too."""

    plan: Plan
    started: float
    score: float
    averaged: dict[str, torch.Tensor]
    history: dict[str, list[dict[str, float]]]
    scans: Scans
    best_map50 = 0.0
    pretrained = False

    @classmethod
    def from_cfg(cls, cfg: Config) -> "SmallObjRunner":
        started = time.time()
        cfg = copy.deepcopy(cfg)
        join_group(cfg)
        plan = make_plan(cfg)
        runner: SmallObjRunner = super().from_cfg(cfg)
        runner.plan, runner.started, runner.score = plan, started, plan.spec.score
        runner.averaged, runner.history = {}, {"losses": [], "val": []}
        runner.scans = Scans()
        return runner

    @property
    def network(self) -> Any:
        return self.model.module if is_model_wrapper(self.model) else self.model

    @property
    def spec(self) -> ModelSpec:
        coding = self.network.bbox_head.coding if has_raw_outputs(self.network) else None
        return replace(self.plan.spec, coding=coding, score=self.score)

    @master_only
    def say(self, message: str) -> None:
        tqdm.write(message)
        self.logger.info(message)

    def train(self) -> Any:
        work_dir = Path(self.work_dir)
        resumes_here = self.plan.resumed and self.plan.resumed_from == work_dir / "last.pth"
        with training_in(work_dir, self.rank):
            if (used := holds_weights(work_dir)) and not resumes_here:
                raise InputError(
                    f"{work_dir} holds another run's weights. Pass --resume, or another --work-dir."
                )
            barrier()
            if is_main_process():
                self.cfg.dump(str(Path(self.log_dir if used else work_dir, "config.py")))
            hardware.keep_freed_memory()
            for note in self.plan.notes:
                self.say(note)
            return super().train()

    def test(self) -> dict[str, float]:
        """For MMYOLO's own `tools/test.py`, which names the checkpoint as `load_from`."""
        checkpoint = Checkpoint.load(Path(self._load_from))
        self.network.load_state_dict(checkpoint.weights)
        self.plan = replace(self.plan, spec=checkpoint.spec, weights=None)
        self.plan.use_split(checkpoint.data["held_out"])
        metrics: dict[str, float] = super().test()
        self.say(", ".join(f"{name} {value:.4g}" for name, value in metrics.items()))
        return metrics

    def _log_env(self, env_cfg: Any) -> None:
        # mmengine runs compilers for their versions, and formats the config again: seconds of work.
        self.logger.info(f"PyTorch {torch.__version__}, {self.world_size} process(es)")

    def build_logger(self, *args: Any, **kwargs: Any) -> Any:
        """The full log goes to its file; the terminal gets warnings and what `say` prints."""
        logger = super().build_logger(*args, **kwargs)
        if not self.cfg.get("verbose"):
            logger.handlers[0].setLevel(logging.WARNING if is_main_process() else logging.ERROR)
        return logger

    def dump_config(self) -> None:
        """`train` does this once the folder is its own, so that a refused run replaces nothing."""

    def build_dataloader(self, dataloader: Any, *args: Any, **kwargs: Any) -> Any:
        dataset = {**dataloader["dataset"], "data": self.plan.data}
        return super().build_dataloader({**dataloader, "dataset": dataset}, *args, **kwargs)

    def wrap_model(self, model_wrapper_cfg: Any, model: Any) -> Any:
        use_channels_last(model)
        if torch.cuda.is_available():
            return super().wrap_model(model_wrapper_cfg, model)
        use_faster_cpu_kernels(model)
        if not self.distributed:
            return super().wrap_model(model_wrapper_cfg, model)
        unused = self.cfg.get("find_unused_parameters", False)
        return MMDistributedDataParallel(
            model, broadcast_buffers=False, find_unused_parameters=unused
        )

    def load_or_resume(self) -> None:
        if self.plan.resumed and (training := self.plan.resumed.training):
            rates = [group["lr"] for group in self.optim_wrapper.optimizer.param_groups]
            try:
                self.network.load_state_dict(training["weights"])
                self.optim_wrapper.load_state_dict(training["optimizer"])
            except (RuntimeError, ValueError) as error:
                raise InputError(
                    f"{self.plan.resumed_from} was trained with another config"
                ) from error
            for group, rate in zip(self.optim_wrapper.optimizer.param_groups, rates, strict=True):
                group["initial_lr"] = rate  # which a new `base_lr` may have changed
            self.train_loop.load_state_dict(training["loop"])
            torch.set_rng_state(training["random_state"])
            self.history, self.best_map50 = training["history"], training["best_map50"]
            self.pretrained, self.scans = training["pretrained"], Scans(**training.get("scans", {}))
            self.say(f"Resuming {self.plan.resumed_from} at step {self.iter}.")
        elif self.plan.weights:
            self.say(self.plan.weights.load_into(self.network, self.plan.spec.classes))
            self.pretrained, self.plan.weights = True, None

    @master_only
    def save_checkpoint(
        self, out_dir: str, filename: str, save_optimizer: bool = True, **unused: Any
    ) -> None:
        weights = self.network.state_dict()
        if not all(tensor.isfinite().all() for tensor in weights.values()):
            raise InputError(f"the weights are no longer finite; {filename} is left as it was")
        training = {
            "weights": dict(weights),
            "optimizer": self.optim_wrapper.state_dict(),
            "loop": self.train_loop.state_dict(),
            "random_state": torch.get_rng_state(),
            "history": self.history,
            "best_map50": self.best_map50,
            "pretrained": self.pretrained,
            "scans": asdict(self.scans),
        }
        data = self.plan.data
        Checkpoint(
            {**weights, **self.averaged},
            self.spec,
            as_plain_data(self.cfg.to_dict()),
            {"source": asdict(data.source), "held_out": data.held_out()},
            training if save_optimizer else None,
        ).save(Path(out_dir) / filename)
