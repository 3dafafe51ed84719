"""Trains, tests and converts with the real MMDeploy: `openmmlab_stack.py [CHECKPOINT...]`.

Run by openmmlab_stack.sh, on PyTorch 2.0 with a compiled mmcv. Each CHECKPOINT, which must have
its run's config.py beside it, is converted too.
"""

import os
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from mmdet_smallobj import Detections, Detector
from mmdet_smallobj.datasets.synthetic import write_scenes
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.engine.config_names import find_config
from mmdet_smallobj.evaluation.selection import data_for
from mmdet_smallobj.geometry.boxes import areas
from mmdet_smallobj.geometry.views import View

MIN_SCORE = 0.2


def smallobj(*words: object) -> None:
    subprocess.run([sys.executable, "-m", "mmdet_smallobj", *map(str, words)], check=True)


def convert_and_compare(checkpoint: Path, folder: Path) -> None:
    """The steps of MMDeploy's tools/deploy.py, which its wheel does not include."""
    from mmdeploy.apis import torch2onnx
    from mmdeploy.apis.utils import to_backend
    from mmdeploy.utils import load_config

    ours = Detector(checkpoint)
    image = str(data_for(ours.data, None, {}).split("val")[0].image)
    deploy_cfg, model_cfg = (
        load_config(str(find_config("openvino_cpu")))[0],
        str(checkpoint.parent / "config.py"),
    )
    deploy_cfg.backend_config.model_inputs[0].opt_shapes.input[2:] = ours.spec.input_wh[::-1]
    torch2onnx(image, str(folder), "end2end.onnx", deploy_cfg, model_cfg, str(checkpoint), "cpu")
    files = to_backend("openvino", [str(folder / "end2end.onnx")], str(folder), deploy_cfg)
    # MMDeploy's own runner uses OpenVINO's old API, which pads a short result with stray values.
    pixels = read_image(Path(image))
    view = View.letterbox((pixels.shape[1], pixels.shape[0]), ours.spec.input_wh)
    preprocessor = load_config(model_cfg)[0].model.data_preprocessor
    rgb = (view.render(pixels)[..., ::-1] - np.array(preprocessor.mean)) / preprocessor.std
    model = (
        import_openvino().Core().compile_model(files[0], "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    )
    (rows,), (labels,) = model(np.float32(rgb.transpose(2, 0, 1)[None])).to_tuple()
    theirs = Detections(view.to_source(rows[:, :4]), rows[:, 4], labels)[rows[:, 4] >= MIN_SCORE]
    theirs = theirs[areas(theirs.boxes) > 0]  # those in the padding, which we drop too
    expected = ours(pixels, MIN_SCORE)
    assert len(expected) == len(theirs) > 0, f"{len(expected)} boxes, but {len(theirs)} converted"
    assert np.array_equal(expected.labels, theirs.labels)
    shift, score = (
        abs(expected.boxes - theirs.boxes).max(),
        abs(expected.scores - theirs.scores).max(),
    )
    print(f"{checkpoint}: {len(theirs)} boxes match within {shift:.3f} px and {score:.4f}")
    assert shift <= 0.5 and score <= 0.005


def main() -> None:
    import mmcv._ext

    assert mmcv._ext.__file__.endswith(".so") and not list(distributions(name="mmcv-lite"))
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # for the converter that MMDeploy starts
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_scenes(folder / "scenes", {"train": 48, "val": 8, "test": 8}, (160, 128))
        checkpoints = [Path(name) for name in sys.argv[1:]]
        for config, epochs in (("mban_yolov5n_nwpu", 40), ("aelnet_lite_nwpu", 25)):
            run = folder / config
            smallobj(
                *("train", config, "--data", folder / "scenes", "--no-pretrained"),
                *("--img-size", 160, "--epochs", epochs, "--work-dir", run),
                *("--cfg-options", "train_cfg.val_interval=1000"),
            )
            smallobj("test", run / "last.pth", "--work-dir", run)
            checkpoints.append(run / "last.pth")
        for number, checkpoint in enumerate(checkpoints):
            convert_and_compare(checkpoint, folder / f"mmdeploy_{number}")
    print("The OpenMMLab stack passed.")


if __name__ == "__main__":
    main()
