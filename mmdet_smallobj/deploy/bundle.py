"""`detect.pyz`, and the files that MMDeploy's `--dump-info` writes."""

import zipfile
from pathlib import Path

from mmdet_smallobj import __version__
from mmdet_smallobj.edge.manifest import MODEL_XML, Manifest
from mmdet_smallobj.files import write_json
from mmdet_smallobj.geometry.views import PAD_GREY

_PACKAGE = Path(__file__).resolve().parents[1]
_PACKED = ("__init__.py", "errors.py", "files.py", "geometry/*.py", "edge/*.py")
_MAIN = "from mmdet_smallobj.edge.bundle_main import main\n\nmain()\n"


def pack_runtime(path: Path) -> None:
    with path.open("wb") as stream:
        stream.write(b"#!/usr/bin/env python3\n")
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr("__main__.py", _MAIN)
            for pattern in _PACKED:
                for file in sorted(_PACKAGE.glob(pattern)):
                    archive.write(file, file.relative_to(_PACKAGE.parent))
    path.chmod(0o755)


def dump_info(manifest: Manifest, folder: Path) -> None:
    """Under MMDeploy's names and top-level keys. They describe the model; its SDK cannot run it."""
    spec = manifest.spec
    precision = {"cpu": "FP32", "int8": "INT8", "ncs2": "FP16"}[manifest.target]
    model = {
        "name": "end2end",
        "net": MODEL_XML,
        "weights": "end2end.bin",
        "backend": "openvino",
        "precision": precision,
        "batch_size": 1,
        "dynamic_shape": False,
    }
    write_json(
        folder / "deploy.json",
        {"version": __version__, "task": "Detector", "models": [model], "customs": []},
    )
    write_json(
        folder / "detail.json",
        {
            "version": __version__,
            "codebase": {"task": "ObjectDetection", "codebase": "mmyolo"},
            "onnx_config": {"input_names": ["image"], "input_shape": spec.input_wh},
            "backend_config": {"type": "openvino"},
            "checks": manifest.checks,
        },
    )
    letterbox = {"type": "LetterResize", "size": spec.input_wh, "pad_val": PAD_GREY}
    tasks = [
        {"type": "Task", "module": "Transform", "name": "Preprocess", "transforms": [letterbox]},
        {"type": "Task", "module": "Net", "name": "end2end"},
        {
            "type": "Task",
            "module": "mmdet_smallobj",
            "name": "postprocess",
            "params": spec.to_dict(),
        },
    ]
    write_json(
        folder / "pipeline.json",
        {"pipeline": {"input": ["img"], "output": ["post_output"], "tasks": tasks}},
    )
