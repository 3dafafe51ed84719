import copy

import numpy as np
import pytest
import torch
from mmdet.structures import DetDataSample
from mmengine.config import Config
from mmengine.structures import InstanceData
from torch.nn import functional

from mmdet_smallobj.engine.config_names import shipped_configs
from mmdet_smallobj.engine.configs import load_config
from mmdet_smallobj.engine.inference import TorchBackend
from mmdet_smallobj.engine.networks import build_network, predict_in_place
from mmdet_smallobj.engine.plan import size_network
from mmdet_smallobj.engine.pretrained import fetch_weights, from_authors_key
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.geometry.nms import nms
from mmdet_smallobj.models.cost import count_parameters
from mmdet_smallobj.models.cpu_kernels import use_faster_cpu_kernels
from mmdet_smallobj.models.heads.assignment import match_anchors, positive_cells
from mmdet_smallobj.models.layers.cfm import CFM
from mmdet_smallobj.models.layers.mbam import MBAM
from mmdet_smallobj.models.layers.s2am import S2AM
from mmdet_smallobj.models.layers.simam import SimAM

STOCK = "mmyolo::yolov5/yolov5_n-v61_syncbn_fast_8xb16-300e_coco.py"
AS_STOCK = {"model.neck.type": "YOLOv5PAFPN"}


def network(name, settings=None):
    cfg = load_config(name, settings)
    size_network(cfg)
    torch.manual_seed(0)
    return build_network(cfg.model)


def samples(boxes_by_image):
    return [
        DetDataSample(
            gt_instances=InstanceData(
                bboxes=torch.tensor(boxes).float().reshape(-1, 4), labels=torch.arange(len(boxes))
            )
        )
        for boxes in boxes_by_image
    ]


@pytest.fixture
def stock_config(tmp_path):
    def write(text=""):
        imports = "custom_imports = dict(imports=['mmdet_smallobj.register'])"
        (tmp_path / "stock.py").write_text(f"_base_ = {STOCK!r}\n{imports}\n{text}")
        return Config.fromfile(tmp_path / "stock.py")

    return write


@pytest.mark.parametrize(
    ("classes", "yolov5l", "mban"),
    [(10, 46_679_815, 45_619_463), (20, 46_733_665, 45_673_313), (80, 47_056_765, 45_996_413)],
)
def test_parameter_counts_equal_the_authors(classes, yolov5l, mban):
    names = ("mban_a_yolov5l_voc", "mban_yolov5l_voc")
    assert [count_parameters(network(n, {"num_classes": classes})) for n in names] == [
        yolov5l,
        mban,
    ]


@pytest.mark.parametrize(
    ("name", "millions", "gmacs"),
    [
        ("aelnet_voc", 15.4, 3.6),
        ("yolov4_voc", 64.5, 29.9),
        ("yolov4_tiny_voc", 5.9, 3.4),
        ("mban_yolov5l_voc", 45.7, 56.8),
    ],
)
def test_info_is_within_3_percent_of_the_papers(json_of, name, millions, gmacs):
    cost = json_of("info", name)
    assert (cost["params"] / 1e6, cost["gmacs"]) == pytest.approx((millions, gmacs), rel=0.03)


def test_simam_and_mbam_match_the_authors(real_data):
    reference = {
        k: torch.from_numpy(v) for k, v in np.load(real_data / "mbam_reference.npz").items()
    }
    x, simam_y, mbam_y = (reference.pop(key) for key in ("x", "simam_y", "mbam_y"))
    mbam = MBAM(16).eval()
    mbam.load_state_dict(
        {k if ".bn." in k else k.replace(".", ".conv."): v for k, v in reference.items()}
    )
    torch.testing.assert_close(SimAM()(x), simam_y)
    torch.testing.assert_close(mbam(x), mbam_y)


def authors_weights(real_data):
    random, weights = np.random.RandomState(0), {}
    for line in (real_data / "mban_l_convs.txt").read_text().splitlines():
        key, *shape = line.split()
        shape = list(map(int, shape))
        weights[key] = torch.from_numpy(
            random.standard_normal(shape) / np.sqrt(np.prod(shape[1:]))
        ).float()
        prefix = (
            key.removesuffix("weight") if "yolo_head" in key else key.replace("conv.weight", "bn.")
        )
        weights[prefix + "bias"] = torch.full(shape[:1], 0.1)
        weights.setdefault(prefix + "weight", torch.full(shape[:1], 0.5))
    return weights


def test_the_whole_mban_l_matches_the_authors(real_data, tmp_path):
    reference = dict(np.load(real_data / "mban_l_reference.npz"))
    statistics = {k: torch.from_numpy(v) for k, v in reference.items() if "running" in k}
    torch.save({**authors_weights(real_data), **statistics}, tmp_path / "mban.pth")
    model = network("mban_yolov5l_nwpu").eval()
    report = fetch_weights(str(tmp_path / "mban.pth")).load_into(model, ())
    assert "backbone 100%, neck 100%, bbox_head 100%" in report
    bgr = reference["x"][0].transpose(1, 2, 0)[..., ::-1].astype(np.uint8)
    for output, name in zip(TorchBackend(model).start(bgr), ("p3", "p4", "p5"), strict=True):
        assert abs(output[0] - reference[name][0]).max() < 0.01


def test_the_authors_plain_downsampling_convs_load_into_row_a():
    own = network("mban_a_yolov5l_voc", {"widen_factor": 0.125}).state_dict()
    assert from_authors_key("down_sample2.conv.weight") == "neck.downsample_layers.1.conv.weight"
    assert from_authors_key("down_sample1.bn.running_var") in own


def test_stock_checkpoints_load_without_running_their_pickles(stock_config, tmp_path):
    from mmengine.logging import HistoryBuffer

    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    stock = build_network(stock_config().model)
    extras = {"message_hub": {"log": HistoryBuffer([1.0], [1])}, "meta": {"trap": Trap()}}
    torch.save({"state_dict": stock.state_dict(), **extras}, tmp_path / "stock.pth")
    model, weights = network("mban_yolov5n_voc"), fetch_weights(str(tmp_path / "stock.pth"))
    assert "backbone 100%" in (report := weights.load_into(model, ())) and "bbox_head 0%" in report
    assert torch.equal(model.backbone.stem.conv.weight, stock.backbone.stem.conv.weight)
    assert not (tmp_path / "ran").exists()
    with pytest.raises(InputError, match="another network"):
        weights.load_into(network("mban_yolov5s_voc"), ())


def test_our_yolov5_base_gives_mmyolos_outputs_and_loss(stock_config):
    cfg = stock_config()
    cfg.model.bbox_head.head_module.num_classes = 20
    cfg.model.bbox_head.loss_cls.loss_weight *= 20 / 80
    cfg.model.bbox_head.loss_obj.loss_weight *= (256 / 640) ** 2
    stock, ours = build_network(cfg.model), network("mban_yolov5n_voc", AS_STOCK)
    assert ours.load_state_dict(stock.state_dict(), strict=False).missing_keys == [
        "bbox_head.anchors"
    ]
    images = torch.rand(2, 3, 256, 256)
    batch = samples([[(10, 21, 41, 60), (101, 90, 230, 201)], [(3, 201, 22, 232)]])
    for sample in batch:
        sample.set_metainfo({"batch_input_shape": (256, 256)})
    theirs = stock.loss(images, batch)
    for name, value in ours.loss(images, batch).items():
        assert value.item() == pytest.approx(theirs[name].item(), rel=1e-4)


@pytest.mark.parametrize(
    ("name", "coder"), [("mban_yolov5n_voc", "YOLOv5BBoxCoder"), ("yolov4_tiny_voc", None)]
)
def test_decoding_and_nms_equal_mmyolos_prediction(name, coder):
    from mmyolo.registry import TASK_UTILS

    model = network(name, {"num_classes": 3, "model.test_cfg.score_thr": 0.3}).eval()
    for conv in model.bbox_head.head_module.convs_pred:
        conv.weight.data.zero_()
        conv.register_forward_hook(
            lambda _, __, y: torch.randn(y.shape, generator=torch.Generator().manual_seed(0))
        )
    pixels = np.zeros((96, 128, 3), np.uint8)
    ours = nms(model.bbox_head.coding.decode(TorchBackend(model).start(pixels), 0.3), 0.5)
    if coder:
        model.bbox_head.bbox_coder = TASK_UTILS.build({"type": coder})
    with torch.no_grad():
        theirs = predict_in_place(model, pixels)
    assert len(ours) > 50 and ours.labels.tolist() == theirs.labels.tolist()
    assert ours.boxes.clip(0, (128, 96) * 2) == pytest.approx(theirs.bboxes.numpy(), abs=1e-2)


def test_the_preprocessor_gives_mmdetections_values():
    preprocessor = network("aelnet_lite_voc").data_preprocessor
    images = list(torch.randint(256, (2, 3, 32, 64), dtype=torch.uint8))
    ours, theirs = (
        preprocessor({"inputs": images, "data_samples": samples([[], []])}, t)
        for t in (True, False)
    )
    torch.testing.assert_close(ours["inputs"], theirs["inputs"])


@pytest.mark.parametrize("size", [(2, 2), (0.5, 0.5), (600, 3)])
def test_a_box_that_no_anchor_fits_still_gets_a_positive(size):
    matches = match_anchors(
        torch.tensor([size]).float(), network("mban_yolov5n_voc").bbox_head.anchors, 4
    )
    assert matches.sum() == 1
    for centre in [(0.1, 0.1), (7.5, 7.5), (8, 8)]:
        assert len(positive_cells(torch.tensor([centre]), matches.any(1), (8, 8)).box) >= 1


def test_cfm_sums_its_dilations_hierarchically():
    cfm, x = CFM(6, 4).eval(), torch.randn(1, 6, 12, 12)

    def block(module, x, dilation=0):
        y = functional.conv2d(x, module.conv.weight, padding=dilation, dilation=max(dilation, 1))
        return (y / (1 + 1e-3) ** 0.5).clamp(0, 6)  # an untrained BatchNorm, then ReLU6

    d1, d3, d5 = (
        block(m, block(cfm.reduce, x), d) for m, d in zip(cfm.dilated, (1, 3, 5), strict=True)
    )
    smoothed = [
        block(m, s, 1) for m, s in zip(cfm.smooth, (d1, d1 + d3, d1 + d3 + d5), strict=True)
    ]
    torch.testing.assert_close(cfm(x), cfm.output(block(cfm.fuse, torch.cat(smoothed, 1))))


def test_s2am_against_plain_numpy():
    from scipy.signal import correlate2d
    from scipy.special import expit

    s2am, x = S2AM(32), np.random.default_rng(0).normal(size=(32, 9, 11)).astype(np.float32)
    first, second, spatial = (p.detach().numpy().squeeze() for p in s2am.parameters())
    gate = expit(sum(second @ np.maximum(first @ v, 0) for v in (x.mean((1, 2)), x.max((1, 2)))))
    middle = x * gate[:, None, None]
    planes = zip((middle.mean(0), middle.max(0)), spatial, strict=True)
    expected = middle * expit(sum(correlate2d(plane, kernel, "same") for plane, kernel in planes))
    assert s2am(torch.from_numpy(x)[None])[0].detach().numpy() == pytest.approx(expected, abs=1e-5)


def test_the_documented_plugins_drop_into_a_stock_model(stock_config, request):
    page = (request.config.rootpath / "docs" / "extending.md").read_text()
    model = build_network(
        stock_config(page.split("```python\n")[1].split("```")[0].split("\n", 1)[1]).model
    )
    assert {SimAM, MBAM, CFM, S2AM} <= {type(module) for module in model.modules()}
    batch = samples([[(10, 10, 40, 40)]] * 2)
    for sample in batch:
        sample.set_metainfo({"batch_input_shape": (64, 64)})
    sum(model.loss(torch.rand(2, 3, 64, 64), batch).values()).backward()
    assert all(p.grad is not None for p in model.backbone.parameters())


@pytest.mark.parametrize(("size", "stride", "side"), [(3, 2, 8), (3, 2, 9), (5, 1, 8), (5, 2, 10)])
def test_the_faster_depthwise_backward_equals_pytorchs(size, stride, side):
    stock = torch.nn.Sequential(
        torch.nn.Conv2d(8, 8, size, stride, size // 2, groups=8, bias=False)
    )
    use_faster_cpu_kernels(ours := copy.deepcopy(stock))
    assert type(ours[0]) is not type(stock[0])
    x = torch.randn(2, 8, side, side, requires_grad=True)
    gradients = [torch.autograd.grad(m(x).sin().sum(), [x, m[0].weight]) for m in (ours, stock)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


_already_run = set()


@pytest.mark.parametrize(
    "name", [n for n, path in shipped_configs().items() if path.parent.name != "deploy"]
)
def test_every_config_gives_a_loss_and_a_prediction(name):
    cfg = load_config(name, {"num_classes": 3})
    size_network(cfg)
    assert cfg.runner_type == "SmallObjRunner" and (cfg.data_root or "speck" in name)
    if (description := repr(cfg.model)) in _already_run:
        return  # the same network as another config's, on other data or without CMC
    model, side = build_network(cfg.model), 300 if "ssd" in name else 64
    images = list(torch.randint(256, (2, 3, side, side), dtype=torch.uint8))
    with torch.no_grad():
        for boxes in ([[(8, 8, 40, 44)], []], [[], []]):
            batch = samples(boxes)
            for sample in batch:
                sample.set_metainfo({"img_shape": (side, side)})
            losses = model(
                **model.data_preprocessor({"inputs": images, "data_samples": batch}, True),
                mode="loss",
            )
            assert model.parse_losses(losses)[0].isfinite()
        assert (
            predict_in_place(model.eval(), np.zeros((side, side, 3), np.uint8)).bboxes.shape[1] == 4
        )
    _already_run.add(description)
