"""The files that describe a YOLO data set: its class names, and which images are in which split."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mmdet_smallobj.datasets.readers.base import (
    MAX_CLASSES,
    Reading,
    essential,
    read_lines,
    read_text,
    split_named_by,
)
from mmdet_smallobj.datasets.readers.image_search import ImageSearch
from mmdet_smallobj.datasets.readers.tree import Tree
from mmdet_smallobj.datasets.records import SPLITS
from mmdet_smallobj.errors import InputError

NAME_LISTS = ("classes.txt", "names.txt", "labels.txt", "predefined_classes.txt", "darknet.labels")


@dataclass
class Layout:
    classes: list[str] = field(default_factory=list)
    splits: dict[Path, str] = field(default_factory=dict)


def read_layout(tree: Tree, images: ImageSearch, reading: Reading) -> Layout:
    described = _find_yaml(tree)
    layout = Layout()
    sources: list[tuple[str, Path]] = []
    if described:
        file, document = described
        with essential(file):
            layout.classes = _yaml_names(document["names"])
            sources = _yaml_sources(file, document, reading)
    else:
        layout.classes = _listed_names(tree)
    for split, source in sorted(sources or _list_files(tree), key=lambda s: SPLITS.index(s[0])):
        listed = _images_in(source, images, reading)
        if twice := [image for image in listed if layout.splits.get(image, split) != split]:
            message = f"{len(twice)} image(s), such as {twice[0].name}, are in another split too"
            # Exports often name one folder for both train and val, which leaves nothing to train.
            if len(set(twice)) == len(layout.splits):
                reading.report(source, "image_in_two_splits", f"{message}; {split} is made anew")
                continue
            reading.report(source, "image_in_two_splits", f"{message}; kept in {split}")
        layout.splits.update(dict.fromkeys(listed, split))
    return layout


def load_yaml(file: Path) -> dict[str, Any]:
    """Keys in lower case, and every value as text, so that a class called `no` stays one."""
    try:
        document = yaml.load(read_text(file), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"not valid YAML: {error}") from error
    return {key.lower(): document[key] for key in document} if isinstance(document, dict) else {}


def _find_yaml(tree: Tree) -> tuple[Path, dict[str, Any]] | None:
    named = tree.main_file and tree.main_file.suffix.lower() in (".yaml", ".yml")
    files = [tree.main_file] if named and tree.main_file else tree.files(".yaml", ".yml")
    found = []
    for file in files or sorted(tree.root.parent.glob("data.yaml")):
        with essential(file):
            if "names" in (document := load_yaml(file)):
                found.append((file, document))
    if len(found) > 1:
        choices = "".join(f"\n  {file}" for file, _ in found)
        raise InputError(f"{tree.root} has several data set descriptions; name one:{choices}")
    return found[0] if found else None


def _yaml_names(names: Any) -> list[str]:
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    by_number = {int(number): name for number, name in numbered}
    if isinstance(names, str) or not all(isinstance(name, str) for name in by_number.values()):
        raise ValueError("`names` must be a list of names, or map numbers to names")
    if max(by_number) >= MAX_CLASSES:
        raise ValueError(f"class numbers must be below {MAX_CLASSES}")
    return [by_number.get(number, str(number)) for number in range(max(by_number) + 1)]


def _yaml_sources(file: Path, document: dict[str, Any], reading: Reading) -> list[tuple[str, Path]]:
    sources = []
    for key, value in document.items():
        if key.isalpha() and (split := split_named_by([key])):
            for written in value if isinstance(value, list) else [value]:
                if written in ("", "null", "~"):
                    continue
                if source := locate(written, file.parent, document.get("path", "")):
                    sources.append((split, source))
                else:
                    reading.report(file, "stale_path", f"{key}: {written} was not found")
    return sources


def locate(written: str, folder: Path, base: str = "") -> Path | None:
    """A path that was saved on another machine: the longest tail of it that exists here."""
    parts = Path(written.replace("\\", "/")).parts
    tails = [Path(*parts[start:]) for start in range(len(parts)) if parts[start] not in ("/", "..")]
    # The tail of test/images must still say "test", or it could be another split's folder.
    tails = [tail for tail in tails if split_named_by(tail.parts) == split_named_by(parts[-2:])]
    # The copy beside the description wins over the place that it was copied from.
    candidates = [*(folder / tail for tail in tails), folder / base / Path(*parts)]
    return next((path.resolve() for path in candidates if path.exists()), None)


def _listed_names(tree: Tree) -> list[str]:
    above = [file for name in ("*.names", *NAME_LISTS) for file in tree.root.parent.glob(name)]
    inside = [
        file
        for file in tree.files(".names", *NAME_LISTS)
        if file.suffix.lower() == ".names" or file.name.lower().lstrip("_") in NAME_LISTS
    ]
    lists = {}
    for file in inside or above:
        with essential(file):
            lists[file] = read_lines(file)
    longest = max(lists.values(), key=len, default=[])
    if any(names != longest[: len(names)] for names in lists.values()):
        raise InputError(f"these files name the classes differently: {', '.join(map(str, lists))}")
    return longest


def is_list_file(file: Path) -> bool:
    return file.stem.isalpha() and split_named_by([file.stem]) is not None


def _list_files(tree: Tree) -> list[tuple[str, Path]]:
    # A label file may be called test.txt too; then its image is beside it.
    return [
        (split, file)
        for file in tree.files("train.txt", "val.txt", "valid.txt", "validation.txt", "test.txt")
        if (split := split_named_by([file.stem]))
        and (is_list_file(file) or file.parent == tree.root)
        and not any(file.parent.glob(f"{file.stem}.[jJpP][pPnN]*"))
    ]


def _images_in(source: Path, images: ImageSearch, reading: Reading) -> list[Path]:
    if source.is_dir():
        inside = [folder for folder in images.listing if folder.resolve().is_relative_to(source)]
        return [folder / name for folder in inside for name in images.listing[folder]]
    with essential(source):
        lines = read_lines(source)
    listed = []
    for line in lines:
        if len(found := images.find([line.strip('"')], source)) == 1:
            listed += found
        elif not line.startswith("#"):
            reading.report(source, "stale_path", f"{line} was not found")
    return listed
