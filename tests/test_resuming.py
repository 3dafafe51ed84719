"""Nothing is lost to Ctrl-C, a full disk, a NaN or a second run. `tools/checks/kills.py` kills."""

import resource
from pathlib import Path

import psutil
import torch
from runs import same_weights, summary, training_state

from mmdet_smallobj.datasets.dataset import SmallObjDataset
from mmdet_smallobj.engine.checkpoints import Checkpoint
from mmdet_smallobj.engine.hooks.saving import SaveHook
from mmdet_smallobj.engine.run_folders import training_in

RESUME = "train", "mban_yolov5n_nwpu", "--resume", "--work-dir"


def test_an_interrupted_run_resumes_to_the_same_weights(quick, smallobj, interrupted):
    smallobj(*quick, "--epochs", 2, "--work-dir", "whole")
    interrupted(7, *quick, "--epochs", 2, "--work-dir", "parts")
    assert summary("parts")["steps"] == 8  # the step that the signal fell in is completed
    smallobj(
        "train",
        "mban_yolov5n_nwpu",
        "--resume",
        "--work-dir",
        "parts",
        "--cfg-options",
        "train_num_workers=1",
    )
    assert summary("parts")["images_seen"] == 96 and same_weights("whole", "parts")


def test_a_new_run_never_overwrites_another(quick, smallobj, refused):
    for seed in (0, 1):
        smallobj(*quick, "--epochs", 1, "--seed", seed)
    first, second = "work_dirs/mban_yolov5n_nwpu", "work_dirs/mban_yolov5n_nwpu_2"
    assert not same_weights(first, second)
    before = {file: file.read_bytes() for file in Path(first).glob("*.*") if file.is_file()}
    assert "another run's weights" in refused(*quick, "--epochs", 3, "--work-dir", first)
    assert all(file.read_bytes() == content for file, content in before.items())
    assert "image size" in refused(*quick, "--resume", "--img-size", 96)


def test_a_run_that_has_no_checkpoint_yet_keeps_its_folder(quick, smallobj, refused):
    first = Path("work_dirs/mban_yolov5n_nwpu")
    with training_in(first):
        (first / "config.py").write_text("its own")
        assert "another run is training" in refused(*quick, "--epochs", 1, "--work-dir", first)
        smallobj(*quick, "--epochs", 1)
    assert (first / "config.py").read_text() == "its own" and not list(first.glob("*.pth"))
    assert summary(f"{first}_2")["finished"] and Path(f"{first}_2/config.py").exists()


def test_a_full_disk_leaves_the_last_checkpoint_whole(quick, smallobj, refused, monkeypatch):
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)

    def save_each_step(hook, runner):
        if runner.iter == 3:
            resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, unlimited[1]))
        hook._save_last(runner)

    with monkeypatch.context() as patch:
        patch.setattr(SaveHook, "between_steps", save_each_step)
        try:
            message = refused(*quick, "--epochs", 1, "--work-dir", "run")
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
    assert "last.pth: cannot be written" in message and not list(Path("run").glob(".*.partial"))
    assert Checkpoint.load(Path("run/last.pth")).training["loop"]["iter"] == 2
    smallobj(*quick, "--resume", "--work-dir", "run")
    assert summary("run")["finished"] and summary("run")["steps"] == 6


def test_options_need_not_be_repeated_to_resume(quick, smallobj, interrupted):
    options = "--cfg-options", "base_lr=0.001", "overhead=False", "precision=float32"
    smallobj(*quick, "--epochs", 1, "--work-dir", "whole", *options)
    interrupted(1, *quick, "--epochs", 1, "--work-dir", "parts", *options)
    interrupted(3, *RESUME, "parts")
    smallobj(*RESUME, "parts")
    assert same_weights("whole", "parts")


def test_a_checkpoints_options_cannot_name_code(quick, interrupted, refused):
    interrupted(1, *quick, "--work-dir", "run")
    content = torch.load("run/last.pth", weights_only=True)
    content["meta"]["config"]["given_options"] = [("model.neck", {"type": "os.system"})]
    torch.save(content, "run/last.pth")
    assert "model.neck" in refused(*RESUME, "run")


def test_a_resumed_run_has_only_the_rest_of_its_minutes(quick, smallobj, interrupted):
    interrupted(4, *quick, "--minutes", 600, "--work-dir", "run")
    content = torch.load("run/last.pth", weights_only=True)
    content["training"]["loop"]["loop_seconds"] = 600 * 60
    torch.save(content, "run/last.pth")
    smallobj(*RESUME, "run")
    assert summary("run")["finished"] and summary("run")["steps"] == 5


def test_a_loss_that_is_not_a_number_stops_the_run(quick, refused):
    message = refused(*quick, "--work-dir", "run", "--cfg-options", "base_lr=1e30")
    assert "loss became" in message and not Path("run/last.pth").exists()


def test_a_nan_keeps_the_last_checkpoint_and_a_lower_rate_goes_on(
    quick, smallobj, interrupted, refused
):
    interrupted(1, *quick, "--epochs", 1, "--work-dir", "run")
    before = Path("run/last.pth").read_bytes()
    assert "loss became" in refused(*RESUME, "run", "--cfg-options", "base_lr=1e30")
    assert Path("run/last.pth").read_bytes() == before
    smallobj(*RESUME, "run", "--cfg-options", "base_lr=1e-5")
    groups = training_state("run")["optimizer"]["param_groups"]
    assert summary("run")["finished"] and max(group["initial_lr"] for group in groups) == 1e-5


def test_resuming_late_draws_no_sample_twice(quick, smallobj, interrupted, monkeypatch):
    interrupted(4, *quick, "--epochs", 10_000, "--work-dir", "run")
    content = torch.load("run/last.pth", weights_only=True)
    content["training"]["loop"].update(epoch=9_999, iter=9_999 * 6 + 5)
    torch.save(content, "run/last.pth")
    drawn, draw = [], SmallObjDataset.__getitem__
    monkeypatch.setattr(SmallObjDataset, "__getitem__", lambda *a: drawn.append(a) or draw(*a))
    smallobj(*RESUME, "run")
    assert summary("run")["finished"] and len(drawn) == 8


def test_workers_hold_no_more_after_many_epochs(quick, smallobj, monkeypatch):
    held = []

    def measure(hook, runner):
        workers = runner.train_dataloader._iterator._workers
        held.append([psutil.Process(worker.pid).memory_info().rss for worker in workers])

    monkeypatch.setattr(SaveHook, "after_train_epoch", measure)
    options = "train_num_workers=2", "train_cfg.val_interval=99", "widen_factor=0.0625"
    smallobj(*quick, "--epochs", 20, "--cfg-options", *options)
    assert len(held) == 20 and sum(held[-1]) - sum(held[4]) < 10 * 2**20
