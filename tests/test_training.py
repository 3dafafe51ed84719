import json
import runpy
import shutil
import sys
from pathlib import Path

import pytest
import torch
from runs import summary

from mmdet_smallobj.datasets.synthetic import write_scenes
from mmdet_smallobj.engine.checkpoints import Checkpoint
from mmdet_smallobj.engine.config_names import find_config
from mmdet_smallobj.engine.hooks.schedule import ProgressScheduleHook
from mmdet_smallobj.engine.optimizers import orthogonalize
from mmdet_smallobj.engine.pretrained import fetch_weights


def test_a_run_learns_and_records_itself(trained, json_of):
    scores = json_of("test", trained / "last.pth")
    assert scores["mAP50"] > 0.7 and (scores["split"], scores["images"]) == ("test", 8)
    run = summary(trained)
    assert run["images_seen"] == 50 * 48 and 0 < run["train_seconds"] < run["total_seconds"]
    assert json_of("test", trained / "last.pth", "--split", "val")["mAP50"] == pytest.approx(
        run["val"][-1]["mAP50"]
    )
    assert (trained / "training.png").stat().st_size > 10_000


def test_checkpoints_are_plain_data_with_classes_and_anchors(trained):
    for name in ("last.pth", "best.pth"):
        content = torch.load(trained / name, weights_only=True)
        spec = content["meta"]["spec"]
        assert content["format_version"] == 1 and spec["classes"] == ("boat", "car", "tank")
        assert spec["coding"]["anchors"] == content["state_dict"]["bbox_head.anchors"].tolist()
        assert content["state_dict"]["bbox_head.anchors"].max() < 30  # ACR's, not COCO's


def test_a_config_cannot_give_a_checkpoint_other_classes_or_anchors(trained, json_of):
    alone, with_config = (
        json_of("test", *c, trained / "last.pth") for c in ([], ["mban_yolov5n_voc"])
    )
    assert alone["per_class"] == with_config["per_class"]


@pytest.mark.parametrize(
    "part",
    [
        {"type": "os.system", "command": "touch ran"},
        {"type": "mmdet.ResNet", "depth": 18, "pretrained": "x"},
    ],
)
def test_a_checkpoint_cannot_name_code_or_files(trained, refused, part):
    content = torch.load(trained / "best.pth", weights_only=True)
    content["meta"]["config"]["model"]["backbone"] = part
    torch.save(content, "strange.pth")
    assert "cannot be built" in refused("test", "strange.pth") and not Path("ran").exists()


def test_damaged_and_newer_checkpoints_are_refused(trained, refused):
    Path("cut.pth").write_bytes((trained / "best.pth").read_bytes()[:100_000])
    torch.save({"format_version": 99}, "new.pth")
    assert "damaged" in refused("test", "cut.pth") and "newer" in refused("test", "new.pth")


def test_minutes_fits_the_whole_schedule(quick, smallobj):
    smallobj(*quick, "--minutes", 0.05, "--work-dir", "run")
    training = Checkpoint.load(Path("run/last.pth")).training
    assert summary("run")["finished"] and training["loop"]["progress"] == 1
    assert summary("run")["epochs"] < 150


def test_a_run_that_ends_in_one_step_still_shortens_its_validation(quick, smallobj, capsys):
    quick[3] = "many"
    write_scenes(Path("many"), {"train": 8, "val": 30}, (64, 64))
    smallobj(*quick, "--minutes", 0.0001, "--work-dir", "run")
    run = summary("run")
    assert run["steps"] == 1 and [scores["images"] for scores in run["val"]] == [8]
    assert "validation uses 8 of" in capsys.readouterr().out


def test_warm_up_is_capped_by_the_length_of_the_run():
    hook, steps = ProgressScheduleHook(warmup_epochs=3), 20
    factors = [hook.factor(step, 10, step / steps) for step in range(steps)]
    assert factors[1] > 0.99 and factors[-1] < 0.02
    assert hook.factor(15, 10, 15 / 10_000) == pytest.approx(16 / 30, abs=0.01)


def test_orthogonalize_brings_singular_values_near_one():
    values = torch.linalg.svdvals(
        orthogonalize(torch.randn(2, 96, 16, generator=torch.manual_seed(0)) * 50)
    )
    assert values.min() > 0.6 and values.max() < 1.25


@pytest.mark.parametrize("pretrained", [False, True])
def test_only_a_backbone_that_loaded_weights_is_frozen(scenes, smallobj, pretrained):
    tiny = ["train", "mban_yolov5l_voc", "--data", scenes, "--img-size", 64, "--epochs", 1]
    tiny += [
        "--cfg-options",
        "widen_factor=0.125",
        "deepen_factor=0.1",
        "default_hooks.freeze.until=1",
    ]
    smallobj(*tiny, "--no-pretrained", "--work-dir", "first")
    start = ["--load-from", "first/last.pth"] if pretrained else ["--no-pretrained"]
    smallobj(*tiny, "base_lr=0.01", *start, "--work-dir", "second")
    before, after = (Checkpoint.load(Path(f, "last.pth")).weights for f in ("first", "second"))
    key = "backbone.stem.conv.conv.weight"
    assert torch.allclose(before[key], after[key]) == pretrained


def test_weights_that_cannot_be_had_stop_the_run(scenes, refused, monkeypatch, tmp_path):
    def offline(*args):
        raise OSError("no network")

    monkeypatch.setenv("TORCH_HOME", str(tmp_path))
    monkeypatch.setattr(torch.hub, "download_url_to_file", offline)
    message = refused("train", "mban_yolov5l_voc", "--data", scenes)
    assert (
        "--load-from" in message and "--no-pretrained" in message and not Path("work_dirs").exists()
    )


def test_each_url_is_downloaded_once_though_they_end_alike(monkeypatch, tmp_path):
    urls, fetched = ["https://a.invalid/best.pth", "https://b.invalid/best.pth"], []

    def download(url, path):
        fetched.append(url)
        torch.save({"weight": torch.tensor(urls.index(url))}, path)

    monkeypatch.setenv("TORCH_HOME", str(tmp_path))
    monkeypatch.setattr(torch.hub, "download_url_to_file", download)
    assert [fetch_weights(url).tensors["weight"] for url in urls * 2] == [0, 1, 0, 1]
    assert fetched == urls


def test_damaged_starting_weights_are_named(scenes, refused):
    Path("cut.safetensors").write_bytes(b"\x10" + bytes(9))
    torch.save({"state_dict": 3}, "odd.pth")
    torch.save({"format_version": 1}, "bare.pth")
    for name in ("cut.safetensors", "odd.pth", "bare.pth"):
        assert f"{name}: damaged" in refused(
            "train", "speck_n", "--data", scenes, "--load-from", name
        )


def test_unreadable_or_unlabelled_data_stops_before_the_first_step(quick, scenes, refused):
    quick[3] = shutil.copytree(scenes, "copy")
    Path("copy/images/train/train_000.jpg").write_text("broken")
    assert "train_000.jpg" in refused(*quick)
    shutil.rmtree("copy/labels")
    assert "no labels found" in refused(*quick) and not Path("work_dirs").exists()


def test_mmyolos_own_scripts_train_and_test_our_config(scenes, monkeypatch, capsys):
    import mmyolo

    tools, config = Path(mmyolo.__file__).parent / ".mim" / "tools", find_config("mban_yolov5n_voc")
    options = ["--work-dir", "run", "--cfg-options", f"data_root={scenes}", "img_size=64"]
    for script, words in (
        ("train.py", [*options, "max_epochs=1", "load_from=None"]),
        ("test.py", ["run/last.pth", *options]),
    ):
        monkeypatch.setattr(sys, "argv", [script, str(config), *words])
        runpy.run_path(str(tools / script), run_name="__main__")
    assert summary("run")["images_seen"] == 48 and "images 8, mAP50" in capsys.readouterr().out


def test_mmdetections_inference_api_finds_the_same_boxes(trained, scenes):
    from mmdet.apis import inference_detector, init_detector

    from mmdet_smallobj import Detector

    image = scenes / "images/test/test_000.jpg"
    model = init_detector(str(trained / "config.py"), str(trained / "last.pth"), device="cpu")
    theirs = inference_detector(model, str(image)).pred_instances
    ours = Detector(trained / "last.pth")(image, score=0.2)
    assert len(ours) and ours.boxes == pytest.approx(
        theirs.bboxes[theirs.scores >= 0.2].numpy(), abs=0.01
    )


@pytest.mark.parametrize("name", ["aelnet_lite_voc", "efficientnet_yolov3_nwpu"])
def test_other_detectors_use_the_same_commands(name, scenes, smallobj, json_of, refused):
    smallobj(
        "train",
        name,
        "--data",
        scenes,
        "--no-pretrained",
        "--img-size",
        64,
        "--epochs",
        1,
        "--work-dir",
        "run",
    )
    assert json_of("test", "run/last.pth")["images"] == 8
    if "yolov3" in name:
        assert "can be deployed" in refused("deploy", "run/last.pth")


def test_a_tiled_run_is_tested_on_whole_images_with_the_merge_of_detection(
    trained, scenes, smallobj, json_of
):
    from mmdet_smallobj import Detector

    smallobj(
        *(
            "train",
            "mban_yolov5n_nwpu",
            "--data",
            scenes,
            "--load-from",
            trained / "last.pth",
            "--epochs",
            2,
        ),
        *(
            "--img-size",
            96,
            "--tile-scale",
            1,
            "--tile-size",
            96,
            "--work-dir",
            "run",
            "--cfg-options",
            "base_lr=1e-4",
        ),
    )
    assert summary("run")["images_seen"] == 2 * 48 * 2
    scores = json_of("test", "run/last.pth", "--out", "results.json")
    assert scores["images"] == 8 and scores["mAP50"] > 0.5
    smallobj("deploy", "run/last.pth", "--work-dir", "folder")
    assert json_of("test", "folder")["mAP50"] == pytest.approx(scores["mAP50"], abs=0.03)
    tested = [
        r["score"]
        for r in json.loads(Path("results.json").read_text())
        if r["image_id"] == "test_000"
    ]
    assert Detector("run/last.pth")(
        scenes / "images/test/test_000.jpg", 0.001
    ).scores == pytest.approx(tested)


def test_compare_and_the_picture_commands(trained, deployed, scenes, smallobj, json_of, refused):
    first, second = json_of("compare", trained, deployed, "--resamples", 50)
    assert first["interval"][0] <= first["mAP50"] <= first["interval"][1]
    assert (
        abs(second["difference"]) < 0.02
        and "within noise" in Path("work_dirs/compare/compare.md").read_text()
    )
    image = ["--image", scenes / "images/val/val_000.jpg"]
    smallobj(
        "response", trained / "last.pth", trained / "best.pth", *image, "--out", "response.png"
    )
    smallobj("samples", "aelnet_lite_voc", "--data", scenes, "--count", 4, "--out", "samples.png")
    assert min(Path(name).stat().st_size for name in ("response.png", "samples.png")) > 50_000
    assert "neck.reduce_layers" in refused(
        "response", trained / "last.pth", *image, "--layer", "neck.reduce"
    )
    assert json_of("anchors", scenes)["recall"] == 1


def test_nothing_is_written_into_the_data_folder_even_from_inside_it(
    quick, scenes, smallobj, monkeypatch
):
    data = Path(shutil.copytree(scenes, "data")).absolute()
    before = sorted(data.rglob("*"))
    monkeypatch.chdir(data)
    smallobj("check", ".")
    smallobj(*quick[:3], ".", *quick[4:], "--epochs", 1)
    smallobj("test", "../work_dirs/mban_yolov5n_nwpu/last.pth")
    assert sorted(data.rglob("*")) == before
