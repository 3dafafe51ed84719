import json
import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from mmdet_smallobj import compat
from mmdet_smallobj.cli import main
from mmdet_smallobj.datasets.synthetic import write_scenes

compat.apply()
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    phases=[Phase.explicit, Phase.generate],  # shrinking a case that loads a network takes minutes
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))


@pytest.fixture(scope="session")
def real_data():
    if "SMALLOBJ_TEST_DATA" not in os.environ:
        pytest.skip("SMALLOBJ_TEST_DATA is not set")
    return Path(os.environ["SMALLOBJ_TEST_DATA"])


@pytest.fixture(scope="session")
def scenes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenes")
    write_scenes(folder, {"train": 48, "val": 8, "test": 8}, (160, 128))
    return folder


@pytest.fixture
def quick(scenes):
    return ["train", "mban_yolov5n_nwpu", "--data", scenes, "--no-pretrained", "--img-size", 64]


@pytest.fixture(scope="session")
def smallobj():
    def run(*words):
        assert main([str(word) for word in words]) == 0

    return run


@pytest.fixture
def refused(capsys):
    """Runs a command that must exit 2, and gives its message."""

    def run(*words):
        capsys.readouterr()
        assert main([str(word) for word in words]) == 2
        return capsys.readouterr().err

    return run


@pytest.fixture(scope="session")
def json_of(smallobj, tmp_path_factory):
    def run(*words):
        path = tmp_path_factory.mktemp("json") / "out.json"
        smallobj(*words, "--json", path)
        return json.loads(path.read_text())

    return run


@pytest.fixture(scope="session")
def trained(scenes, smallobj, tmp_path_factory):
    """A run's folder, with an MBAN-n that has learnt the generated scenes."""
    folder = tmp_path_factory.mktemp("runs") / "mban"
    smallobj(
        *("train", "mban_yolov5n_nwpu", "--data", scenes, "--no-pretrained", "--img-size", 160),
        *("--epochs", 50, "--work-dir", folder, "--cfg-options", "train_cfg.val_interval=25"),
        "train_dataloader.dataset.pipeline.0.crop=0.8",
    )
    return folder


@pytest.fixture(scope="session")
def deployed(trained, smallobj):
    smallobj("deploy", trained / "last.pth")
    return trained / "openvino_cpu"


@pytest.fixture(scope="session")
def speck(scenes, smallobj, tmp_path_factory):
    """A run's folder, with a Speck that has learnt the generated scenes."""
    folder = tmp_path_factory.mktemp("runs") / "speck"
    smallobj(
        *("train", "speck_n", "--data", scenes, "--no-pretrained", "--img-size", 160, "--no-tile"),
        *("--epochs", 40, "--work-dir", folder, "--cfg-options", "train_cfg.val_interval=40"),
        *("crop=0.8", "finest_stride=8"),
    )
    return folder


@pytest.fixture
def interrupted():
    """Runs a command, with Ctrl-C pressed after the given step."""
    from mmdet_smallobj.engine.hooks.saving import SaveHook

    def run(step, *words):
        def press(hook, runner):
            if runner.iter == step:
                signal.raise_signal(signal.SIGINT)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(SaveHook, "between_steps", press)
            assert main([str(word) for word in words]) == 130

    return run
