import contextlib
import io
import json
from html.parser import HTMLParser

import numpy as np
import pytest
from builders import data_of, found, put, random_boxes, record, write_as
from hypothesis import given, settings
from hypothesis import strategies as st

from mmdet_smallobj.evaluation import comparison, mistakes
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.tables import table
from mmdet_smallobj.geometry.boxes import to_xywh

CLASSES = ("a", "b", "c")


def random_case(seed, images=6):
    rng = np.random.default_rng(seed)
    records, detections = [], []
    for _ in range(images):
        boxes, labels = random_boxes(rng, 9, sides=(6, 130)), np.arange(9) % 3
        records.append(record(boxes, labels, ignored=np.r_[[False] * 3, rng.random(6) < 0.3]))
        guesses = (
            np.tile(boxes, (2, 1))
            + rng.uniform(-2.5, 2.5, (18, 4)) * np.repeat([1, 1.1], 9)[:, None]
        )
        named = np.where(rng.random(18) < 0.8, np.tile(labels, 2), rng.integers(3, size=18))
        detections.append(found(guesses, rng.random(18), named, CLASSES))
    return records, detections


def evaluate(records, detections, classes=("a",), format="coco"):
    return Evaluation(data_of(records, classes, format), records, detections)


@settings(max_examples=8)
@given(st.integers(0, 999), st.booleans())
def test_voc_ap_equals_mmdetections(seed, inclusive):
    from mmdet.evaluation import eval_map

    records, detections = random_case(seed)
    scores = evaluate(records, detections, CLASSES, "voc" if inclusive else "yolo").voc_scores()
    results = [[np.c_[d.boxes, d.scores][d.labels == c] for c in range(3)] for d in detections]
    annotations = [
        dict(
            bboxes=r.object_boxes,
            labels=r.object_labels,
            bboxes_ignore=r.boxes[r.ignored],
            labels_ignore=r.labels[r.ignored],
        )
        for r in records
    ]
    for key, mode in (("mAP50", "area"), ("mAP50_11point", "11points")):
        theirs = eval_map(
            results,
            annotations,
            logger="silent",
            nproc=1,
            use_legacy_coordinate=inclusive,
            eval_mode=mode,
        )
        assert scores[key] == pytest.approx(theirs[0], abs=1e-5)


@settings(max_examples=8)
@given(st.integers(0, 999))
def test_coco_ap_equals_pycocotools(seed):
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    records, detections = random_case(seed)
    annotations = [
        dict(
            id=100 * i + k + 1,
            image_id=i,
            category_id=int(r.labels[k]),
            bbox=box,
            area=float(r.areas[k]),
            iscrowd=int(r.ignored[k]),
        )
        for i, r in enumerate(records)
        for k, box in enumerate(to_xywh(r.boxes).tolist())
    ]
    truth = COCO()
    truth.dataset = dict(
        info={},
        images=[{"id": i} for i in range(6)],
        annotations=annotations,
        categories=[{"id": c} for c in range(3)],
    )
    rows = np.vstack(
        [
            np.c_[[i] * len(d), to_xywh(d.boxes), d.scores, d.labels]
            for i, d in enumerate(detections)
        ]
    )
    with contextlib.redirect_stdout(io.StringIO()):
        truth.createIndex()
        theirs = COCOeval(truth, truth.loadRes(rows), "bbox")
        theirs.evaluate(), theirs.accumulate(), theirs.summarize()
    scores = evaluate(records, detections, CLASSES).scores()
    ours = [scores[key] for key in ("AP", "AP50", "AP75", "AP_small", "AP_medium", "AP_large")]
    assert [-1 if value is None else value for value in ours] == pytest.approx(theirs.stats[:6])


def test_reference_values(real_data, json_of):
    folder = real_data / "voc100"
    scores = json_of("test", "--predictions", folder / "detections.json", "--data", folder / "coco")
    keys = ("images", "AP", "AP50", "AP75", "AP_small", "AP_medium", "AP_large")
    assert [round(scores[key], 4) for key in keys] == [
        100,
        0.3470,
        0.6100,
        0.3537,
        0.0752,
        0.3395,
        0.4979,
    ]

    coco = json.loads((folder / "coco" / "instances_v2.json").read_text())
    stems = {image["id"]: image["file_name"][:-4] for image in coco["images"]}
    names = {category["id"]: category["name"] for category in coco["categories"]}
    renamed = [
        {**row, "image_id": stems[row["image_id"]], "category_id": names[row["category_id"]]}
        for row in json.loads((folder / "detections.json").read_text())
    ]
    with open("named.json", "w") as stream:
        json.dump(renamed, stream)
    scores = json_of("test", "--predictions", "named.json", "--data", folder / "voc")
    assert (round(scores["mAP50"], 4), round(scores["mAP50_11point"], 4)) == (0.6139, 0.6075)


@pytest.mark.parametrize("count", [200, 3000])
def test_a_dense_scene_is_not_capped(count):
    corners = np.transpose(np.divmod(np.arange(count), 50)) * 12
    boxes = np.hstack([corners, corners + 10])
    scores = evaluate([record(boxes)], [found(boxes)]).scores()
    assert [scores[key] for key in ("mAP50", "AP", "AP_small", "AP_8_16")] == pytest.approx([1] * 4)


def test_no_detections_score_zero():
    scores = evaluate([record([(0, 0, 9, 9)])], [found([])]).scores()
    assert [scores[key] for key in ("mAP50", "mAP50_11point", "AP", "f1")] == [0] * 4


def test_detections_on_difficult_objects_and_in_ignored_regions_do_not_count():
    records = [
        record(
            [(0, 0, 10, 10), (50, 50, 60, 60), (100, 100, 300, 300)],
            [0, 0, -1],
            [0, 1, 1],
            [0, 0, 1],
        )
    ]
    detections = [found([(50, 50, 60, 60), (120, 120, 130, 130), (0, 0, 10, 10)], [0.9, 0.8, 0.7])]
    scores = evaluate(records, detections).scores()
    assert [scores[key] for key in ("mAP50", "precision", "AP")] == pytest.approx([1, 1, 1])


def test_precision_recall_threshold_and_mistakes_by_hand():
    records = [record([(0, 0, 10, 10), (20, 0, 30, 10), (100, 100, 150, 150)])]
    boxes = [(0, 0, 10, 10), (500, 0, 510, 10), (20, 0, 30, 10), (600, 0, 610, 10)]
    evaluation = evaluate(records, [found(boxes, [0.9, 0.6, 0.4, 0.2])])
    scores = evaluation.voc_scores()
    assert [scores[key] for key in ("precision", "recall", "f1")] == pytest.approx(
        [1 / 2, 1 / 3, 0.4]
    )
    assert scores["mAP50"] == pytest.approx(1 / 3 + 2 / 9) and 0.2 < scores["best_threshold"] <= 0.4
    assert mistakes.recall_by_size(mistakes.outcomes(evaluation, 0.3)) == {
        "8-16": (2, 2),
        "32-64": (0, 1),
    }
    assert mistakes.confusion_matrix(evaluation, 0.3).tolist() == [[2, 1], [1, 0]]


def test_classes_are_paired_by_name():
    records = [record([(0, 0, 9, 9), (20, 20, 30, 30)], [0, 1])]
    swapped = found(records[0].boxes, labels=[2, 0], classes=("B", "other", "A"))
    assert evaluate(records, [swapped], ("a", "b")).map50 == 1


def test_a_bootstrap_resample_equals_scoring_the_repeated_images():
    records, detections = random_case(0)
    drawn = np.random.default_rng(0).integers(6, size=6)
    repeated = evaluate([records[i] for i in drawn], [detections[i] for i in drawn], CLASSES)
    evaluation = evaluate(records, detections, CLASSES)
    samples = comparison.bootstrap_map50([evaluation, evaluation], 20)
    assert samples[0, 0] == pytest.approx(repeated.map50)
    assert np.array_equal(*samples) and samples.std() > 0


def test_the_report_shows_names_as_text_and_links_to_nothing(tmp_path, smallobj, capsys):
    name = '<b>&"$x^$'
    data = write_as(
        "labelme", tmp_path / "d", {"a": [(name, 10, 10, 30, 30), (name, 50, 50, 70, 70)]}
    )
    results = [{"image_id": "a", "category_id": name, "bbox": [10, 10, 20, 20], "score": 0.9}]
    smallobj(
        "test",
        "--predictions",
        put(tmp_path / "p.json", json.dumps(results)),
        "--data",
        data,
        "--work-dir",
        tmp_path,
    )
    printed = capsys.readouterr().out
    assert all(word in printed for word in ("all-point", "11-point", "F1 at 0.5", "threshold"))
    texts, links, parser = [], [], HTMLParser()
    parser.handle_data = texts.append
    parser.handle_starttag = lambda tag, attrs: links.extend(
        v for k, v in attrs if k in ("src", "href")
    )
    parser.feed((tmp_path / "report.html").read_text())
    assert name in texts and len(links) == 4 and all(link.startswith("data:") for link in links)
    assert r"\<b\>\|" in table(["x"], [["<b>|"]], markdown=True)


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ({"image_id": "zzz"}, "no image 'zzz'"),
        ({"category_id": 7}, "no class 7"),
        ({"bbox": [1]}, "p.json"),
    ],
)
def test_predictions_that_do_not_fit_are_refused(tmp_path, refused, result, cause):
    data = write_as("voc", tmp_path / "d", {"a": [("car", 1, 1, 9, 9)]})
    row = {"image_id": "a", "category_id": "car", "bbox": [1, 1, 8, 8], "score": 1, **result}
    assert cause in refused(
        "test", "--predictions", put(tmp_path / "p.json", json.dumps([row])), "--data", data
    )
