"""A deployed folder beside its peers: `inference.py RUN IMAGES VIDEO`.

RUN is a run's folder, with the `openvino_cpu` that `smallobj deploy RUN/last.pth` writes.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import psutil
from timing import ROUNDS, alternating, seconds

from mmdet_smallobj import Detector, compat
from mmdet_smallobj.edge.benchmark import measure
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.edge.manifest import Manifest

QUIET = "import sys; sys.modules['openvino_telemetry'] = None\n"
BARE = """import numpy, openvino
model = openvino.Core().compile_model(sys.argv[1], "CPU", {"INFERENCE_PRECISION_HINT": sys.argv[2]})
model(numpy.zeros(list(model.input().shape), numpy.uint8))
"""
BENCHMARK_APP = "from openvino.tools.benchmark.main import main; main()"


def against_mmdetection(run: Path, folder: Path, paths: Sequence[Path]) -> None:
    compat.apply()
    from mmdet.apis import inference_detector, init_detector

    with TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "f32")))
        manifest = Manifest.load(copy)
        manifest.cpu_precisions = ["f32"]
        manifest.save(copy)
        ours, images = Detector(copy), [read_image(path) for path in paths]
        threshold = {"model.test_cfg.score_thr": ours.spec.score}
        model = init_detector(run / "config.py", str(run / "last.pth"), "random", "cpu", threshold)
        stock = partial(inference_detector, model)
        own, theirs = alternating({"ours": ours, "theirs": stock}, images).values()
    print(
        f"Float32, array to boxes: {own * 1e3:.1f} ms; "
        f"MMDetection {theirs * 1e3:.1f} ms: {theirs / own:.1f}x"
    )


def video(folder: Path, path: str, precision: str) -> None:
    def decode() -> None:
        capture = cv2.VideoCapture(path, cv2.CAP_ANY, [cv2.CAP_PROP_N_THREADS, 1])
        while capture.read()[0]:
            pass

    frames = int(cv2.VideoCapture(path).get(cv2.CAP_PROP_FRAME_COUNT))
    # Decoding competes for the same cores, so its processor time is spread over all of them.
    decoding = seconds(decode) / frames / len(psutil.Process().cpu_affinity())
    options = [
        "-m",
        str(folder / "end2end.xml"),
        "-hint",
        "throughput",
        "-infer_precision",
        precision,
    ]
    pipeline, ours, theirs = Detector(folder).pipeline, [], []
    for _ in range(ROUNDS):
        printed = subprocess.check_output(
            [sys.executable, "-c", QUIET + BENCHMARK_APP, *options, "-t", "4"], text=True
        )
        theirs.append(float(re.findall(r"Throughput:\s+([\d.]+)", printed)[0]))
        ours.append(measure(pipeline, path, 10, stream_count=round(4 * theirs[-1]))["stream_fps"])
    allowed = 1 / (1 / median(theirs) + decoding)
    print(
        f"Video: {median(ours):.1f} FPS; benchmark_app {median(theirs):.1f}, or {allowed:.1f} with "
        f"decoding: {median(ours) / allowed:.0%}"
    )


def first_result(folder: Path, image: Path, precision: str) -> None:
    def running(*words: object) -> Callable[[Any], object]:
        return lambda _: subprocess.run(
            [sys.executable, *map(str, words)], check=True, capture_output=True
        )

    bare = running("-c", QUIET + BARE, folder / "end2end.xml", precision)
    ours = running(folder / "detect.pyz", image)
    own, theirs = alternating({"ours": ours, "bare": bare}, [None] * 2).values()
    print(f"First result: {own:.2f} s; a bare script {theirs:.2f} s: {own / theirs:.2f}x")


def memory(folder: Path, paths: Sequence[Path], frames: int) -> None:
    used = [
        round(psutil.Process().memory_info().rss / 2**20)
        for number, _ in enumerate(Detector(folder).stream(islice(cycle(paths), frames)), 1)
        if number % (frames // 10) == 0
    ]
    print(f"Memory at each tenth of {frames} frames, MB: {used}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("images", type=Path)
    parser.add_argument("video")
    parser.add_argument(
        "--memory", type=int, metavar="FRAMES", help="measure only memory, over this many"
    )
    args = parser.parse_args()
    folder, paths = args.run / "openvino_cpu", sorted(args.images.iterdir())[::40]
    if args.memory:
        memory(folder, paths, args.memory)
        return
    figures = measure(Detector(folder).pipeline, str(args.images), 60)
    stages = figures["latency_ms"]
    host = stages["preprocess"] + stages["postprocess"]
    print(f"{figures['precision']}, ms: {json.dumps({k: round(v, 2) for k, v in stages.items()})}")
    print(f"Pre- and post-processing: {host / (host + stages['inference']):.1%} of array to boxes")
    first_result(folder, paths[0], figures["precision"])
    video(folder, args.video, figures["precision"])
    against_mmdetection(args.run, folder, paths[:10])


if __name__ == "__main__":
    main()
