"""Seconds from start to exit for every command: `commands.py PHOTO DATA...`.

`yolo predict` stands beside `detect`, with the faster of an untrained YOLO26n's OpenVINO exports.
"""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from peers import import_yolo
from speck_speed import export_yolo
from timing import seconds

from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource
from mmdet_smallobj.evaluation.tables import table

COMMANDS = (
    "--help",
    "info speck_n",
    "check DATA",
    "anchors DATA",
    "samples speck_n --data DATA",
    "train speck_n --data DATA --epochs 1 --work-dir run",
    "test run/last.pth",
    "deploy run/last.pth --work-dir model",
    "test model",
    "compare run model",
    "benchmark model",
    "detect run/last.pth PHOTO",
    "response run/last.pth --image PHOTO",
)
# The `yolo` command, without OpenVINO's telemetry.
_YOLO = """
from mmdet_smallobj.edge.openvino_api import import_openvino
import_openvino()
from ultralytics.cfg import entrypoint
entrypoint()
"""
_DETECTOR = """
import sys, pathlib, mmdet_smallobj
source = pathlib.Path(sys.argv[1])
list(mmdet_smallobj.Detector("zoo").stream(source.iterdir() if source.is_dir() else [source]))
"""


def time_python(folder: Path, *words: str) -> float:
    run = partial(subprocess.run, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return seconds(run, [sys.executable, *words])


def time_smallobj(folder: Path, command: str, **names: str) -> float:
    words = (names.get(word, word) for word in command.split())
    return time_python(folder, "-m", "mmdet_smallobj", *words)


def time_detection(folder: Path, exports: list[str], source: str) -> list[float]:
    predict = "-c", _YOLO, "detect", "predict", f"source={source}", "save=False", "verbose=False"
    return [
        time_smallobj(folder, "detect zoo SOURCE", SOURCE=source),
        time_python(folder, "zoo/detect.pyz", source),
        time_python(folder, "-c", _DETECTOR, source),
        min(time_python(folder, *predict, f"model={exported}") for exported in exports),
    ]


def show(rows: list[str], columns: dict[str, list[float]]) -> None:
    cells = ([f"{time:.1f}" for time in column] for column in columns.values())
    print(table(["", *columns], list(zip(rows, *cells, strict=True))), end="\n\n", flush=True)


def main() -> None:
    photo, *data_paths = map(os.path.abspath, sys.argv[1:])
    with TemporaryDirectory() as scratch:
        root, commands, sources = Path(scratch), {}, {"PHOTO": photo}
        time_smallobj(root, "deploy speck_n-nwpu --work-dir zoo")
        for number, path in enumerate(data_paths):
            records = load_data(DataSource((path,))).records
            title, folder = f"{len(records)} images", root / str(number)
            folder.mkdir()
            commands[title] = [time_smallobj(folder, c, DATA=path, PHOTO=photo) for c in COMMANDS]
            sources[title] = str(records[0].image.parent)
        show(list(COMMANDS), commands)

        export = partial(export_yolo, import_yolo(root), classes=10)
        exports = [export(root / "fixed"), export(root / "dynamic", dynamic=True)]
        time_detection(root, exports[:1], photo)  # so that no side is timed on a cold disk
        show(
            ["smallobj detect", "detect.pyz", "Detector.stream", "yolo predict"],
            {title: time_detection(root, exports, source) for title, source in sources.items()},
        )


if __name__ == "__main__":
    main()
