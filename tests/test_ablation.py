import gc
import os
from pathlib import Path

import pytest

from mmdet_smallobj.engine.ablation import ablation_rows
from mmdet_smallobj.engine.config_names import find_config
from mmdet_smallobj.engine.configs import load_config
from mmdet_smallobj.engine.runner import SmallObjRunner


@pytest.mark.parametrize("paper", ["mban_yolov5l", "aelnet"])
def test_the_rows_are_the_shipped_ablation_configs(paper):
    full = f"{paper}_nwpu"
    rows = ablation_rows(load_config(full))
    extras = [rows.pop(name, None) for name in ("none_other_seed", "cfm_s2am_random_pastes")]
    assert extras[0] == {**rows["none"], "randomness.seed": 1}
    assert (extras[1] is None) == (paper != "aelnet")
    files = list((find_config(full).parent / "ablation").glob("*_nwpu.py"))
    shipped = [load_config(str(file)).to_dict() for file in files]
    assert len(rows) == len(shipped)
    assert all(load_config(full, changes).to_dict() in shipped for changes in rows.values())


def test_an_ablation_goes_on_where_it_stopped(scenes, smallobj, refused):
    command = ["ablate", "mban_yolov5n_nwpu", "--data", scenes, "--no-pretrained"]
    command += ["--img-size", 64, "--work-dir", "rows"]
    assert "It has none, none_other_seed, acr" in refused(*command, "--rows", "simam")
    smallobj(*command, "--epochs", 1, "--rows", "mbam")
    assert [path.parent.name for path in Path("rows").glob("*/last.pth")] == ["mbam"]
    assert not Path("rows/compare.md").exists()
    smallobj(*command, "--epochs", 1)
    table = Path("rows/compare.md").read_text()
    assert all(
        f"| {row} " in table.replace("\\", "") for row in ("none", "acr", "mbam", "acr_mbam")
    )

    written = Path("rows/acr/last.pth").stat().st_mtime_ns
    Path("rows/mbam/training.png").unlink()
    smallobj(*command, "--epochs", 1)
    assert Path("rows/acr/last.pth").stat().st_mtime_ns == written
    assert Path("rows/mbam/training.png").exists()
    assert "another train_cfg" in refused(*command, "--epochs", 2)
    assert "another randomness" in refused(*command, "--epochs", 1, "--seed", 5)
    assert "another data_root" in refused(*command, "--epochs", 1, "--data", Path.cwd())
    smallobj(*(os.path.relpath(w) if w == scenes else w for w in command), "--epochs", 1)
    assert "MBAN or AELNet" in refused("ablate", "speck_n", "--data", scenes)


def test_a_failed_start_does_not_bind_the_folder_and_a_row_frees_its_runner(
    scenes, smallobj, refused
):
    command = ["ablate", "mban_yolov5n_nwpu", "--no-pretrained", "--img-size", 64]
    command += ["--epochs", 1, "--work-dir", "rows", "--rows", "acr"]
    assert "no such file" in refused(*command, "--data", "mistyped")
    smallobj(*command, "--data", scenes)
    runners = [each for each in gc.get_objects() if type(each) is SmallObjRunner]
    assert str(Path("rows/acr").absolute()) not in [runner.work_dir for runner in runners]
