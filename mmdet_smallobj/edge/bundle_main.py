"""The entry point of `detect.pyz`. The model is the folder that it lies in, unless one is named."""

from __future__ import annotations

import sys
from argparse import ArgumentParser
from pathlib import Path

from mmdet_smallobj.edge import arguments
from mmdet_smallobj.edge.benchmark import benchmark
from mmdet_smallobj.edge.detect import detect
from mmdet_smallobj.edge.detector import EdgeDetector
from mmdet_smallobj.edge.manifest import MANIFEST


def main() -> None:
    words = sys.argv[1:]
    command = words.pop(0) if words[:1] in (["detect"], ["benchmark"]) else "detect"
    named = words and Path(words[0], MANIFEST).is_file()
    model = Path(words.pop(0)) if named else Path(sys.argv[0]).resolve().parent
    parser = ArgumentParser(
        f"detect.pyz {command} [MODEL]", epilog="`detect.pyz benchmark` times each stage."
    )
    if command == "benchmark":
        arguments.add_benchmark_arguments(parser)
    else:
        arguments.add_detect_arguments(parser)
    args = parser.parse_args(words)
    run = benchmark if command == "benchmark" else detect
    sys.exit(
        arguments.exit_status(
            lambda: run(EdgeDetector(model, **arguments.model_options(args)), args)
        )
    )
