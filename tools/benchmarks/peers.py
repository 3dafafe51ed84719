"""What the benchmarks against Ultralytics share. They need `ultralytics` and `sahi`."""

import os
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from mmdet_smallobj.datasets.records import LabelledData
from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.geometry.boxes import sizes_wh


def import_yolo(folder: Path) -> Any:
    """Ultralytics' `YOLO`, offline, with its settings kept in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(
        YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(folder.absolute())
    )
    import_openvino()
    import ultralytics

    ultralytics.settings.update(sync=False)
    return ultralytics.YOLO


def as_yolo(data: LabelledData, folder: Path) -> str:
    """Writes our train and val splits in Ultralytics' layout, and returns their `data.yaml`."""
    for split in ("train", "val"):
        images, labels = folder / "images" / split, folder / "labels" / split
        images.mkdir(parents=True, exist_ok=True)
        labels.mkdir(parents=True, exist_ok=True)
        for number, record in enumerate(data.split(split)):
            shutil.copyfile(record.image, images / f"{number}{record.image.suffix}")
            boxes = record.object_boxes / np.tile(record.size_wh, 2)
            rows = record.object_labels, (boxes[:, :2] + boxes[:, 2:]) / 2, sizes_wh(boxes)
            np.savetxt(labels / f"{number}.txt", np.column_stack(rows), "%g")
    layout = {"path": str(folder.absolute()), "train": "images/train", "val": "images/val"}
    (folder / "data.yaml").write_text(yaml.safe_dump({**layout, "names": list(data.classes)}))
    return str(folder / "data.yaml")
