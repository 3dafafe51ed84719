import numpy as np
import pytest
import torch
import torchvision
from builders import found, random_boxes
from hypothesis import given
from hypothesis import strategies as st

from mmdet_smallobj.datasets.anchors import anchor_recall, cluster_anchors
from mmdet_smallobj.geometry.boxes import intersections
from mmdet_smallobj.geometry.nms import nms
from mmdet_smallobj.geometry.pairs import overlapping_pairs
from mmdet_smallobj.geometry.views import View

SEED = st.integers(0, 2**16)


@pytest.mark.parametrize("image_wh", [(222, 117), (117, 222), (500, 375), (640, 640)])
def test_letterbox_equals_mmyolos(image_wh):
    from mmyolo.datasets.transforms import LetterResize

    image = np.random.default_rng(0).integers(0, 256, (*image_wh[::-1], 3), np.uint8)
    theirs = LetterResize((640, 640), allow_scale_up=True, pad_val=dict(img=114))({"img": image})
    assert np.array_equal(View.letterbox(image_wh, (640, 640)).render(image), theirs["img"])


@given(
    st.tuples(st.integers(40, 900), st.integers(40, 900)), st.sampled_from([(640, 640), (736, 416)])
)
def test_a_drawn_box_maps_back_to_where_it_was(image_wh, input_wh):
    image = np.zeros((*image_wh[::-1], 3), np.uint8)
    box = [image_wh[0] // 4, image_wh[1] // 3, image_wh[0] - 5, image_wh[1] - 7]
    image[box[1] : box[3], box[0] : box[2]] = 255
    view = View.letterbox(image_wh, input_wh)
    y, x = np.nonzero(view.render(image)[..., 0] > 127)
    back = view.to_source(np.array([[x.min(), y.min(), x.max() + 1, y.max() + 1]], float))
    assert abs(back[0] - box).max() <= 0.51 * max(1, image_wh[0] / view.size_wh[0]) + 0.3


@given(SEED, st.integers(0, 300))
def test_nms_equals_torchvisions(seed, count):
    rng = np.random.default_rng(seed)
    boxes = found(
        random_boxes(rng, count), rng.permutation(count) / 400 + 0.01, rng.integers(3, size=count)
    )
    tensors = map(torch.from_numpy, (boxes.boxes, boxes.scores, boxes.labels))
    kept = torchvision.ops.batched_nms(*tensors, 0.5).numpy()
    assert np.array_equal(nms(boxes, 0.5).boxes, boxes.boxes[kept])


@given(SEED, st.sampled_from([0, 5, 700]))
def test_pairs_equal_comparing_all_with_all(seed, count):
    rng = np.random.default_rng(seed)
    a, b = random_boxes(rng, count, 2000), random_boxes(rng, 600, 2000, (1, 300))
    expected = np.argwhere(intersections(a[:, None], b) > 0).tolist()
    assert sorted(np.transpose(overlapping_pairs(a, b)).tolist()) == expected


def test_acr_recovers_planted_clusters_sorted_by_area():
    planted = np.array([(8, 8), (10, 30), (40, 12), (60, 60), (200, 90)])
    sizes = planted.repeat(200, axis=0) * np.random.default_rng(0).uniform(0.95, 1.05, (1000, 2))
    assert cluster_anchors(sizes, 5) == pytest.approx(planted, rel=0.02)


@pytest.mark.parametrize("distinct", [1, 4])
def test_nine_anchors_from_fewer_sizes(distinct):
    sizes = np.array([(10, 10), (20, 30), (80, 40), (150, 150)][:distinct] * 20, float)
    anchors = cluster_anchors(sizes, 9)
    assert len(np.unique(anchors, axis=0)) == 9 and anchor_recall(sizes, anchors) == 1
    assert (np.diff(anchors.prod(axis=1)) >= 0).all()
