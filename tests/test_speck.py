import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from builders import record
from hypothesis import given
from hypothesis import strategies as st
from mmengine.structures import InstanceData
from test_deploy import assert_same_boxes, in_float32

from mmdet_smallobj import Detector
from mmdet_smallobj.datasets.dataset import DrawSampler, SmallObjDataset
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.recipe_choice import choose_recipe
from mmdet_smallobj.datasets.records import DataSource
from mmdet_smallobj.datasets.synthetic import make_scene
from mmdet_smallobj.datasets.transforms.scene import ComposeScene
from mmdet_smallobj.edge import openvino_backend
from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.geometry.boxes import iou
from mmdet_smallobj.geometry.tiling import Tiling
from mmdet_smallobj.models.heads import aligned_assignment as assignment
from mmdet_smallobj.models.preprocessor import stitch

STRIDES, GRIDS_WH = [8, 16, 32], [(12, 8), (6, 4), (3, 2)]
# Every cell of one image, by brute force, in the order of the head's rows.
CENTRES = torch.tensor(
    [
        ((x + 0.5) * stride, (y + 0.5) * stride)
        for stride, (width, height) in zip(STRIDES, GRIDS_WH, strict=True)
        for y in range(height)
        for x in range(width)
    ]
)


def assign(boxes, images, seed=0):
    found = assignment.find_candidates(boxes, images, GRIDS_WH, STRIDES)
    scores, overlaps = torch.rand(2, *found.row.shape, generator=torch.manual_seed(seed))
    return found, assignment.choose_positives(found, scores, overlaps * (overlaps > 0.5))


@given(st.integers(0, 10**6))
def test_every_box_gets_cells_of_its_own_near_it(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, (95, 63), (8, 2))
    sizes = rng.choice([1, 2, 5, 20, 90], (8, 2))
    boxes = torch.tensor(np.hstack([corners, np.minimum(corners + sizes, (96, 64))])).float()
    images = torch.arange(8) % 4
    found, quality = assign(boxes, images, seed)
    box, slot = quality.nonzero(as_tuple=True)
    rows = found.row[box, slot]
    assert set(box.tolist()) == set(range(8)) and len(rows.unique()) == len(rows)
    assert torch.equal(rows // len(CENTRES), images[box])
    assert torch.equal(CENTRES[rows % len(CENTRES)], found.centre_xy[box, slot])
    assert (found.centre_xy[box, slot] >= boxes[box, :2] - 8).all()
    assert (found.centre_xy[box, slot] <= boxes[box, 2:] + 8).all()


def test_tiny_boxes_in_one_cell_each_get_a_positive():
    boxes = torch.tensor([[x, y, x + 2, y + 2] for x in (41.0, 44.0) for y in (25.0, 28.0)])
    assert (assign(boxes, torch.zeros(4, dtype=torch.long))[1] > 0).any(dim=1).all()


def test_overlap_is_iou_for_large_boxes_and_falls_with_distance_for_tiny_ones():
    a, b = torch.tensor([[0.0, 0, 40, 30]]), torch.tensor([[10.0, 5, 60, 30]])
    assert assignment.tolerant_overlap(a, b, 16).item() == pytest.approx(iou(a.numpy(), b.numpy()))
    dot = torch.tensor([[0.0, 0, 2, 2]])
    overlaps = assignment.tolerant_overlap(dot + torch.arange(8.0)[:, None], dot, 16)
    assert overlaps[0] == 1 and (overlaps.diff() < 0).all() and overlaps[-1] > 0


@given(st.integers(1, 3000), st.integers(1, 3000))
def test_trimming_keeps_the_scale_and_pads_under_64_px(width, height):
    [full], [trimmed] = (
        ModelSpec(("a",), (640, 640), 0.5, trim_padding=trims).views((width, height))
        for trims in (False, True)
    )
    assert trimmed.size_wh == full.size_wh
    for side, padded in zip(trimmed.size_wh, trimmed.input_wh, strict=True):
        assert padded % 32 == 0 and 0 <= padded - side < 64


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ((0, 0, 4, 4), {"finest_stride": 4, "overhead": True, "on_false_alarm": 0.3}),
        ((0, 0, 30, 20), {"finest_stride": 8, "overhead": True}),
        ((0, 0, 12, 40), {"overhead": False}),
        ((0, 0, 500, 400), {"overhead": False, "crop": 1, "on_false_alarm": 0}),
    ],
)
def test_the_recipe_follows_the_labels(box, expected):
    chosen = choose_recipe([record([box], size=(640, 480))], 640, None).settings
    assert chosen.items() >= expected.items()


@pytest.mark.parametrize(
    ("name", "overhead"),
    [("NWPU VHR-10 dataset", True), ("aerial_cars", True), ("VOCdevkit", False)],
)
def test_only_real_overhead_imagery_is_turned(real_data, name, overhead):
    records = load_data(DataSource((str(real_data / name),))).split("train")
    assert choose_recipe(records, 640, None).settings["overhead"] == overhead


def test_speck_learns_and_records_its_choices(speck, json_of):
    scores = json_of("test", speck / "last.pth")
    assert scores["mAP50"] > 0.8
    assert json_of("test", "speck_n", speck / "last.pth")["per_class"] == scores["per_class"]
    assert any(
        "overhead = " in note
        for note in json.loads((speck / "train.json").read_text())["decisions"]
    )


def test_the_exported_weights_are_exact_in_bfloat16(speck, smallobj):
    smallobj("deploy", speck / "last.pth", "--work-dir", "out")
    model = import_openvino().Core().read_model("out/end2end.xml")
    convs = [op for op in model.get_ops() if op.get_type_name() == "Convolution"]
    assert len(convs) > 30
    for conv in convs:
        weights = torch.tensor(conv.input_value(1).get_node().data)
        assert torch.allclose(weights, weights.bfloat16().float(), rtol=1e-5, atol=1e-9)
    # A folded bias is a difference of larger numbers, so float32 leaves more error in it.
    constants = [op.data for op in model.get_ops() if op.get_type_name() == "Constant"]
    learnt = [torch.tensor(each) for each in constants if each.dtype == np.float32]
    assert len(learnt) > 100  # weights and biases
    for values in learnt:
        assert torch.allclose(values, values.bfloat16().float(), rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize(("batch", "pictures"), [(1, 1), (3, 3), (6, 3), (12, 3), (16, 2)])
def test_stitched_boxes_still_frame_their_pixels(batch, pictures):
    pixels, samples = np.zeros((batch, 32, 64, 3), np.uint8), []
    for n in range(batch):
        pixels[n, n : n + 5, 2 * n : 2 * n + 9] = n + 1
        boxes = torch.tensor([[2.0 * n, n, 2 * n + 9, n + 5]])
        truth = InstanceData(bboxes=boxes, labels=torch.tensor([n + 1]))
        samples.append(SimpleNamespace(gt_instances=truth))
    images, joined = stitch(pixels, samples)
    assert len(images) == pictures and images.size == pixels.size
    for image, sample in zip(images, joined, strict=True):
        for box, label in zip(sample.gt_instances.bboxes, sample.gt_instances.labels, strict=True):
            x1, y1, x2, y2 = box.int().tolist()
            assert (image[y1:y2, x1:x2] == int(label)).all()
            image[y1:y2, x1:x2] = 0
    assert not images.any()


@given(st.integers(1, 5000), st.integers(1, 5000), st.sampled_from([0.5, 1, 3.1]))
def test_enlarged_tiles_cover_the_image_with_no_more_pixels(width, height, scale):
    fixed, free = (
        ModelSpec(("a",), (736, 608), 0.5, tiling=Tiling(scale, 98), trim_padding=trims).views(
            (width, height)
        )
        for trims in (False, True)
    )
    assert len(free) * np.prod(free[0].input_wh) <= len(fixed) * np.prod(fixed[0].input_wh)
    assert free[0].window[:2] == (0, 0) and free[-1].window[2:] == (width, height)
    assert all(side % 32 == 0 for side in free[0].input_wh)
    for axis in (0, 1):
        spans = np.unique([view.window[axis::2] for view in free], axis=0)
        assert (spans[:-1, 1] - spans[1:, 0] >= 98 / scale).all()


def test_wide_batches_come_late_and_whole(scenes):
    pipeline = [ComposeScene(crop=0.4, wide_crop=0.8)]
    dataset = SmallObjDataset("train", pipeline, 160, data=load_data(DataSource((str(scenes),))))
    sampler = DrawSampler(dataset, seed=0, batch_size=2)
    sampler.progress_at = lambda batch: batch / 24
    sides = np.reshape([len(dataset[draw]["img"]) for draw in sampler], (24, 2))
    assert (sides[20] == 128).all() and (np.delete(sides, 20, axis=0) == 64).all()


def test_one_export_serves_every_shape(speck, smallobj):
    smallobj("deploy", speck / "last.pth", "--work-dir", "out")
    exported, checkpoint = Detector(in_float32("out")), Detector(speck / "last.pth")
    sizes = [(222, 117), (160, 160), (90, 150), (160, 128), (222, 117)]
    scenes = [make_scene(np.random.default_rng(3), size) for size in sizes]
    for (image, truth, _), streamed in zip(
        scenes, exported.stream(s[0] for s in scenes), strict=True
    ):
        assert_same_boxes(checkpoint(image), streamed)
        assert_same_boxes(exported(image), streamed)
        assert (iou(truth[:, None], streamed.boxes).max(axis=1) > 0.5).mean() >= 0.5


def test_mmdetections_inference_api_finds_specks_boxes(speck):
    from mmdet.apis import inference_detector, init_detector

    image = make_scene(np.random.default_rng(0), (160, 160))[0]
    model = init_detector(str(speck / "config.py"), str(speck / "last.pth"), device="cpu")
    theirs = inference_detector(model, image).pred_instances
    ours = Detector(speck / "last.pth")(image, score=0.2)
    expected = theirs.bboxes[theirs.scores >= 0.2].numpy()
    assert len(ours) and ours.boxes == pytest.approx(expected, abs=0.01)


def test_a_finer_level_is_added_to_weights_that_lack_it(speck, scenes, smallobj, json_of, capsys):
    smallobj(
        *("train", "speck_n", "--data", scenes, "--load-from", speck / "last.pth", "--no-tile"),
        *("--img-size", 64, "--epochs", 1, "--work-dir", "run"),
    )
    assert "backbone 100%" in capsys.readouterr().out
    spec = json.loads(Path("run/train.json").read_text())["spec"]
    assert spec["coding"] == {"strides": [4, 8, 16, 32]}
    assert json_of("test", "speck_n", "run/last.pth")["images"] == 8


def test_few_shapes_stay_compiled_and_an_evicted_one_still_answers(monkeypatch):
    monkeypatch.setattr(openvino_backend, "_KEPT_SHAPES", 1)
    detector = Detector("speck_n-nwpu")
    pixels = np.random.default_rng(0).integers(0, 256, (640, 640, 3), np.uint8)
    images = [pixels[:height] for height in (64, 128, 192, 64)]
    streamed = list(detector.stream(images, score=0.001))
    assert len(detector.pipeline.backend._compiled) == 1
    for image, found in zip(images, streamed, strict=True):
        assert len(found) and found.scores[0] == pytest.approx(
            detector(image, 0.001).scores[0], abs=0.01
        )
