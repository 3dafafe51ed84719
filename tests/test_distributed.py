"""Two CPU processes on loopback, through the launch scripts."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from runs import summary

TOOLS = Path(__file__).parents[1] / "tools"
WITNESS = """
import json
from pathlib import Path

from mmengine.hooks import Hook
from mmyolo.registry import HOOKS


@HOOKS.register_module()
class Witness(Hook):
    def after_train(self, runner):
        seen = {
            "anchors": runner.spec.coding.anchors,
            "split": runner.plan.data.held_out(),
            "steps": runner.iter,
            "weights": sum(p.double().abs().sum().item() for p in runner.network.parameters()),
        }
        Path(f"rank{runner.rank}.json").write_text(json.dumps(seen))
"""


@pytest.fixture
def launch():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])

    def start(script, *words, **variables):
        paths = os.pathsep.join([os.getcwd(), os.environ.get("PYTHONPATH", "")])
        env = {**os.environ, "PYTHON": sys.executable, "PYTHONPATH": paths, "PORT": port}
        return subprocess.Popen(
            [TOOLS / script, *map(str, words)],
            env={**env, "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1", **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    return start


def finish(process, succeeds=True):
    output, _ = process.communicate(timeout=300)
    assert (process.returncode == 0) == succeeds, output
    return output


def test_ranks_agree_on_anchors_split_and_when_the_minutes_end(launch, scenes):
    Path("witness.py").write_text(WITNESS)
    for kind in ("images", "labels"):  # with no splits of its own, so that each rank makes them
        shutil.copytree(scenes / kind / "train", Path("data", kind))
    Path("config.py").write_text(
        f"_base_ = {str(TOOLS.parent / 'configs/mban/mban_yolov5n_nwpu.py')!r}\n"
        "custom_imports = dict(imports=['mmdet_smallobj.register', 'witness'])\n"
        "custom_hooks = [dict(type='Witness')]\n"
    )
    options = "--no-pretrained", "--img-size", 64, "--minutes", 0.05, "--work-dir", "run"
    finish(launch("dist_train.sh", "config.py", 2, "--data", "data", *options))
    first, second = (json.loads(Path(f"rank{rank}.json").read_text()) for rank in (0, 1))
    assert first == second and all(first["split"].values())
    run = summary("run")
    assert run["finished"] and run["images_seen"] == 16 * first["steps"]
    assert run["spec"]["coding"]["anchors"] == first["anchors"]


def test_two_ranks_score_as_one_does(launch, trained, json_of):
    finish(launch("dist_test.sh", "mban_yolov5n_nwpu", trained / "last.pth", 2, "--json", "s.json"))
    shared, alone = json.loads(Path("s.json").read_text()), json_of("test", trained / "last.pth")
    for key in ("images", "mAP50", "AP", "best_f1"):
        assert shared[key] == pytest.approx(alone[key], abs=1e-4)


def test_machines_with_different_labels_refuse_to_train(launch, scenes):
    shutil.copytree(scenes, "stale")
    Path("stale/labels/train/train_000.txt").write_text("")
    machines = [
        launch(
            *("dist_train.sh", "mban_yolov5n_nwpu", 1, "--data", data, "--no-pretrained"),
            NNODES="2",
            NODE_RANK=str(rank),
        )
        for rank, data in enumerate([scenes, "stale"])
    ]
    assert all("see different labels." in finish(each, succeeds=False) for each in machines)
