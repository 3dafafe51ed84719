"""Speck beside YOLO26n on a budget: `speck_accuracy.py DATA FOLDER`. Finished runs are kept.

Speck gets 10 minutes and starts from ImageNet. YOLO26n and YOLO26n-p2 get 40 each and start from
scratch, with their images in memory, no validation along the way, and a step for every batch. They
also get our allocator settings and channels-last weights, which double their speed on a CPU. All
train on the same split, and our evaluator scores their last weights on the commonest class.
"""

import argparse
import json
import math
from pathlib import Path

import numpy as np
from peers import as_yolo, import_yolo
from torch import channels_last

from mmdet_smallobj import Detections, Detector
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource, LabelledData, Record
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.engine.hardware import keep_freed_memory
from mmdet_smallobj.evaluation.evaluator import MIN_SCORE, Evaluation
from mmdet_smallobj.evaluation.selection import choose_records
from mmdet_smallobj.files import write_json

MINUTES = {"speck_n": 10, "yolo26n": 40, "yolo26n-p2": 40}
BATCH = 8
PEER_WEIGHTS = "run/weights/last.pt"


def speck(name: str, data: LabelledData, records: list[Record], folder: Path) -> list[Detections]:
    from mmdet_smallobj.engine.training import train

    settings = {"data_root": data.source.paths[0], "minutes": MINUTES[name]}
    train(name, {**settings, "work_dir": str(folder)}, "auto" if folder.exists() else None)
    return list(Detector(folder / "last.pth").stream([r.image for r in records], MIN_SCORE))


def peer_input_side(name: str, data: LabelledData) -> int:
    """YOLO26n enlarges small images. P2 has a finer level, and spends that time on more epochs."""
    typical = np.median([max(record.size_wh) for record in data.split("train")])
    return min(640, math.ceil(typical / 32) * 32) if name.endswith("p2") else 640


def peer(name: str, data: LabelledData, records: list[Record], folder: Path) -> list[Detections]:
    yolo = import_yolo(folder)
    keep_freed_memory()
    model = yolo(f"{name}.yaml")
    model.add_callback("on_train_start", lambda run: run.model.to(memory_format=channels_last))
    model.train(
        data=as_yolo(data, folder / "data"),
        time=MINUTES[name] / 60,
        imgsz=peer_input_side(name, data),
        **dict(batch=BATCH, nbs=BATCH, cache="ram", val=False, plots=False, pretrained=False),
        **dict(project=str(folder.absolute()), name="run", exist_ok=True, device="cpu"),
    )
    model, found = yolo(folder / PEER_WEIGHTS), []
    for record in records:
        boxes = model(read_image(record.image), conf=MIN_SCORE, verbose=False)[0].boxes.numpy()
        found.append(Detections(boxes.xyxy, boxes.conf, boxes.cls.astype(np.int64), data.classes))
    return found


def commonest_class(folder: Path, name: str) -> tuple[str, dict[str, float]]:
    by_class = json.loads((folder / f"{name}.json").read_bytes())["per_class"]
    return max(by_class.items(), key=lambda item: item[1]["objects"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=MINUTES, default=MINUTES)
    args = parser.parse_args()
    data = load_data(DataSource((args.data,)))
    split, records = choose_records(data, None)

    for name in args.only:
        result = args.folder / f"{name}.json"
        if not result.exists():
            found = (speck if name == "speck_n" else peer)(name, data, records, args.folder / name)
            write_json(result, Evaluation(data, records, found).scores())
        label, row = commonest_class(args.folder, name)
        print(f"{name:12}{split}, {label}: AP50 {row['AP50']:.3f}, AP {row['AP']:.3f}")


if __name__ == "__main__":
    main()
