"""Tiled detection beside SAHI: `tiles.py DEPLOYED_FOLDER PHOTO [--data DATA]`. Needs `sahi`.

SAHI drives the same OpenVINO network, decoding and per-tile NMS, at the same scale and with the
tile size that it was trained for. It is run with its defaults, and with the settings that its
documentation gives for speed and for low thresholds: no whole-image pass, and plain NMS.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from sahi.models.base import DetectionModel
from sahi.predict import get_sliced_prediction
from sahi.prediction import ObjectPrediction
from timing import alternating

from mmdet_smallobj import Detections, Detector
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.evaluation.evaluator import MIN_SCORE, Evaluation
from mmdet_smallobj.evaluation.selection import choose_records, data_for

SETTINGS: dict[str, dict[str, Any]] = {
    "SAHI, defaults": {},
    "SAHI, tiles only, NMS": {
        "perform_standard_pred": False,
        "postprocess_type": "NMS",
        "postprocess_match_metric": "IOU",
    },
    "SAHI, tiles only, NMM": {"perform_standard_pred": False},
}


class SameNetwork(DetectionModel):
    def set_model(self, model: Any, **kwargs: Any) -> None:
        self.model = model

    def perform_inference(self, image: np.ndarray) -> None:
        # Handed BGR on purpose: SAHI passes arrays through, and so no conversion is charged to it.
        self._original_predictions = self.model(image, self.confidence_threshold)

    def _create_object_prediction_list_from_original_predictions(
        self, shift_amount_list: Any = None, full_shape_list: Any = None
    ) -> None:
        found: Any = self._original_predictions
        shift = np.reshape(shift_amount_list or [0, 0], -1).tolist()
        shape = None if full_shape_list is None else np.reshape(full_shape_list, -1).tolist()
        rows = zip(
            found.boxes.tolist(),
            found.labels.tolist(),
            found.names,
            found.scores.tolist(),
            strict=True,
        )
        self._object_prediction_list_per_image = [
            [
                ObjectPrediction(
                    box, label, name, score=score, shift_amount=shift, full_shape=shape
                )
                for box, label, name, score in rows
            ]
        ]


def with_sahi(
    folder: str, ours: Detector, settings: dict[str, Any]
) -> Callable[[np.ndarray, float], Detections]:
    assert ours.spec.tiling, "the model must have been trained with --tile"
    width, height = (int(side / ours.spec.tiling.scale) for side in ours.spec.input_wh)
    model = SameNetwork(model=Detector(folder, tile=False), device="cpu")

    def detect(image: np.ndarray, score: float) -> Detections:
        model.confidence_threshold = score
        objects = get_sliced_prediction(
            image, model, slice_height=height, slice_width=width, verbose=0, **settings
        ).object_prediction_list
        return Detections(
            np.array([o.bbox.to_xyxy() for o in objects], np.float32).reshape(-1, 4),
            np.array([o.score.value for o in objects], np.float32),
            np.array([o.category.id for o in objects], np.int64),
            ours.classes,
        )

    return detect


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("photo")
    parser.add_argument("--data")
    args = parser.parse_args()
    ours = Detector(args.folder)
    data = data_for(ours.data, args.data, {})
    records = choose_records(data, None)[1]
    images, photo = [read_image(record.image) for record in records], read_image(Path(args.photo))
    contenders: dict[str, Any] = {
        "ours": ours,
        **{n: with_sahi(args.folder, ours, s) for n, s in SETTINGS.items()},
    }
    timed = {name: partial(detect, score=ours.spec.score) for name, detect in contenders.items()}
    times = {
        "photo": alternating(timed, [photo]),
        "data": alternating(timed, images[::3], rounds=2),
    }

    for name, detect in contenders.items():
        scores = Evaluation(data, records, [detect(image, MIN_SCORE) for image in images]).scores()
        commonest = max(scores["per_class"].values(), key=lambda row: row["objects"])
        timings = (
            f"{kind} {times[kind][name] * 1e3:5.0f} ms "
            f"({times[kind][name] / times[kind]['ours']:.2f}x)"
            for kind in ("photo", "data")
        )
        print(
            f"{name:24}{'  '.join(timings)}  "
            f"AP {scores['AP']:.4f}, commonest class {commonest['AP']:.4f}"
        )


if __name__ == "__main__":
    main()
