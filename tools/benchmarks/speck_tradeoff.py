"""Times and plots the runs of `speck_accuracy.py`: `speck_tradeoff.py PNG DATA FOLDER [DATA ...]`.

Every model is exported to OpenVINO by its own tool, and runs at the precision that this chooses.
YOLO26n has the faster of its fixed-shape and dynamic exports.
"""

import shutil
import sys
from functools import partial
from pathlib import Path
from typing import Any

from peers import import_yolo
from speck_accuracy import MINUTES, PEER_WEIGHTS, commonest_class
from speck_speed import deployed
from timing import alternating

from mmdet_smallobj import Detector
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.evaluation import plots
from mmdet_smallobj.evaluation.selection import choose_records


def exports(name: str, run: Path) -> dict[str, Any]:
    if name == "speck_n":
        return {name: Detector(deployed(str(run / "last.pth"), "cpu", run / "openvino_cpu"))}
    yolo, found = import_yolo(run), {}
    for shape in ("fixed", "dynamic"):
        trained = yolo(shutil.copyfile(run / PEER_WEIGHTS, run / f"{shape}.pt"))
        side = trained.overrides["imgsz"]
        exported = trained.export(format="openvino", dynamic=shape == "dynamic")
        found[f"{name} {shape}"] = partial(yolo(exported, "detect"), imgsz=side, verbose=False)
    return found


def main() -> None:
    picture, *rest = sys.argv[1:]
    figure, panels = plots.new_figure(columns=len(rest) // 2, size=(4.6, 3.4))
    for axes, data_path, folder in zip(panels, rest[::2], map(Path, rest[1::2]), strict=True):
        _, records = choose_records(load_data(DataSource((data_path,))), None)
        contenders = {k: v for name in MINUTES for k, v in exports(name, folder / name).items()}
        times = alternating(contenders, [read_image(record.image) for record in records])
        points = {}
        for name, minutes in MINUTES.items():
            seconds = min(time for key, time in times.items() if key.split()[0] == name)
            ap50 = commonest_class(folder, name)[1]["AP50"]
            print(f"{folder.name:14}{name:12}AP50 {ap50:.3f} {seconds * 1e3:6.1f} ms", flush=True)
            start = "ImageNet" if name == "speck_n" else "scratch"
            points[f"{name}, {minutes} min from {start}"] = 1 / seconds, ap50
        plots.scatter_against_speed(axes, points, "AP50")
        axes.set(title=folder.name, ylim=(0, 1.05))
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    plots.save(figure, Path(picture))


if __name__ == "__main__":
    main()
