"""Files that a release wrote must open in every later one. Never regenerate these fixtures.

They hold a very narrow MBAN, stopped two steps before the end of a run on `scenes`. `found.json`
is what that release found in `scene.png`.
"""

import json
import shutil
from pathlib import Path

import pytest
from test_deploy import in_float32

from mmdet_smallobj import Detector

VERSIONS = sorted((Path(__file__).parent / "fixtures").iterdir())
pytestmark = pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)


@pytest.mark.parametrize("model", ["last.pth", "deployed"])
def test_released_models_find_what_they_found(version, model):
    expected = json.loads((version / "found.json").read_text())
    path = in_float32(version / model) if model == "deployed" else version / model
    found = Detector(path)(version / "scene.png")
    assert found.names == expected["labels"] != []
    assert abs(found.boxes - expected["boxes"]).max() < 0.1
    assert found.scores == pytest.approx(expected["scores"], abs=0.002)


def test_a_released_run_resumes_and_deploys(version, scenes, smallobj):
    shutil.copytree(version, "run")
    smallobj(
        *("train", "mban_yolov5n_nwpu", "--resume", "--work-dir", "run", "--data", scenes),
        *("--cfg-options", "widen_factor=0.03125"),
    )
    summary = json.loads(Path("run/train.json").read_text())
    assert summary["finished"] and summary["val"][-1]["mAP50"] > 0.3
    smallobj("deploy", "run/last.pth")
