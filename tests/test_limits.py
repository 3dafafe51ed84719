"""Each stated limit, through the command, with too little memory and time to ignore it."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest
from builders import coco_json, put, write_as
from PIL import Image

CAR = ("car", 10, 20, 30, 40)
MEMORY_BYTES, CPU_SECONDS = 700 * 2**20, 30
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


def run_capped(*words):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)

    # Each thread's stack and buffers count against the cap.
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "mmdet_smallobj", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, env=environment)
    assert done.returncode in (0, 2) and "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def huge_image(root):
    Image.new("1", (20_000, 20_000)).save(root / "images/a.jpg", "PNG")


def nested_xml(root):
    put(root / "labels/a.xml", "<annotation>" + "<x>" * 10**5 + "</x>" * 10**5 + "</annotation>")


def expanding_xml(root):
    body = "<annotation><object><name>&e10;</name></object></annotation>"
    put(root / "labels/a.xml", f'<!DOCTYPE annotation [<!ENTITY e0 "x">{ENTITIES}]>{body}')


def nested_json(root):
    put(root / "labels/a.json", '{"shapes": ' + "[" * 10**5 + "]" * 10**5 + "}")


def many_rows(root):
    put(root / "labels/a.txt", "0 0.5 0.5 0.1 0.1\n" * 100_001)


def many_annotations(root):
    put(root / "labels.json", coco_json({"a.jpg": [CAR] * 100_001, "b.jpg": [CAR]}, {"car": 1}))


def many_classes(root):
    put(root / "data.yaml", json.dumps({"train": "images", "names": {10**9: "car"}}))


@pytest.mark.parametrize(
    ("format", "spoil", "file", "cause"),
    [
        ("voc", huge_image, "a.jpg", "limit"),
        ("voc", lambda root: os.truncate(root / "labels/a.xml", 2**31), "a.xml", "1024 MB"),
        ("yolo", lambda root: os.truncate(root / "labels/a.txt", 2**31), "a.txt", "1024 MB"),
        ("coco", lambda root: os.truncate(root / "labels.json", 2**31), "labels.json", "1024 MB"),
        ("voc", nested_xml, "a.xml", "depth"),
        ("voc", expanding_xml, "a.xml", ""),
        ("labelme", nested_json, "a.json", "depth"),
        ("yolo", many_rows, "a.txt", "100,000"),
        ("coco", many_annotations, "labels.json", "100,000"),
        ("yolo", many_classes, "data.yaml", "10000"),
    ],
)
def test_data_past_a_limit_is_refused_by_name(format, spoil, file, cause):
    spoil(write_as(format, Path("data"), {stem: [CAR] for stem in "abc"}))
    lines = run_capped("check", "data").splitlines()
    assert any(file in line and cause in line for line in lines), lines


def test_detection_refuses_a_huge_image(deployed):
    Path("images").mkdir()
    huge_image(Path())
    assert "175,000,000" in run_capped("detect", deployed, "images/a.jpg")
