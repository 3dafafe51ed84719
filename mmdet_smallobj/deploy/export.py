"""A deployed folder: built aside, checked against its checkpoint, and only then put in place."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from mmdet_smallobj.datasets.records import LabelledData, sample_of
from mmdet_smallobj.datasets.synthetic import make_scene
from mmdet_smallobj.deploy import bundle, conversion, old_runtimes, verification
from mmdet_smallobj.deploy.int8 import quantized_candidates
from mmdet_smallobj.edge.images import read_image, write_image
from mmdet_smallobj.edge.manifest import MANIFEST, MODEL_ONNX, MODEL_XML, Manifest
from mmdet_smallobj.edge.openvino_api import import_openvino
from mmdet_smallobj.edge.openvino_backend import OpenVinoBackend, default_cpu_precision
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.engine.inference import Loaded, has_raw_outputs
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.evaluation.evaluator import Evaluation
from mmdet_smallobj.evaluation.prediction import predict

_PROBE_IMAGES, _CALIBRATION_INPUTS, _SCORED_IMAGES = 6, 128, 500
_MAX_HALF_PRECISION_LOSS = 0.003
_OPTIONAL_FILES = (MODEL_ONNX, "deploy.json", "detail.json", "pipeline.json")


@dataclass(frozen=True)
class ExportOptions:
    """How to export.

    Attributes:
        max_loss: The mAP50 that INT8 may cost.
        check_ncs2: Run the two old runtimes too.
        fp16_weights: Halve the files of a CPU export, as those for the stick always are.
        proven_precisions: Those in which these weights have already passed on real images.
    """

    target: str = "cpu"
    max_loss: float = 0.01
    check_ncs2: bool = False
    dump_info: bool = False
    fp16_weights: bool = False
    proven_precisions: tuple[str, ...] = ()


def export(
    loaded: Loaded,
    folder: Path,
    options: ExportOptions,
    images: Sequence[np.ndarray],
    data: LabelledData | None,
) -> Manifest:
    """Checks on `images` or, with none, on `data`, or else on a generated one."""
    if not has_raw_outputs(loaded.network):
        kind = loaded.checkpoint.config["model"]["type"]
        raise InputError(
            f"this {kind} has one of MMDetection's own heads. Only Speck, MBAN, AELNet and the "
            "YOLOv4 and YOLOv5 families can be deployed."
        )
    if options.check_ncs2:
        old_runtimes.require_runtimes()
    if options.target == "int8" and not find_spec("nncf"):
        raise InputError("the int8 target needs NNCF: pip install nncf")
    if options.target == "int8" and not (data and data.split("train") and data.split("val")):
        raise InputError("the int8 target needs labelled train and val images; pass --data")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: not a folder")
    if (folder / MANIFEST).exists():
        Manifest.load(folder)  # refuses to replace a file of that name that is not ours
    parent = next(path for path in (folder, *folder.absolute().parents) if path.is_dir())
    with TemporaryDirectory(prefix=".export-", dir=parent) as scratch:
        staged = Path(scratch, "new")
        staged.mkdir()
        manifest = _Export(loaded, staged, options, images, data).build()
        _move_into_place(staged, folder)
    return manifest


def _move_into_place(staged: Path, folder: Path) -> None:
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        staged.rename(folder)
        return
    # The manifest goes first and returns last, so that a half-replaced folder never loads.
    if (folder / MANIFEST).exists():
        for name in (MANIFEST, *_OPTIONAL_FILES):
            (folder / name).unlink(missing_ok=True)
    for file in sorted(staged.iterdir(), key=lambda file: file.name == MANIFEST):
        os.replace(file, folder / file.name)


class _Export:
    def __init__(
        self,
        loaded: Loaded,
        folder: Path,
        options: ExportOptions,
        images: Sequence[np.ndarray],
        data: LabelledData | None,
    ) -> None:
        self.loaded, self.folder, self.options, self.data = loaded, folder, options, data
        spec = loaded.pipeline.spec
        trims = spec.trim_padding and options.target != "ncs2"  # the stick takes one shape
        self.reference = Pipeline(replace(spec, trim_padding=trims), loaded.pipeline.backend)
        self.manifest = Manifest(
            self.reference.spec, options.target, loaded.params, data=loaded.checkpoint.data
        )
        self.scored = sample_of(data.split("val"), _SCORED_IMAGES) if data else []
        records = self.scored or (data.split("train") if data else [])
        self.images = list(images) or [
            read_image(r.image) for r in sample_of(records, _PROBE_IMAGES)
        ]
        self.checks = self.manifest.checks
        self.checks["real_images"] = bool(self.images)
        if not self.images:
            self.images = [make_scene(np.random.default_rng(0), self.reference.spec.input_wh)[0]]
        self.probes = verification.make_probes(self.reference, self.images)

    def build(self) -> Manifest:
        for_ncs2, onnx = self.options.target == "ncs2", self.folder / MODEL_ONNX
        conversion.export_onnx(self.loaded.network, self.reference.spec, onnx, for_ncs2)
        model = conversion.read_onnx(onnx)
        if for_ncs2:
            inputs = [probe.pixels for probe in self.probes]
            self.checks["largest_activation"] = verification.check_fp16_range(model, inputs)
        else:
            onnx.unlink()
        halved = for_ncs2 or self.options.fp16_weights
        conversion.save_ir(model, self.folder / MODEL_XML, for_ncs2, fp16_weights=halved)
        limit = verification.HALF_PRECISION if halved else verification.FULL_PRECISION
        difference = verification.difference(self._pipeline("f32"), self.probes)
        if not difference.within(limit):
            raise InputError(
                f"the export differs from the checkpoint by {difference}; the limit is {limit}"
            )
        self.checks["difference"] = difference._asdict()
        if self.scored:
            self.checks["checkpoint_mAP50"] = self._map50(self.reference)
        if self.options.target == "int8":
            self._quantize(model)
        else:
            self._choose_cpu_precision()
        self.manifest.save(self.folder)
        bundle.pack_runtime(self.folder / "detect.pyz")
        if self.options.check_ncs2:
            self._check_on_old_runtimes()
            self.manifest.save(self.folder)
        if self.options.dump_info:
            bundle.dump_info(self.manifest, self.folder)
        return self.manifest

    def _pipeline(self, precision: str) -> Pipeline:
        manifest = replace(self.manifest, cpu_precisions=[precision])
        return Pipeline(manifest.spec, OpenVinoBackend(self.folder, manifest, "CPU"))

    def _map50(self, pipeline: Pipeline) -> float:
        assert self.data is not None
        return Evaluation(self.data, self.scored, predict(pipeline, self.scored)).map50

    def _loss(self, pipeline: Pipeline) -> float:
        if not self.scored:
            return 0.0
        self.checks["export_mAP50"] = self._map50(pipeline)
        return float(self.checks["checkpoint_mAP50"] - self.checks["export_mAP50"])

    def _choose_cpu_precision(self) -> None:
        """Allows this CPU's faster default only if it matches the checkpoint too."""
        default = default_cpu_precision(import_openvino().Core())
        if not self.checks["real_images"]:
            self.manifest.cpu_precisions = list(self.options.proven_precisions or ["f32"])
        elif default != "f32":
            pipeline = self._pipeline(default)
            difference = verification.difference(pipeline, self.probes)
            self.checks[f"{default}_difference"] = difference._asdict()
            loss = self.checks[f"{default}_loss"] = self._loss(pipeline)
            if difference.within(verification.HALF_PRECISION) and loss <= _MAX_HALF_PRECISION_LOSS:
                self.manifest.cpu_precisions.append(default)
                return
        self._loss(self._pipeline("f32"))

    def _quantize(self, model: Any) -> None:
        assert self.data is not None
        inputs: list[np.ndarray] = []
        full_size = replace(self.reference.spec, trim_padding=False)
        for record in sample_of(self.data.split("train"), _CALIBRATION_INPUTS):
            if len(inputs) < _CALIBRATION_INPUTS:
                samples = verification.sample_inputs(full_size, read_image(record.image))
                inputs += [pixels for _, pixels in samples]
        for quantized, float_convs in quantized_candidates(model, inputs):
            (self.folder / MODEL_XML).with_suffix(".bin").unlink()  # it may still be mapped
            conversion.save_ir(quantized, self.folder / MODEL_XML, for_ncs2=False)
            loss = self._loss(self._pipeline("f32"))
            print(f"With {float_convs} convs left in float, val mAP50 changes by {-loss:+.4f}.")
            if loss <= self.options.max_loss:
                self.checks["float_convs"] = float_convs
                return
        raise InputError(
            f"INT8 costs this model {loss:.3f} of mAP50, more than {self.options.max_loss}, even "
            "with most layers in float. Use --target cpu."
        )

    def _check_on_old_runtimes(self) -> None:
        picture = self.folder.parent / "probe.png"
        write_image(picture, self.images[0])
        expected = self.reference.detect(self.images[0], score=0.001)
        # Boxes well above the threshold must be found again; those near it may fall either side.
        sure = expected[: max(1, int((expected.scores >= self.reference.spec.score).sum()))]
        floor = max(sure.scores.min(initial=1) - verification.HALF_PRECISION.score, 0.001)
        printed = old_runtimes.run_on_pi_runtime(self.folder, picture, "--score", str(floor))
        scores = np.array([0, *json.loads(printed)["scores"]])
        worst = float(abs(sure.scores[:, None] - scores).min(axis=1).max(initial=0))
        if worst > verification.HALF_PRECISION.score:
            raise InputError(
                f"on OpenVINO 2022.3, scores differ from the checkpoint's by {worst:.3f}"
            )
        self.checks["openvino_2022_3_score_difference"] = worst
        self.checks["myriad_blob_bytes"] = old_runtimes.compile_for_myriad(self.folder)
