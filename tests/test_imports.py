import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from mmdet_smallobj.zoo import find_model


def imported_by(*words):
    command = [sys.executable, "-X", "importtime", "-m", "mmdet_smallobj", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_help_imports_nothing_heavy():
    imported = imported_by("train", "--help")
    assert "argparse" in imported and not any(
        name in imported for name in ("numpy", "torch", "mmengine")
    )


@pytest.mark.parametrize("command", ["info", "detect"])
def test_a_network_is_built_without_the_libraries_of_mmdetections_trackers(command):
    Image.fromarray(np.zeros((64, 64, 3), np.uint8)).save("blank.png")
    weights = find_model("speck_n-nwpu", checkpoint=True)
    imported = imported_by(
        command, *{"info": ["speck_n"], "detect": [weights, "blank.png"]}[command]
    )
    assert "mmdet.models.task_modules.tracking" in imported
    assert not any(name in imported for name in ("scipy", "sklearn", "pyplot"))


def test_mmdetection_can_still_use_those_libraries():
    script = """
import builtins, sys
plain_import = builtins.__import__
import mmdet_smallobj.register
assert builtins.__import__ is plain_import and "scipy" not in sys.modules

import numpy as np
from mmdet.models.task_modules.assigners.hungarian_assigner import linear_sum_assignment
from mmdet.models.task_modules.tracking import KalmanFilter
from mmdet.utils.mot_error_visualize import plt

assert linear_sum_assignment([[5, 1], [1, 5]])[1].tolist() == [1, 0]
tracker, box = KalmanFilter(), np.array([10.0, 10, 1, 5])
assert np.allclose(tracker.update(*tracker.initiate(box), box)[0][:4], box)
settings = plt.rcParams
assert settings is sys.modules["matplotlib.pyplot"].rcParams
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
