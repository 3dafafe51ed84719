"""The rows of each paper's ablation, as changes to a config that has every part."""

from itertools import combinations
from typing import Any

from mmengine.config import Config

from mmdet_smallobj.errors import InputError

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
