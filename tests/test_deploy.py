import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from mmdet_smallobj import Detector, zoo
from mmdet_smallobj.datasets.synthetic import make_scene
from mmdet_smallobj.deploy import export, old_runtimes, rewrites
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.engine.configs import load_config
from mmdet_smallobj.engine.inference import TorchBackend
from mmdet_smallobj.engine.networks import build_network
from mmdet_smallobj.engine.plan import size_network
from mmdet_smallobj.geometry.boxes import iou

needs_old_runtimes = pytest.mark.skipif(
    not os.environ.get("SMALLOBJ_REQUIRE_RUNTIMES")
    and not old_runtimes.is_installed(old_runtimes.MYRIAD_COMPILER),
    reason="the old runtimes are not installed; run `smallobj runtimes`",
)


def manifest(folder):
    return json.loads(Path(folder, "manifest.json").read_text())


def in_float32(folder):
    copy = Path(shutil.copytree(folder, "f32"))
    (copy / "manifest.json").write_text(json.dumps({**manifest(copy), "cpu_precisions": ["f32"]}))
    return copy


def assert_same_boxes(a, b, pixels=0.5, score=0.005):
    assert len(a) == len(b) > 0
    partner = iou(a.boxes[:, None], b.boxes) - (a.labels[:, None] != b.labels)
    b = b[partner.argmax(axis=1)]
    assert (
        a.names == b.names
        and abs(a.boxes - b.boxes).max() <= pixels
        and abs(a.scores - b.scores).max() <= score
    )


@pytest.mark.parametrize(
    "name", ["mban_yolov5l_voc", "aelnet_lite_voc", "ghostnet_yolov4_voc", "yolov4_tiny_voc"]
)
@pytest.mark.parametrize("for_ncs2", [False, True])
def test_rewrites_keep_the_values(name, for_ncs2):
    cfg = load_config(name, {"widen_factor": 0.125} if "mban" in name else {})
    size_network(cfg)
    torch.manual_seed(0)
    network = build_network(cfg.model)
    pixels = np.random.default_rng(0).integers(0, 256, (64, 96, 3), np.uint8)
    with torch.no_grad():
        for _ in range(150):  # real statistics, or the outputs would hardly depend on the input
            network.extract_feat(
                network.data_preprocessor.normalize(np.stack([pixels, pixels[::-1]]))
            )
        outputs = rewrites.ExportedNetwork(network, for_ncs2)(torch.from_numpy(pixels)[None])
    for ours, theirs in zip(outputs, TorchBackend(network.eval()).start(pixels), strict=True):
        spread = theirs.std(axis=(2, 3)).mean()
        assert spread > 0.01 and abs(ours.numpy() - theirs).max() < 2e-3 * spread


@pytest.mark.parametrize("size_wh", [(160, 128), (222, 117), (90, 150)])
def test_the_export_finds_the_checkpoints_boxes(trained, deployed, size_wh):
    image, truth, _ = make_scene(np.random.default_rng(1), size_wh)
    ours = Detector(in_float32(deployed))(image)
    assert_same_boxes(Detector(trained / "last.pth")(image), ours)
    assert (iou(truth[:, None], ours.boxes).max(axis=1) > 0.5).mean() >= 0.5


def test_hundreds_of_objects_survive_the_export(trained, deployed):
    rng = np.random.default_rng(2)
    image = np.vstack(
        [np.hstack([make_scene(rng, (160, 128))[0] for _ in range(6)]) for _ in range(6)]
    )
    ours = Detector(in_float32(deployed), tile=True)(image)
    assert len(ours) > 150
    assert_same_boxes(Detector(trained / "last.pth", tile=True)(image), ours)


def test_mmdeploys_arguments_and_file_names(trained, scenes, smallobj):
    image = scenes / "images/val/val_000.jpg"
    smallobj(
        "deploy",
        "openvino_ncs2",
        "mban_yolov5n_nwpu",
        trained / "last.pth",
        image,
        "--work-dir",
        "out",
        "--dump-info",
    )
    names = "deploy.json detail.json detect.pyz end2end.bin end2end.onnx end2end.xml"
    names += " manifest.json pipeline.json"
    assert sorted(os.listdir("out")) == names.split() and os.listdir() == ["out"]
    assert 0 < manifest("out")["checks"]["largest_activation"] < 65504
    assert_same_boxes(
        Detector(trained / "last.pth")(image), Detector("out", "CPU")(image), 1.5, 0.02
    )


def test_an_export_that_disagrees_leaves_nothing_behind(trained, deployed, refused, monkeypatch):
    forward = rewrites.ExportedNetwork.forward
    monkeypatch.setattr(
        rewrites.ExportedNetwork, "forward", lambda *args: [y + 0.1 for y in forward(*args)]
    )
    assert "differs from the checkpoint" in refused(
        "deploy", trained / "last.pth", "--work-dir", "a/b"
    )
    assert os.listdir() == []
    shutil.copytree(deployed, "earlier")
    refused("deploy", trained / "last.pth", "--work-dir", "earlier")
    assert sorted(os.listdir("earlier")) == sorted(os.listdir(deployed)) and manifest(
        "earlier"
    ) == manifest(deployed)


def test_activations_beyond_fp16_are_refused(trained, refused):
    content = torch.load(trained / "best.pth", weights_only=True)
    content["state_dict"]["backbone.stem.bn.weight"] *= 1e6
    torch.save(content, "hot.pth")
    assert "overflows the stick's FP16" in refused("deploy", "hot.pth", "--target", "ncs2")


def test_int8_is_measured_and_quantised(trained, deployed, smallobj):
    smallobj(
        "deploy", trained / "last.pth", "--target", "int8", "--work-dir", "out", "--max-loss", 0.05
    )
    checks = manifest("out")["checks"]
    assert checks["checkpoint_mAP50"] - checks["export_mAP50"] <= 0.05
    assert Path("out/end2end.bin").stat().st_size < 0.6 * (deployed / "end2end.bin").stat().st_size


def test_a_collapsed_int8_model_is_not_handed_over(trained, refused, monkeypatch):
    def collapsed(model, inputs):
        broken = model.clone()
        next(op for op in broken.get_ordered_ops() if op.get_type_name() == "Convolution").input(
            0
        ).replace_source_output(
            export.import_openvino().op.Constant(np.zeros((1, 3, 160, 160), np.float32)).output(0)
        )
        yield broken, 0

    monkeypatch.setattr(export, "quantized_candidates", collapsed)
    assert "INT8 costs this model" in refused(
        "deploy", trained / "last.pth", "--target", "int8", "--work-dir", "out"
    )
    assert os.listdir() == []


def test_the_bundle_and_the_python_api_load_no_pytorch_or_telemetry(deployed, scenes):
    image = scenes / "images/test/test_000.jpg"
    printed = subprocess.check_output(
        [sys.executable, "-X", "importtime", deployed / "detect.pyz", image],
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert " torch" not in printed and "openvino_telemetry." not in printed
    [line] = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
    assert line["labels"] == Detector(deployed)(read_image(image)).names != []
    script = f"import sys, mmdet_smallobj as m; m.Detector({str(deployed)!r})({str(image)!r})"
    script += "; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@needs_old_runtimes
@pytest.mark.parametrize("name", zoo.zoo_names())
def test_the_zoo_passes_the_checks_for_the_stick(name, smallobj):
    smallobj("deploy", name, "--check-ncs2", "--work-dir", "out")
    checks = manifest("out")["checks"]
    assert checks["myriad_blob_bytes"] > 1e6 and checks["openvino_2022_3_score_difference"] < 0.02


@needs_old_runtimes
@pytest.mark.parametrize("name", ["mban", "aelnet"])
def test_exports_pass_the_pis_runtime_and_the_myriad_compiler(name, trained, scenes, smallobj):
    if name == "aelnet":
        trained = Path("run")
        smallobj(
            "train",
            "aelnet_lite_voc",
            "--data",
            scenes,
            "--no-pretrained",
            "--img-size",
            160,
            "--epochs",
            12,
            "--work-dir",
            trained,
        )
    smallobj("deploy", trained / "last.pth", "--check-ncs2", "--work-dir", "out")
    assert manifest("out")["checks"]["myriad_blob_bytes"] > 1e6
    image = scenes / "images/test/test_001.jpg"
    expected = Detector(trained / "last.pth")(image, 0.001)[:3]
    line = json.loads(old_runtimes.run_on_pi_runtime(Path("out"), image, "--score", "0.001"))
    assert line["scores"][:3] == pytest.approx(expected.scores, abs=0.02)
    assert abs(expected.boxes[:, None] - line["boxes"]).max(axis=2).min(axis=1).max() <= 1.5
    subprocess.run(
        [
            old_runtimes.python_of(old_runtimes.PI_RUNTIME),
            "out/detect.pyz",
            "benchmark",
            "--device",
            "CPU",
            "--frames",
            "3",
        ],
        check=True,
    )
    smallobj_tiles = old_runtimes.run_on_pi_runtime(
        Path("out"), image, "--tile-scale", "2", "--out-dir", "drawn"
    )
    assert json.loads(smallobj_tiles)["frame"] == 0 and Path("drawn/test_001.jpg").exists()


def test_a_checkpoint_alone_is_enough(trained, smallobj, capsys):
    content = torch.load(trained / "best.pth", weights_only=True)
    content["meta"]["data"]["source"]["paths"] = ["/nowhere"]
    torch.save(content, "moved.pth")
    smallobj("deploy", "moved.pth")
    assert "generated picture" in capsys.readouterr().out
    assert manifest("openvino_cpu")["cpu_precisions"] == ["f32"]
