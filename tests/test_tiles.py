import cv2
import numpy as np
import pytest
from builders import data_of, found, load, random_boxes, record
from hypothesis import given, settings
from hypothesis import strategies as st

from mmdet_smallobj.datasets.tile_choice import choose_tiling
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.skipping import Trial, can_judge_skipping
from mmdet_smallobj.geometry.boxes import areas, clip, iou
from mmdet_smallobj.geometry.tiling import Tiling

TILE = (128, 96)


def through_tiles(truth, image_wh, tiling):
    """What the pipeline returns for a detector that reports exactly what each view shows."""
    pipeline = Pipeline(ModelSpec(("a", "b"), TILE, 0.5, tiling=tiling), None)
    views, seen = pipeline.spec.views(image_wh), []
    for view in views:
        shown = truth.with_boxes(clip(truth.boxes, view.window))
        seen.append(shown[areas(shown.boxes) > 0])
    return pipeline.join(seen, views, image_wh)


def assert_same_objects(result, truth):
    def rows(boxes):
        return sorted(np.column_stack([boxes.labels, boxes.boxes]).tolist())

    assert rows(result) == rows(truth)


@given(st.tuples(st.integers(1, 3000), st.integers(1, 3000)), st.floats(0.3, 3), st.integers(0, 48))
def test_tiles_cover_the_image_and_overlap(image_wh, scale, overlap):
    for image_side, input_side in zip(image_wh, TILE, strict=True):
        starts, ends = np.transpose(Tiling(scale, overlap).spans(image_side, input_side))
        assert (starts[0], ends[-1]) == (0, image_side)
        assert ((ends[:-1] - starts[1:]) * scale >= overlap - 1e-6).all()
        assert ((ends - starts) * scale <= input_side + 1e-6).all()


@settings(max_examples=300)
@given(
    seed=st.integers(0, 2**20),
    image_wh=st.tuples(st.integers(20, 700), st.integers(20, 500)),
    scale=st.sampled_from([0.6, 1, 1.7]),
    overlap=st.integers(12, 40),
    whole_image=st.booleans(),
    longest=st.sampled_from([12, 60, 400]),
)
def test_a_perfect_detector_returns_every_object_once(
    seed, image_wh, scale, overlap, whole_image, longest
):
    rng = np.random.default_rng(seed)
    boxes = clip(random_boxes(rng, 40, np.array(image_wh), (2, longest)), (0, 0, *image_wh))
    labels = rng.integers(2, size=40)
    rivals = np.triu((iou(boxes[:, None], boxes) >= 0.5) & (labels[:, None] == labels), 1)
    truth = found(boxes, labels=labels)[~rivals.any(axis=0)]
    assert_same_objects(through_tiles(truth, image_wh, Tiling(scale, overlap, whole_image)), truth)


@pytest.mark.parametrize("whole_image", [False, True])
@pytest.mark.parametrize(
    "boxes",
    [
        pytest.param([(20, 20, 380, 280), (120, 90, 130, 100)], id="small in front of large"),
        pytest.param([(5, 5, 395, 295)], id="large across tiles"),
        pytest.param([(120, 88, 136, 104)], id="small on a seam"),
    ],
)
def test_one_whole_box_each(boxes, whole_image):
    assert_same_objects(
        through_tiles(found(boxes), (400, 300), Tiling(1, 24, whole_image)), found(boxes)
    )


def test_a_difficult_object_across_tiles_is_neither_true_nor_false():
    boxes = [(60, 40, 250, 200), (300, 250, 320, 270)]
    result = through_tiles(found(boxes, [0.9, 0.5]), (400, 300), Tiling(1, 24))
    records = [record(boxes, ignored=[True, False])]
    assert Evaluation(data_of(records), records, [result]).map50 == 1


@pytest.mark.parametrize(
    ("name", "tiled"),
    [("VOCdevkit", False), ("NWPU VHR-10 dataset", False), ("aerial_cars", True)],
)
def test_the_automatic_choice_on_real_data(real_data, name, tiled):
    choice = choose_tiling(load(real_data / name).split("train"), 640, "auto", {})
    assert (choice.tiling is not None) == tiled


def test_objects_of_a_few_pixels_are_enlarged_and_flags_override():
    records = [record([(10, 10, 14, 14)] * 5, size=(1000, 800))]
    assert choose_tiling(records, 640, "auto", {}).tiling.scale == 3
    choice = choose_tiling(records, 640, "auto", {"scale": 1.5, "size": 320, "overlap": 50})
    assert (choice.input_wh, choice.tiling) == ((320, 320), Tiling(1.5, 50, whole_image=False))


def test_the_whole_image_is_looked_at_only_for_large_objects():
    small = [(10, 10, 30, 30)] * 50
    for boxes, needed in ((small, False), ([*small, (0, 0, 1500, 900)], True)):
        records = [record(boxes, size=(4000, 3000))]
        assert choose_tiling(records, 640, "auto", {}).tiling.whole_image == needed


class BrightSpots:
    """A backend that finds white patches."""

    def open(self, many, input_wh):
        return 3

    def start(self, pixels):
        stats = cv2.connectedComponentsWithStats(np.uint8(pixels[..., 0] > 200))[2][1:, :4]
        return found(np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:]]))

    def finish(self, job):
        return job


@pytest.mark.parametrize(("side", "pays"), [(12, True), (1, False)])
def test_skipping_empty_tiles_is_chosen_only_where_nothing_is_lost(side, pays):
    boxes = [(x, y, x + side, y + side) for x in range(20, 220, 20) for y in range(20, 140, 20)]
    image, records = np.zeros((900, 1200, 3), np.uint8), [record(boxes)]
    for x1, y1, x2, y2 in boxes:
        image[y1:y2, x1:x2] = 255
    full, skipping = (
        Pipeline(ModelSpec(("a",), TILE, 0.5, tiling=Tiling(1, 24, skip_empty=skip)), BrightSpots())
        for skip in (False, True)
    )
    scored = [Evaluation(data_of(records), records, [p.detect(image)]) for p in (full, skipping)]
    trial = Trial.of(*scored, skipping.inferences / full.inferences)
    assert scored[0].map50 == pytest.approx(1) and trial.work < 0.3
    assert (trial.pays, trial.lost == 0) == (pays, pays)
    few = [record(boxes[:49])]
    assert can_judge_skipping(scored[0])
    assert not can_judge_skipping(Evaluation(data_of(few), few, [full.detect(image)]))
