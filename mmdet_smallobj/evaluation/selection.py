"""Which data and which of its images a model is scored on."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mmdet_smallobj.datasets.classes import indices_in
from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.datasets.records import DataSource, LabelledData, Record
from mmdet_smallobj.errors import InputError


def data_for(
    recorded: Mapping[str, Any], path: str | None, options: Mapping[str, Any]
) -> LabelledData:
    """The data at `path`, or else a model's own. Its recorded split applies wherever it fits."""
    try:
        own = DataSource.from_dict(recorded["source"]) if recorded else DataSource(())
    except (KeyError, TypeError) as error:
        raise InputError(f"the model's record of its data is damaged: {error!r}") from error
    if path is None and not own.paths:
        raise InputError("name the labelled images with --data")
    if path is None and not os.path.exists(own.paths[0]):
        raise InputError(f"the model's data is no longer at {own.paths[0]}; name it with --data")
    source = own
    if path and os.path.abspath(path) not in own.paths[:1]:
        source = DataSource((os.path.abspath(path),), trainval=own.trainval)
    source = replace(source, paths=source.paths[:1], **options)
    data = load_data(source, recorded.get("held_out"))
    data.require_readable()
    return data


def choose_records(data: LabelledData, split: str | None) -> tuple[str, list[Record]]:
    """By default the test split, or val where there is none."""
    split = split or ("test" if data.split("test") else "val")
    if not (records := data.split(split)):
        raise InputError(f"{data.source.paths[0]} has no {split} images")
    return split, records


def unknown_classes(data: LabelledData, model_classes: tuple[str, ...]) -> list[str]:
    """Notes on the data's classes that a model cannot name; an error if that is all of them."""
    known = indices_in(data.classes, model_classes) >= 0
    unknown = [name for name, is_known in zip(data.classes, known, strict=True) if not is_known]
    if not known.any():
        raise InputError(
            f"the model finds {', '.join(model_classes[:10])}, but {data.source.paths[0]} has "
            f"{', '.join(data.classes[:10])}"
        )
    return [f"The model does not know {', '.join(unknown)}, which score 0."] if unknown else []
