import cv2
import numpy as np
import pytest
from builders import load, put, voc_xml
from mmengine.registry import DefaultScope

import mmdet_smallobj.register  # noqa: F401
from mmdet_smallobj.datasets.dataset import Draw, SmallObjDataset
from mmdet_smallobj.datasets.image_cache import ImageCache
from mmdet_smallobj.datasets.transforms.object_bank import build_bank
from mmdet_smallobj.geometry.boxes import intersections

PLAIN = dict(type="ComposeScene", mosaic=0, scale_range=(1, 1))


def dataset_of(data, pipeline, img_size=160, **options):
    with DefaultScope.overwrite_default_scope("mmyolo"):
        return SmallObjDataset("train", pipeline, img_size, data=data, **options)


@pytest.fixture
def squares(tmp_path):
    """White 24x16 boxes on black."""
    corners = [(x, y) for x in range(10, 380, 60) for y in range(10, 280, 50)]
    image = np.zeros((300, 400, 3), np.uint8)
    for x, y in corners:
        image[y : y + 16, x : x + 24] = 255
    cv2.imwrite(str(tmp_path / "a.png"), image)
    put(tmp_path / "a.xml", voc_xml([("box", x, y, x + 24, y + 16) for x, y in corners]))
    return load(tmp_path)


@pytest.mark.parametrize("tile_scale", [None, 1.0, 1.6])
@pytest.mark.parametrize("mosaic", [0, 1])
def test_boxes_follow_the_pixels_and_cut_objects_are_never_background(squares, mosaic, tile_scale):
    scene = dict(
        type="ComposeScene", mosaic=mosaic, overhead=True, aspect_jitter=0.3, scale_range=(0.7, 1.4)
    )
    dataset = dataset_of(squares, [scene], 256, tile_scale=tile_scale)
    for seed in range(15):
        sample = dataset[Draw(0, (seed,))]
        white = sample["img"][..., 0] > 200
        for x1, y1, x2, y2 in sample["gt_bboxes"].numpy().round().astype(int):
            assert white[y1 + 2 : y2 - 2, x1 + 2 : x2 - 2].all()
            assert (x2 - x1 + 1) * (y2 - y1 + 1) >= 0.35 * 24 * 16 * (
                0.7 * (tile_scale or 0.64)
            ) ** 2
            white[max(y1 - 1, 0) : y2 + 1, max(x1 - 1, 0) : x2 + 1] = False
        assert not white.any()


def test_the_cache_keeps_to_its_bound(scenes):
    cache = ImageCache(200_000)
    assert all(cache.get(record, 1).shape == (128, 160, 3) for record in load(scenes).records)
    assert sum(image.nbytes for image in cache._images.values()) == 3 * 128 * 160 * 3


def pasted(scenes, placement):
    """For each sample: before and after CMC."""
    cmc = dict(type="ConsistentMixedCropping", placement=placement, overhead=True)
    plain, with_cmc = (dataset_of(load(scenes), steps) for steps in ([PLAIN], [PLAIN, cmc]))
    return [(plain[index], with_cmc[index]) for index in range(40)]


def test_cmc_pastes_from_boxes_alone_labels_each_paste_and_covers_nothing(scenes):
    pairs = pasted(scenes, "consistent")
    assert sum(after["pasted"] for _, after in pairs) >= 30
    for before, after in pairs:
        old, new = np.split(after["gt_bboxes"].numpy(), [len(before["gt_bboxes"])])
        assert (
            len(after["gt_bboxes_labels"]) == len(after["gt_ignore_flags"]) == len(old) + len(new)
        )
        assert not intersections(new[:, None], old).any()
        changed = (before["img"] != after["img"]).any(axis=2)
        for x1, y1, x2, y2 in new.round().astype(int):
            assert changed[y1:y2, x1:x2].mean() > 0.3
        for x1, y1, x2, y2 in new.round().astype(int):
            changed[max(y1 - 7, 0) : y2 + 7, max(x1 - 7, 0) : x2 + 7] = False
        assert not changed.any()
    again = pasted(scenes, "consistent")
    assert all(
        np.array_equal(a["img"], b["img"]) for (_, a), (_, b) in zip(pairs, again, strict=True)
    )


def test_cmc_puts_boats_on_water_and_random_pasting_does_not(scenes):
    def share_right(placement):
        right = []
        for before, after in pasted(scenes, placement):
            first = len(before["gt_bboxes"])
            centres = after["gt_bboxes"].centers.numpy().astype(int)[first:]
            for (x, y), label in zip(centres, after["gt_bboxes_labels"][first:], strict=True):
                blue, _, red = before["img"][y, x]
                right.append((blue > red) == (label == 0))
        return np.mean(right)

    assert share_right("consistent") > 0.9 and share_right("random") < 0.7


def test_the_bank_is_bounded_and_uses_polygons(squares):
    dataset = dataset_of(squares, [], 400)
    assert len(build_bank(dataset, 96, 5)) == 5
    boxed = build_bank(dataset, 96, 5).cutouts[0].pixels[..., 3]
    [record] = dataset.records
    record.polygons = [[np.float32([(a, b), (c, b), (a, d)])] for a, b, c, d in record.boxes]
    masked = build_bank(dataset, 96, 5).cutouts[0].pixels[..., 3]
    assert (boxed[-6, -6], masked[-6, -6], masked[6, 6]) == (255, 0, 255)
