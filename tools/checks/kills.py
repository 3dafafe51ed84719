"""Kills a training run at random moments, and resumes it: `kills.py [--kills N]`.

The run saves after every step, so that many kills land in a write. It must end with exactly the
weights of a run that nothing disturbed.
"""

import argparse
import multiprocessing
import random
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mmdet_smallobj.cli import main as smallobj
from mmdet_smallobj.datasets.synthetic import write_scenes
from mmdet_smallobj.engine.checkpoints import Checkpoint

_IMAGES, _BATCH = 16, 8


def train(data: Path, folder: Path, epochs: int) -> None:
    words: list[object] = ["train", "mban_yolov5n_nwpu", "--data", data, "--no-pretrained"]
    words += ["--img-size", 64, "--batch-size", _BATCH, "--epochs", epochs, "--work-dir", folder]
    words += ["--resume"] * folder.exists()
    with redirect_stdout(None):
        sys.exit(
            smallobj([*map(str, words), "--cfg-options", "default_hooks.checkpoint.seconds=0"])
        )


def start(*arguments: object) -> Any:
    process = multiprocessing.get_context("forkserver").Process(target=train, args=arguments)
    process.start()
    return process


def step_of(folder: Path) -> int:
    path = folder / "last.pth"
    training = Checkpoint.load(path).training if path.exists() else None
    return training["loop"]["iter"] if training else 0


def saved_at(folder: Path) -> int:
    return max((path.stat().st_mtime_ns for path in folder.glob("last.pth")), default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    kills = parser.parse_args().kills
    multiprocessing.set_forkserver_preload(["mmdet_smallobj.register"])
    rng, epochs = random.Random(0), 2 * kills

    with TemporaryDirectory() as scratch:
        data, whole, killed = (Path(scratch, name) for name in ("data", "whole", "killed"))
        write_scenes(data, {"train": _IMAGES, "val": 2}, (64, 64))
        start(data, whole, epochs).join()
        for kill in range(1, kills + 1):
            before, process = saved_at(killed), start(data, killed, epochs)
            in_set_up = kill % 5 == 1
            while not in_set_up and process.is_alive() and saved_at(killed) == before:
                time.sleep(0.01)
            time.sleep(rng.uniform(0, 2 if in_set_up else 0.4))
            assert process.is_alive(), f"the run ended by itself, with status {process.exitcode}"
            process.kill()
            process.join()
            writing = ", in a write" * any(killed.glob(".*.partial"))
            print(f"kill {kill}: last.pth is at step {step_of(killed)}{writing}")
        start(data, killed, epochs).join()

        assert step_of(killed) == epochs * _IMAGES // _BATCH
        first, second = (Checkpoint.load(folder / "last.pth").weights for folder in (whole, killed))
        assert all(first[key].equal(second[key]) for key in first)
        print(f"After {kills} kills, the weights equal those of the undisturbed run.")


if __name__ == "__main__":
    main()
