"""The rows of each paper's ablation, as changes to a config with every part; and their folder."""

import json
from dataclasses import asdict
from itertools import combinations
from pathlib import Path
from typing import Any

from filelock import FileLock
from mmengine.config import Config

from mmdet_smallobj.engine.configs import as_plain_data
from mmdet_smallobj.engine.plan import data_source
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import write_json

Settings = dict[str, Any]

# By the neck that marks each paper's network: how each of its parts is switched off.
_WITHOUT: dict[str, dict[str, Settings]] = {
    "MBANPAFPN": {"acr": {"acr": False}, "mbam": {"model.neck.type": "YOLOv5PAFPN"}},
    "AESF": {
        "cfm": {"model.neck.context.type": "SPPContext", "model.neck.context.separable": True},
        "s2am": {"model.neck.attention": None},
        "cmc": {"max_pastes": 0},
    },
}


def ablation_rows(cfg: Config) -> dict[str, Settings]:
    """Each row is named by the parts that it has. The baseline comes first, with two seeds."""
    without = _WITHOUT.get(cfg.get("model", {}).get("neck", {}).get("type"))
    if without is None:
        raise InputError(f"{cfg.filename}: only a full MBAN or AELNet config has an ablation")
    rows = {}
    for count in range(len(without) + 1):
        for present in combinations(without, count):
            absent = [changes for part, changes in without.items() if part not in present]
            rows["_".join(present) or "none"] = {k: v for each in absent for k, v in each.items()}
        if count == 0:
            rows["none_other_seed"] = {**rows["none"], "randomness.seed": cfg.randomness.seed + 1}
    if "cmc" in without:
        rows["cfm_s2am_random_pastes"] = {"placement": "random"}
    return rows


class AblationFolder:
    """Holds a run's folder for each row. Several commands may fill it at once."""

    def __init__(self, path: Path) -> None:
        self.path, self.lock = path, FileLock(path / ".lock")

    def claim_for(self, cfg: Config) -> None:
        """Refuses to put rows that were trained in different ways into one table."""
        settings = {**cfg.to_dict(), "data_root": asdict(data_source(cfg))}
        for of_one_command in ("work_dir", "launcher", "data_options"):
            settings.pop(of_one_command, None)
        now = json.loads(json.dumps(as_plain_data(settings)))
        record = self.path / "ablation.json"
        with self.lock:
            if record.exists() and any(self.path.glob("*/last.pth")):
                then = json.loads(record.read_bytes())
                if changed := [key for key in {**then, **now} if then.get(key) != now.get(key)]:
                    raise InputError(
                        f"the rows in {self.path} were trained with another {', '.join(changed)}, "
                        f"which {record.name} there shows. Repeat that, or pass another --work-dir."
                    )
            write_json(record, now)

    def is_finished(self, row: str) -> bool:
        # The plot is the last thing that a run writes.
        plot, summary = self.path / row / "training.png", self.path / row / "train.json"
        return plot.exists() and json.loads(summary.read_bytes())["finished"]
