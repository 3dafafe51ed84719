import json
import runpy
from pathlib import Path

import pytest
import yaml
from test_deploy import assert_same_boxes, in_float32

from mmdet_smallobj import Detector, zoo

NAMES = ("speck_n-nwpu", "speck_s-nwpu")
NWPU = "NWPU VHR-10 dataset"


def test_the_zoo_is_whole_and_small():
    assert tuple(zoo.zoo_names()) == NAMES
    assert sum(file.stat().st_size for file in zoo.FOLDER.glob("*-*/*")) < 25e6


def test_the_docs_table_is_the_metafiles(request):
    tool = runpy.run_path(request.config.rootpath / "tools/zoo.py")
    assert tool["page_with_table"]() == tool["PAGE"].read_text("utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_zoo_models_score_as_published(name, real_data, json_of, request):
    metafile = yaml.safe_load((request.config.rootpath / "configs/speck/metafile.yml").read_text())
    [published] = [model["Results"][0] for model in metafile["Models"] if model["Name"] == name]
    scores = json_of("test", name, "--data", real_data / NWPU, "--split", "val+test")
    assert scores["mAP50"] == pytest.approx(published["Metrics"]["mAP50"], abs=0.005)


@pytest.mark.parametrize("name", NAMES)
def test_each_deployed_folder_is_its_checkpoint(name, real_data):
    image = real_data / NWPU / "positive image set/001.jpg"
    checkpoint = Detector(zoo.find_model(name, checkpoint=True))
    assert_same_boxes(checkpoint(image), Detector(in_float32(zoo.FOLDER / name))(image))
    assert Detector(name)(image).names == ["airplane"]


def test_a_zoo_name_is_fine_tuned_and_deployed(scenes, smallobj, capsys):
    smallobj(
        *("train", "speck_n", "--data", scenes, "--load-from", NAMES[0], "--no-tile"),
        *("--img-size", 160, "--epochs", 1, "--cfg-options", "finest_stride=8"),
    )
    assert "backbone 100%, neck 100%" in capsys.readouterr().out
    smallobj("deploy", NAMES[0])
    assert json.loads(Path("openvino_cpu/manifest.json").read_text())["spec"]["classes"][0] == (
        "airplane"
    )
