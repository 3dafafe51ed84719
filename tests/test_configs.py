import pytest

from mmdet_smallobj.engine.config_names import find_config, shipped_configs
from mmdet_smallobj.engine.configs import load_config
from mmdet_smallobj.engine.plan import make_plan

ABLATIONS = [name for name, path in shipped_configs().items() if path.parent.name == "ablation"]
WITHOUT = {
    "acr": {"acr": False},
    "mbam": {"model.neck.type": "YOLOv5PAFPN"},
    "cfm": {"model.neck.context.type": "SPPContext", "model.neck.context.separable": True},
    "s2am": {"model.neck.attention": None, "model.neck.attention.type": "absent"},
    "cmc": {"max_pastes": 0},
}


def flat(node, prefix=""):
    if not isinstance(node, dict):
        return {prefix[:-1]: node}
    return {
        key: leaf
        for name, child in node.items()
        for key, leaf in flat(child, f"{prefix}{name}.").items()
    }


def test_both_papers_have_all_their_rows():
    assert len(ABLATIONS) == 2 * (4 + 8)


@pytest.mark.parametrize("name", ABLATIONS)
def test_an_ablation_differs_only_in_what_its_name_says(name):
    paper, *present, data = name.split("_")
    full, parts = (
        ("mban_yolov5l", ["acr", "mbam"]) if paper == "mban" else ("aelnet", ["cfm", "s2am", "cmc"])
    )
    base, own = (flat(load_config(n).to_dict()) for n in (f"{full}_{data}", name))
    changed = {
        k: own.get(k, "absent") for k in base | own if own.get(k, "absent") != base.get(k, "absent")
    }
    assert changed == {
        k: v for part in parts if part not in present for k, v in WITHOUT[part].items()
    }


@pytest.mark.parametrize("size", ["img_size = 96", "img_scale = (96, 96)"])
def test_one_setting_in_a_child_config_reaches_everything(tmp_path, scenes, json_of, size):
    child = tmp_path / "child.py"
    settings = (
        f"{size}\nnum_classes = 7\nmax_epochs = 3\nload_from = None\ndata_root = {str(scenes)!r}"
    )
    child.write_text(f"_base_ = {str(find_config('mban_yolov5n_voc'))!r}\n{settings}\n")
    cost, stock = json_of("info", child), json_of("info", "mban_yolov5n_voc")
    assert (cost["num_classes"], cost["img_size"]) == (7, 96)
    assert stock["params"] - cost["params"] == 3 * 13 * (65 + 129 + 257)

    cfg = load_config(str(child))
    plan = make_plan(cfg)
    assert plan.spec.classes == ("boat", "car", "tank") and plan.spec.input_wh == (96, 96)
    assert cfg.model.bbox_head.head_module.num_classes == 3 and cfg.train_cfg.max_epochs == 3
    assert cfg.train_dataloader.dataset.img_size == 96
    assert cfg.test_dataloader.dataset.pipeline[1].scale == (96, 96)
    assert load_config(str(child), {"max_epochs": 5}).train_cfg.max_epochs == 5


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mban_yolov5n_vok"], "Did you mean mban_yolov5n_voc"),
        (["mban_yolov5n_voc", "--img-size", "100"], "multiple of 32"),
        (["mban_yolov5n_voc", "--cfg-options", "img_scale=(64,96)"], "square"),
        (["mban_yolov5n_voc", "--cfg-options", "oops"], "KEY=VALUE"),
        (["openvino_cpu"], "not a training config"),
    ],
)
def test_bad_configs_are_refused(refused, words, cause):
    assert cause in refused("info", *words)
