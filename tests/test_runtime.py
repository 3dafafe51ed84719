import json
import shutil
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from builders import found
from PIL import Image

from mmdet_smallobj import Detector, InputError
from mmdet_smallobj.datasets.synthetic import make_scene
from mmdet_smallobj.edge import rasters
from mmdet_smallobj.edge.benchmark import measure
from mmdet_smallobj.edge.images import read_image, write_image
from mmdet_smallobj.edge.openvino_backend import choose_device
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.prefetch import read_ahead
from mmdet_smallobj.edge.sources import Source, shown_name
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.errors import DeviceHung
from mmdet_smallobj.evaluation.prediction import measure_fps


def lines(path="out.jsonl"):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_one_unreadable_file_is_reported_and_the_rest_are_processed(deployed, scenes, refused):
    shutil.copytree(scenes / "images/test", "in")
    Path("in/test_003.jpg").write_text("broken")
    shutil.copy("in/test_000.jpg", "in/test_000.JPEG")
    assert "test_003.jpg" in refused(
        "detect", deployed, "in", "--json", "out.jsonl", "--out-dir", "drawn"
    )
    assert len(lines()) == len(list(Path("drawn").iterdir())) == 8
    assert set(lines()[0]) == {"source", "frame", "boxes", "scores", "labels"}


def test_a_source_that_gives_nothing_erases_no_results(deployed, refused):
    Path("out.jsonl").write_text("earlier")
    Path("clip.avi").write_text("broken")
    assert "clip.avi" in refused("detect", deployed, "clip.avi", "--json", "out.jsonl")
    assert Path("out.jsonl").read_text() == "earlier"


def test_sources_are_never_overwritten(deployed, scenes, refused):
    shutil.copytree(scenes / "images/test", "in")
    assert "would be overwritten" in refused("detect", deployed, "in", "--out-dir", "in")


def test_video_frames_come_out_in_order(deployed, smallobj):
    video = cv2.VideoWriter("clip.avi", cv2.VideoWriter.fourcc(*"MJPG"), 10, (160, 128))
    for seed in range(20):
        video.write(make_scene(np.random.default_rng(seed), (160, 128))[0])
    video.release()
    smallobj("detect", deployed, "clip.avi", "--json", "out.jsonl", "--out-dir", "drawn")
    capture, detector = cv2.VideoCapture("clip.avi"), Detector(deployed)
    assert [line["frame"] for line in lines()] == list(range(20))
    for line in lines():
        assert line["scores"][0] == pytest.approx(detector(capture.read()[1]).scores[0], abs=0.01)
    assert cv2.VideoCapture("drawn/clip.mp4").get(cv2.CAP_PROP_FRAME_COUNT) == 20


def test_python_takes_paths_arrays_and_pil_images(deployed, scenes):
    detector, path = Detector(deployed), scenes / "images/test/test_000.jpg"
    bgr = read_image(path)
    forms = [
        str(path),
        bgr,
        Image.fromarray(bgr[..., ::-1]),
        np.dstack([bgr, bgr[..., 0]]),
        bgr / 255,
    ]
    expected = detector(path)
    for result in [*map(detector, forms), *detector.stream(forms)]:
        assert result.names == expected.names and result.boxes == pytest.approx(
            expected.boxes, abs=0.5
        )
    with pytest.raises(InputError, match="must be"):
        detector(np.zeros((3, 50, 50)))


def test_benchmark_times_five_stages(deployed, json_of):
    figures = json_of("benchmark", deployed, "--frames", 3)
    assert list(figures["latency_ms"]) == [
        "decode",
        "preprocess",
        "inference",
        "postprocess",
        "render",
    ]
    assert figures["fps"] == pytest.approx(1000 / sum(figures["latency_ms"].values()))


def test_speeds_leave_out_the_compiling_of_new_shapes(monkeypatch):
    clock, compiled, records = [0.0], set(), []
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])
    for height in range(64, 641, 64):
        path = Path(f"images/{height}.png")
        write_image(path, np.zeros((height, 640, 3), np.uint8))
        records.append(SimpleNamespace(image=path, size_wh=(640, height)))

    def compile_once(many, input_wh):
        clock[0] += (many, input_wh) not in compiled
        compiled.add((many, input_wh))
        return 1

    def infer(job):
        clock[0] += 0.01
        return found([(0, 0, 5, 5)])

    backend = SimpleNamespace(open=compile_once, start=lambda pixels: None, finish=infer)
    pipeline = Pipeline(ModelSpec(("a",), (640, 640), 0.5, trim_padding=True), backend)
    assert measure_fps(pipeline, records) == pytest.approx(100) and len(compiled) == 1
    figures = measure(pipeline, "images", 6)
    assert (figures["fps"], figures["stream_fps"]) == pytest.approx((100, 100))


def test_a_missing_device_lists_those_present(deployed, scenes, refused):
    assert "Present: CPU" in refused(
        "detect", deployed, scenes / "images/test", "--device", "MYRIAD"
    )


def test_every_stick_is_used():
    sticks = ["MYRIAD.1.1-ma2480", "MYRIAD.1.2-ma2480"]
    assert choose_device("myriad", ["CPU", *sticks]) == "MULTI:" + ",".join(sticks)
    assert choose_device(sticks[1], ["CPU", *sticks]) == sticks[1]
    assert choose_device("MYRIAD", ["CPU", "MYRIAD"]) == "MYRIAD"


def test_all_slots_are_kept_busy_and_results_stay_in_order():
    busy, peaks = [], []

    def finish(job):
        peaks.append(len(busy))
        busy.remove(job)
        return found([(0, 0, 5, 5)], [job / 100])

    backend = SimpleNamespace(
        open=lambda many, input_wh: 4,
        start=lambda p: busy.append(int(p[0, 0, 0])) or busy[-1],
        finish=finish,
    )
    frames = [(n, np.full((32, 32, 3), n, np.uint8)) for n in range(1, 12)]
    results = Pipeline(ModelSpec(("a",), (32, 32), 0.5), backend).stream(frames, score=0)
    assert [(tag, round(boxes.scores[0] * 100)) for tag, boxes in results] == [
        (n, n) for n in range(1, 12)
    ]
    assert peaks[:8] == [4] * 8


def test_a_hung_device_times_out(deployed):
    waited = []
    request = SimpleNamespace(wait_for=waited.append)
    with pytest.raises(DeviceHung, match="no answer in 2 s"):
        Detector(deployed, timeout=2).pipeline.backend.finish((request, []))
    assert waited == [2000]


def test_stale_camera_frames_are_dropped():
    taken, finished = threading.Event(), threading.Event()

    def camera():
        yield 0
        taken.wait(5)
        yield from range(1, 50)
        finished.set()

    frames = read_ahead(camera(), depth=1, drop_stale=True)
    assert next(frames) == 0
    taken.set(), finished.wait(5)
    assert list(frames) == [49]


def test_a_streams_password_is_not_written_out():
    assert (
        shown_name(Source("rtsp://me:secret@camera/live?token=x", "live", ""))
        == "rtsp://camera/live"
    )


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "end2end.bin").write_bytes(b"x"), "cannot be loaded"),
        (lambda folder: (folder / "manifest.json").write_text("{"), "damaged manifest"),
        (lambda folder: (folder / "manifest.json").write_text('{"format_version": 9}'), "newer"),
    ],
)
def test_damaged_folders_are_refused(deployed, scenes, refused, damage, cause):
    damage(Path(shutil.copytree(deployed, "copy")))
    assert cause in refused("detect", "copy", scenes / "images/test")


def test_a_geotiff_is_read_by_windows_and_gives_geojson(deployed, smallobj, refused, monkeypatch):
    rasterio = pytest.importorskip("rasterio")
    rng = np.random.default_rng(0)
    image = np.vstack(
        [np.hstack([make_scene(rng, (160, 128))[0] for _ in range(3)]) for _ in range(2)]
    )
    layout = dict(width=480, height=256, count=3, dtype="uint8", crs="EPSG:4326")
    with rasterio.open(
        "scene.tif", "w", transform=rasterio.Affine(1e-4, 0, 10, 0, -1e-4, 50), **layout
    ) as file:
        file.write(image[..., ::-1].transpose(2, 0, 1))
    monkeypatch.setattr(rasters, "_READ_WHOLE_BELOW", 0)
    smallobj(
        "detect",
        deployed,
        "scene.tif",
        "--tile",
        "--json",
        "out.jsonl",
        "--geojson",
        "map.json",
        "--out-dir",
        "drawn",
    )
    [line], features = lines(), json.loads(Path("map.json").read_text())["features"]
    assert np.array(line["boxes"]) == pytest.approx(
        Detector(deployed, tile=True)(image).boxes, abs=0.01
    )
    x, y = line["boxes"][0][:2]
    assert features[0]["geometry"]["coordinates"][0][0] == pytest.approx(
        [10 + x * 1e-4, 50 - y * 1e-4], abs=1e-5
    )
    write_image(Path("preview.jpg"), image)
    message = refused(
        "detect", deployed, "scene.tif", "preview.jpg", "--tile", "--geojson", "2.json"
    )
    assert "skipped preview.jpg" in message and "1 of 2" in message
    assert "needs a GeoTIFF" in refused("detect", deployed, "preview.jpg", "--geojson", "2.json")
    assert json.loads(Path("2.json").read_text())["features"] == features
    monkeypatch.setattr(rasters, "MAX_SCENE_PIXELS", 1000)
    assert "over the limit" in refused("detect", deployed, "scene.tif")
