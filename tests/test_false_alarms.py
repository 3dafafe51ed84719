import shutil
from pathlib import Path

import cv2
import numpy as np
from builders import load, put, voc_xml
from runs import same_weights, training_state
from test_transforms import dataset_of

from mmdet_smallobj import Detections
from mmdet_smallobj.datasets.dataset import DrawSampler, FalseAlarm
from mmdet_smallobj.engine.hooks.mining import false_alarms

OBJECT, DECOY = (10, 10, 20, 20), (300, 200, 310, 210)


def decoy_data(folder):
    """A labelled black image with one unlabelled white square."""
    image = np.zeros((300, 400, 3), np.uint8)
    image[200:210, 300:310] = 255
    cv2.imwrite(str(folder / "a.png"), image)
    put(folder / "a.xml", voc_xml([("box", *OBJECT)]))
    return load(folder)


def test_a_false_alarm_touches_nothing_labelled(tmp_path):
    boxes = np.float32([OBJECT, (18, 18, 30, 30), DECOY, (50, 50, 60, 60)])
    found = Detections(boxes, np.float32([0.9, 0.8, 0.3, 0.01]), np.zeros(4, np.int64))
    assert false_alarms(decoy_data(tmp_path).records[0], found).boxes.tolist() == [list(DECOY)]


def test_windows_show_false_alarms_as_often_as_asked_and_unlabelled(tmp_path):
    scene = dict(type="ComposeScene", mosaic=0, on_object=1, on_false_alarm=0.3, overhead=True)
    dataset = dataset_of(decoy_data(tmp_path), [scene], 64, tile_scale=1.0)
    sampler = DrawSampler(dataset, seed=0, batch_size=200)
    sampler.false_alarms = [FalseAlarm(0, DECOY, 0.5)]
    samples = [dataset[draw] for draw in sampler]
    showing = [sample for sample in samples if sample["img"].max() == 255]
    assert 0.15 < len(showing) / len(samples) < 0.45
    assert not any(len(sample["gt_bboxes"]) for sample in showing)


def test_a_run_that_scans_resumes_to_the_same_weights(speck, scenes, smallobj, interrupted):
    # The network has learnt these objects, so each one that loses its label is a false alarm.
    for file in Path(shutil.copytree(scenes, "data"), "labels/train").iterdir():
        file.write_text(file.read_text().partition("\n")[0])
    train = "train", "speck_n", "--data", "data", "--img-size", 160, "--no-tile", "--epochs", 3
    train += "--load-from", speck / "last.pth", "--cfg-options", "on_false_alarm=0.5"
    train += "finest_stride=8", "crop=0.8", "base_lr=1e-4"
    smallobj(*train, "--work-dir", "whole")
    interrupted(8, *train, "--work-dir", "parts")
    assert training_state("parts")["scans"]["alarms"]
    smallobj(
        "train",
        "speck_n",
        "--resume",
        "--work-dir",
        "parts",
        "--cfg-options",
        "train_num_workers=1",
    )
    assert same_weights("whole", "parts")
