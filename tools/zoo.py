"""Packs a run's weights into the zoo, and scores them: `zoo.py NAME CHECKPOINT... NWPU`.

The last checkpoint is packed; any before it are the runs that it started from, and count towards
its training time. The figures go into `configs/speck/metafile.yml`. With no arguments, this only
writes the table in `docs/speck.md` from that file.
"""

import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from mmdet_smallobj import zoo
from mmdet_smallobj.edge.manifest import Manifest
from mmdet_smallobj.evaluation.tables import table

ROOT = Path(__file__).resolve().parents[1]
METAFILE, PAGE = ROOT / "configs/speck/metafile.yml", ROOT / "docs/speck.md"
DATA = "data/NWPU VHR-10 dataset"
SPLITS = ("val+test", "test")


def pack(name: str, source: Path, data_path: str) -> None:
    from mmdet_smallobj.deploy.export import ExportOptions, export
    from mmdet_smallobj.engine.checkpoints import Checkpoint
    from mmdet_smallobj.engine.inference import load_for_inference
    from mmdet_smallobj.evaluation.selection import data_for

    checkpoint, folder = Checkpoint.load(source), zoo.FOLDER / name
    checkpoint.training = None
    # Norm statistics are few, and may not fit FP16's range.
    checkpoint.weights = {k: v.half() if v.ndim > 1 else v for k, v in checkpoint.weights.items()}
    checkpoint.config.update(data_root=[DATA], work_dir=None, load_from=None, resume=False)
    checkpoint.data["source"]["paths"] = [DATA]
    checkpoint.save(folder / zoo.CHECKPOINT)

    loaded = load_for_inference(folder / zoo.CHECKPOINT)
    data = data_for(checkpoint.data, data_path, {})
    export(loaded, folder, ExportOptions(fp16_weights=True), [], data)
    (folder / "detect.pyz").unlink()  # it would repeat the package's own code, and go stale


def loop_of(source: str) -> dict[str, Any]:
    from mmdet_smallobj.engine.checkpoints import Checkpoint

    training = Checkpoint.load(Path(source)).training
    assert training, "pack last.pth, which no score has chosen"
    return dict(training["loop"])


def figures(*words: str) -> dict[str, Any]:
    from mmdet_smallobj.cli import main

    with TemporaryDirectory() as folder:
        result = Path(folder, "figures.json")
        report = ["--work-dir", folder] if words[0] == "test" else []
        assert main([*words, *report, "--json", str(result)]) == 0
        return dict(json.loads(result.read_bytes()))


def entry(name: str, loops: list[dict[str, Any]], data_path: str) -> dict[str, Any]:
    config = name.partition("-")[0]
    side = Manifest.load(zoo.FOLDER / name).spec.input_wh[0]
    cost = figures("info", config, "--img-size", str(side))
    seconds = sum(loop["setup_seconds"] + loop["loop_seconds"] for loop in loops)
    scores = {s: figures("test", name, "--data", data_path, "--split", s) for s in SPLITS}
    return {
        "Name": name,
        "In Collection": "Speck",
        "Config": f"configs/speck/{config}.py",
        "Weights": f"mmdet_smallobj/zoo/{name}/{zoo.CHECKPOINT}",
        "Metadata": {
            "Parameters": cost["params"],
            "GMACs": round(cost["gmacs"], 2),
            "Input Size": cost["img_size"],
            "Epochs": sum(loop["epoch"] for loop in loops),
            "Training Minutes": round(seconds / 60),
        },
        "Results": [
            {
                "Task": "Object Detection",
                "Dataset": f"NWPU VHR-10 {split}",
                "Metrics": {key: round(scores[split][key], 4) for key in ("mAP50", "AP")},
            }
            for split in SPLITS
        ],
    }


def page_with_table() -> str:
    header = ["Model", "Input", "Params (M)", "GMACs", "Trained (min)"]
    header += [f"{split} {key}" for split in SPLITS for key in ("mAP50", "AP")]
    rows = []
    for model in yaml.safe_load(METAFILE.read_bytes())["Models"]:
        facts = model["Metadata"]
        scores = [f"{x:.3f}" for result in model["Results"] for x in result["Metrics"].values()]
        size = facts["Input Size"], f"{facts['Parameters'] / 1e6:.2f}", f"{facts['GMACs']:.2f}"
        rows.append([model["Name"], *size, facts["Training Minutes"], *scores])
    marked = re.compile(r"(?<=<!-- zoo -->\n).*(?=<!-- /zoo -->)", re.DOTALL)
    return marked.sub(lambda _: table(header, rows) + "\n", PAGE.read_text("utf-8"))


if __name__ == "__main__":
    if sys.argv[1:]:
        name, *checkpoints, data_path = sys.argv[1:]
        loops = [loop_of(checkpoint) for checkpoint in checkpoints]
        pack(name, Path(checkpoints[-1]), data_path)
        packed = entry(name, loops, data_path)
        metafile = yaml.safe_load(METAFILE.read_bytes())
        by_name = {model["Name"]: model for model in [*metafile["Models"], packed]}
        metafile["Models"] = [by_name[key] for key in sorted(by_name)]
        METAFILE.write_text(yaml.safe_dump(metafile, sort_keys=False), "utf-8")
    PAGE.write_text(page_with_table(), "utf-8")
