"""Seeded damage to every file that we read besides labels: it opens, or is refused by name."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mmdet_smallobj import Detector, InputError
from mmdet_smallobj.cli import main
from mmdet_smallobj.datasets.image_headers import read_header
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.results_file import read_results

RELEASED = Path(__file__).parent / "fixtures/format_1"
damage = st.tuples(st.floats(0, 1), st.integers(0, 6), st.binary(max_size=4))
odd_values = st.sampled_from([None, -1, 0, 1e30, float("nan"), "text", [], {}, [[1]], True])


def damaged(content, place, length, junk):
    start = int(place * len(content))
    return content[:start] + junk + content[start + length :]


def places(node):
    """Each container in a document, with each of its keys."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(min(len(node), 2)):
            yield node, key
            yield from places(node[key])


def spoil(document, draw):
    options = list(places(document))
    container, key = options[draw(st.integers(0, len(options) - 1))]
    container[key] = draw(odd_values)


def detects_or_refuses(path):
    try:
        found = Detector(path)(RELEASED / "scene.png")
    except InputError as error:
        assert path in str(error)
    else:
        assert np.isfinite(found.boxes).all() and len(found.names) == len(found)


@given(st.data())
def test_manifests(data):
    shutil.copytree(RELEASED / "deployed", "folder", dirs_exist_ok=True)
    manifest = json.loads(Path("folder/manifest.json").read_text())
    spoil(manifest["spec"] if data.draw(st.booleans()) else manifest, data.draw)
    Path("folder/manifest.json").write_text(json.dumps(manifest))
    detects_or_refuses("folder")


@given(st.data())
def test_a_checkpoints_settings(data):
    content = torch.load(RELEASED / "last.pth", weights_only=True)
    meta = content["meta"]
    spoil(data.draw(st.sampled_from([meta["spec"], meta["config"]["model"]])), data.draw)
    torch.save(content, "odd.pth")
    detects_or_refuses("odd.pth")


@pytest.mark.parametrize("factor", ["widen_factor", "deepen_factor"])
def test_a_small_checkpoint_cannot_ask_for_a_huge_network(factor):
    content = torch.load(RELEASED / "last.pth", weights_only=True)
    content["meta"]["config"]["model"]["backbone"][factor] = {
        "widen_factor": 30,
        "deepen_factor": 1e9,
    }[factor]
    torch.save(content, "odd.pth")
    with pytest.raises(InputError, match="far larger than its weights"):
        Detector("odd.pth")


@given(damage)
def test_a_checkpoints_bytes(damage):
    Path("odd.pth").write_bytes(damaged((RELEASED / "last.pth").read_bytes(), *damage))
    detects_or_refuses("odd.pth")


@given(st.data())
def test_predictions(scenes, data):
    labelled = load_data(DataSource((str(scenes),)))
    records = labelled.split("test")
    results = [{"image_id": "test_000", "category_id": "car", "bbox": [1, 2, 9, 9], "score": 0.5}]
    spoil(results, data.draw)
    Path("results.json").write_text(json.dumps(results))
    try:
        found = read_results(Path("results.json"), labelled, records)
    except InputError as error:
        assert "results.json" in str(error)
    else:
        assert np.isfinite(found[0].boxes).all() and np.isfinite(found[0].scores).all()
        assert 0 <= Evaluation(labelled, records, found).scores()["AP"] <= 1


@pytest.mark.parametrize("suffix", ["jpg", "png", "bmp", "tif", "webp"])
@given(damage)
def test_image_headers(suffix, damage):
    path = Path(f"image.{suffix}")
    Image.linear_gradient("L").resize((12, 8)).save(path)
    path.write_bytes(damaged(path.read_bytes(), *damage))
    try:
        header = read_header(path)
    except ValueError as error:
        assert "readable" in str(error) or "limit" in str(error)
    else:
        assert min(header.size_wh) > 0


def test_a_deployed_folders_program_is_not_run(smallobj):
    folder = Path(shutil.copytree(RELEASED / "deployed", "folder"))
    for name in ("detect.pyz", "__init__.py", "config.py"):
        (folder / name).write_text("open('ran', 'w')")
    smallobj("detect", folder, RELEASED / "scene.png", "--json", "found.jsonl")
    assert json.loads(Path("found.jsonl").read_text())["boxes"] and not Path("ran").exists()


def test_a_data_sets_yaml_is_not_run(scenes, smallobj):
    layout = Path(shutil.copytree(scenes, "data"), "data.yaml")
    clean = layout.read_text()
    layout.write_text(f"{clean}\ndownload: open('ran', 'w')\n")  # which Ultralytics would execute
    smallobj("check", "data")
    layout.write_text(f"{clean}\nextra: !!python/object/apply:builtins.open [ran, w]\n")
    main(["check", "data"])
    assert not Path("ran").exists()


def test_a_damaged_record_of_the_data_is_refused(refused):
    folder = Path(shutil.copytree(RELEASED / "deployed", "folder"))
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps({**manifest, "data": {"source": 3}}))
    assert "record of its data is damaged" in refused("test", folder)
