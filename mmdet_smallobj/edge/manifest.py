"""`manifest.json`: what a deployed folder says about its model."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import write_json

FORMAT_VERSION = 1
MANIFEST, MODEL_XML, MODEL_ONNX = "manifest.json", "end2end.xml", "end2end.onnx"


@dataclass
class Manifest:
    """The contents of the file.

    Attributes:
        target: "cpu", "int8" or "ncs2".
        cpu_precisions: Those that matched the checkpoint. Elsewhere a CPU computes in f32.
        data: The `source` and `held_out` split that the model was trained with.
        checks: What the export measured.
    """

    spec: ModelSpec
    target: str
    params: int
    cpu_precisions: list[str] = field(default_factory=lambda: ["f32"])
    data: dict[str, Any] = field(default_factory=dict)
    checks: dict[str, Any] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        write_json(folder / MANIFEST, {"format_version": FORMAT_VERSION, **asdict(self)})

    @classmethod
    def load(cls, folder: Path) -> Manifest:
        path = folder / MANIFEST
        if not path.is_file():
            raise InputError(f"{folder}: not a deployed folder, since it has no {MANIFEST}")
        try:
            stored = json.loads(path.read_bytes())
            if (version := stored.pop("format_version")) > FORMAT_VERSION:
                raise InputError(f"{path}: format version {version} needs a newer mmdet-smallobj")
            manifest = cls(**{**stored, "spec": ModelSpec.from_dict(stored["spec"])})
            if manifest.spec.coding is None:
                raise ValueError("it does not say what the outputs mean")
            if not (isinstance(manifest.cpu_precisions, list) and isinstance(manifest.data, dict)):
                raise TypeError("cpu_precisions must be a list, and data an object")
        except (
            AttributeError,
            KeyError,
            TypeError,
            ValueError,
            OverflowError,
            RecursionError,
        ) as error:
            raise InputError(f"{path}: a damaged manifest: {error!r}") from error
        return manifest
