"""Running a model over labelled images."""

import math
import time
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import median

from tqdm import tqdm

from mmdet_smallobj.datasets.records import Record
from mmdet_smallobj.edge.images import read_image
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.prefetch import read_ahead
from mmdet_smallobj.evaluation.evaluator import MIN_SCORE
from mmdet_smallobj.geometry.detections import Detections

_TIMED_IMAGES, _TIMED_SECONDS = 30, 2.0


def predict(pipeline: Pipeline, records: Sequence[Record]) -> list[Detections]:
    """Down to the low score that AP needs."""
    images = read_ahead((None, read_image(record.image)) for record in records)
    results = pipeline.stream(images, MIN_SCORE)
    bar = tqdm(results, "Scoring", len(records), leave=False, unit="img", disable=None, delay=2)
    return [found for _, found in bar]


def measure_fps(pipeline: Pipeline, records: Sequence[Record]) -> float:
    """Array in, boxes out, one image at a time, at the model's own threshold."""
    seconds: list[float] = []
    for record in islice(cycle(_of_median_cost(pipeline, records)), _TIMED_IMAGES + 1):
        image = read_image(record.image)
        began = time.perf_counter()
        pipeline.detect(image)
        seconds.append(time.perf_counter() - began)
        if sum(seconds[1:]) > _TIMED_SECONDS:
            break
    return 1 / median(seconds[1:])  # the first compiles and warms up


def _of_median_cost(pipeline: Pipeline, records: Sequence[Record]) -> list[Record]:
    """Those with the input shapes of the median image, since every other shape is compiled anew."""
    shapes = {
        size_wh: [view.input_wh for view in pipeline.spec.views(size_wh)]
        for size_wh in {record.size_wh for record in records}
    }
    each = [shapes[record.size_wh] for record in records]
    middle = sorted(each, key=lambda inputs: sum(map(math.prod, inputs)))[len(each) // 2]
    return [record for record, inputs in zip(records, each, strict=True) if inputs == middle]
