"""Whole-loop training beside stock MMYOLO: `training.py DATA [--epochs N]`.

Both train YOLOv5n from scratch at 640 px in batches of 8, each with its own pipeline and recipe,
in a process of its own. Stock MMYOLO runs its "fast" config with loader workers; only its
albumentations step, which no current release of that library can run, is left out. Both final
models are scored on the val split by our evaluator.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mmdet_smallobj import compat
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource, LabelledData
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.geometry.boxes import to_xywh
from mmdet_smallobj.geometry.detections import Detections

BATCH = 8
STOCK = "yolov5/yolov5_n-v61_syncbn_fast_8xb16-300e_coco.py"


def as_coco(data: LabelledData, split: str) -> dict[str, Any]:
    records = data.split(split)
    boxes = [
        {"image_id": i, "category_id": int(label), "bbox": box, "area": box[2] * box[3]}
        for i, r in enumerate(records)
        for box, label in zip(to_xywh(r.object_boxes).tolist(), r.object_labels, strict=True)
    ]
    return {
        "images": [
            {"id": i, "file_name": str(r.image), "width": r.size_wh[0], "height": r.size_wh[1]}
            for i, r in enumerate(records)
        ],
        "annotations": [{"id": n + 1, "iscrowd": 0, **box} for n, box in enumerate(boxes)],
        "categories": [{"id": n, "name": name} for n, name in enumerate(data.classes)],
    }


def train_stock(path: str, epochs: int, folder: Path) -> dict[str, float]:
    compat.apply()
    import mmyolo
    import torch
    from mmengine.config import Config
    from mmengine.hooks import Hook
    from mmengine.runner import Runner

    data = load_data(DataSource((path,)))
    cfg = Config.fromfile(Path(mmyolo.__file__).parent / ".mim" / "configs" / STOCK)
    for split, loader in (("train", cfg.train_dataloader), ("val", cfg.val_dataloader)):
        (folder / f"{split}.json").write_text(json.dumps(as_coco(data, split)))
        loader.update(num_workers=1, pin_memory=False)
        loader.dataset.update(
            data_root="", ann_file=str(folder / f"{split}.json"), data_prefix={"img": ""}
        )
        loader.dataset.metainfo = {"classes": data.classes}
    steps = cfg.train_dataloader.dataset.pipeline
    steps[:] = [step for step in steps if step.type != "mmdet.Albu"]
    cfg.train_dataloader.batch_size = cfg.optim_wrapper.optimizer.batch_size_per_gpu = BATCH
    cfg.model.bbox_head.head_module.num_classes = len(data.classes)
    cfg.model.bbox_head.loss_cls.loss_weight *= len(data.classes) / 80
    cfg.train_cfg.max_epochs = cfg.default_hooks.param_scheduler.max_epochs = epochs
    cfg.default_hooks.param_scheduler.warmup_mim_iter = 10  # its 1000 would outlast the run
    cfg.default_hooks.param_scheduler.warmup_epochs = 0.2
    val_loader = cfg.val_dataloader
    for stage in ("val", "test"):
        cfg.update({f"{stage}_{part}": None for part in ("dataloader", "cfg", "evaluator")})
    cfg.default_hooks.checkpoint = None
    cfg.update(work_dir=str(folder), log_level="ERROR", randomness={"seed": 0})
    clock = {"seconds": 0.0}

    class Clock(Hook):
        def before_train_epoch(self, runner: Any) -> None:
            clock["seconds"] -= time.perf_counter()

        def after_train_epoch(self, runner: Any) -> None:
            clock["seconds"] += time.perf_counter()

    runner = Runner.from_cfg(cfg)
    runner.register_hook(Clock())
    model = runner.train().eval()
    found = {}
    with torch.no_grad():
        for batch in Runner.build_dataloader(val_loader):
            [sample] = model.test_step(batch)
            boxes = sample.pred_instances.numpy()
            found[sample.img_id] = Detections(
                boxes.bboxes, boxes.scores, boxes.labels, data.classes
            )
    return {
        "speed": epochs * len(runner.train_dataloader.dataset) / clock["seconds"],
        "mAP50": Evaluation(data, data.split("val"), [found[i] for i in sorted(found)]).map50,
    }


def train_ours(path: str, epochs: int, folder: Path) -> dict[str, float]:
    from mmdet_smallobj.engine.training import train

    settings = {
        "model.neck.type": "YOLOv5PAFPN",
        "train_dataloader.dataset.pipeline.0.crop": 1.0,
        "train_cfg.val_interval": epochs,
        **dict(data_root=path, max_epochs=epochs, batch_size=BATCH),
        **dict(load_from=None, work_dir=str(folder)),
    }
    run = json.loads((train("mban_yolov5n_nwpu", settings) / "train.json").read_text())
    return {"speed": run["images_seen"] / run["train_seconds"], "mAP50": run["val"][-1]["mAP50"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--only", choices=["stock", "ours"])
    args = parser.parse_args()
    if args.only:
        with TemporaryDirectory() as folder:
            trainer = train_stock if args.only == "stock" else train_ours
            print(json.dumps(trainer(args.data, args.epochs, Path(folder))))
        return
    results = {}
    for name in ("ours", "stock"):
        printed = subprocess.check_output([sys.executable, *sys.argv, "--only", name], text=True)
        results[name] = json.loads(printed.splitlines()[-1])
        print("{:6}{speed:6.1f} img/s, val mAP50 {mAP50:.3f}".format(name, **results[name]))
    print(f"{results['ours']['speed'] / results['stock']['speed']:.2f}x stock MMYOLO")


if __name__ == "__main__":
    main()
