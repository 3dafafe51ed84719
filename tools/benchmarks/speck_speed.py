"""Speck beside YOLO26n, both on OpenVINO: `speck_speed.py NWPU PHOTO [--tiled CHECKPOINT]`.

YOLO26n is exported by Ultralytics with a fixed shape and with a dynamic one, which lets it trim
its padding as Speck does. Its weights are untrained: its graph costs the same, and it has no boxes
to hand over or merge. SAHI runs without its whole-image pass, which is its fastest setting.
"""

import argparse
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from peers import as_yolo, import_yolo
from timing import alternating

from mmdet_smallobj import Detector
from mmdet_smallobj.cli import main as smallobj
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource
from mmdet_smallobj.edge.images import read_image


def deployed(model: str, target: str, folder: Path, *options: str) -> Path:
    assert smallobj(["deploy", model, "--target", target, "--work-dir", str(folder), *options]) == 0
    return folder


def export_yolo(yolo: Any, folder: Path, classes: int, **options: Any) -> str:
    from ultralytics.nn.tasks import DetectionModel

    model = yolo("yolo26n.yaml")
    network = DetectionModel("yolo26n.yaml", nc=classes, verbose=False)
    network.args, network.task = model.model.args, model.model.task
    model.model = network
    folder.mkdir()
    model.save(folder / "yolo26n.pt")
    exported = yolo(folder / "yolo26n.pt").export(format="openvino", **options)
    return str(exported)


def with_sahi(exported: str) -> Callable[[Any], object]:
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained("ultralytics", exported, device="cpu")
    tiles: dict[str, Any] = {
        "slice_height": 640,
        "slice_width": 640,
        "perform_standard_pred": False,
    }
    return partial(get_sliced_prediction, detection_model=model, verbose=0, **tiles)


def show(title: str, times: dict[str, float]) -> None:
    ours = next(iter(times.values()))
    for name, time in times.items():
        print(f"{title:16}{name:34}{time * 1e3:7.1f} ms {time / ours:5.2f}x", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("photo", type=Path)
    parser.add_argument("--model", default="speck_n-nwpu")
    parser.add_argument("--tiled", help="a Speck that was trained on tiles, for the photo")
    args = parser.parse_args()
    data, photo = load_data(DataSource((args.data,))), read_image(args.photo)
    images = [read_image(record.image) for record in data.split("val")]

    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        yolo, layout = import_yolo(root), as_yolo(data, root / "data")
        for target in ("cpu", "int8"):
            with redirect_stdout(None):
                ours = deployed(args.model, target, root / target, "--data", args.data)
                tiled = args.tiled and deployed(args.tiled, target, root / f"tiled_{target}")
            export = partial(export_yolo, yolo, data=layout, classes=len(data.classes))
            fixed = export(root / f"fixed_{target}", int8=target == "int8")
            dynamic = export(root / f"dynamic_{target}", int8=target == "int8", dynamic=True)

            whole: dict[str, Any] = {
                "Speck": Detector(ours),
                "YOLO26n, fixed shape": partial(yolo(fixed, "detect"), verbose=False),
                "YOLO26n, dynamic shape": partial(yolo(dynamic, "detect"), verbose=False),
            }
            show(f"{target}, images", alternating(whole, images))
            in_tiles: dict[str, Any] = {
                **({"Speck, trained on tiles": Detector(tiled, tile_scale=1)} if tiled else {}),
                "Speck, --tile": Detector(ours, tile=True),
                "SAHI with YOLO26n": with_sahi(fixed),
            }
            show(f"{target}, photo", alternating(in_tiles, [photo] * 2))


if __name__ == "__main__":
    main()
