"""Recognising a data set's format, and reading its labels. One module a format."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

from mmdet_smallobj.datasets.readers import coco, cvat, labelme, nwpu, visdrone, voc, yolo
from mmdet_smallobj.datasets.readers.base import Reading, essential
from mmdet_smallobj.datasets.readers.image_search import ImageSearch
from mmdet_smallobj.datasets.readers.tree import Tree
from mmdet_smallobj.datasets.readers.yolo_layout import NAME_LISTS, is_list_file, load_yaml
from mmdet_smallobj.errors import InputError

READERS: dict[str, Callable[[list[Path], Tree, ImageSearch], Reading]] = {
    "voc": voc.read,
    "coco": coco.read,
    "yolo": yolo.read,
    "nwpu": nwpu.read,
    "visdrone": visdrone.read,
    "cvat": cvat.read,
    "labelme": labelme.read,
}
_NUMBER = r"[-+]?[\d.]+(?:[eE][-+]?\d+)?"
# What the start of each kind of label file looks like.
_SIGNS = {
    ".xml": {"voc": r"<annotation[\s>]", "cvat": r"<annotations[\s>]"},
    ".json": {
        "labelme": r'"(shapes|imagePath|imageData)"\s*:',
        "coco": r'(?s)\A\s*\{.*"(images|annotations|categories|licenses)"\s*:\s*\[',
    },
    ".txt": {
        "nwpu": r"(?m)^\s*\(\s*\d",
        "visdrone": rf"(?m)^[ \t]*(?:{_NUMBER}[, \t]+){{7}}{_NUMBER}[, \t\r]*$",
        "yolo": rf"(?m)^[ \t]*{_NUMBER}(?:[ \t]+{_NUMBER}){{4}}",
    },
}
_ONE_FILE_FOR_ALL = ("coco", "cvat")
_FILES_SAMPLED, _BYTES_SAMPLED = 8, 2**16


def read_labels(
    path: Path, images: Path | None, wanted_format: str | None
) -> tuple[str, Reading, ImageSearch]:
    """The format, the labels, and the means to find their images."""
    for given in (path, images):
        if given and not given.exists():
            raise InputError(f"{given}: no such file or folder")
    if wanted_format and wanted_format not in READERS:
        raise InputError(f"unknown format {wanted_format!r}; choose from {', '.join(READERS)}")
    own_format = _sniff(path) if path.is_file() else None
    tree = Tree(_root_of(path), path) if path.is_file() else Tree(path)
    search = ImageSearch(tree, images)
    if own_format in _ONE_FILE_FOR_ALL:
        found = {own_format: [path]}
    elif path.is_file() and path.suffix.lower() in (".xml", ".json") and not own_format:
        raise InputError(f"{path}: not a VOC, CVAT, COCO or labelme file in UTF-8")
    else:
        found = _label_files(tree, search)
        wanted_format = wanted_format or own_format or ("yolo" if path.is_file() else None)
    if wanted_format:
        found = {name: files for name, files in found.items() if name == wanted_format}
    if not found:
        raise InputError(
            f"{path}: no {wanted_format + ' ' if wanted_format else ''}labels found. "
            f"Supported, in UTF-8: {', '.join(READERS)}"
        )
    if len(found) > 1:
        choices = "".join(
            f"\n  {name}: {os.path.commonpath(files)}" for name, files in sorted(found.items())
        )
        raise InputError(
            f"{path} holds labels in several formats. Name one of these, or pass --format:{choices}"
        )
    [(name, files)] = found.items()
    return name, READERS[name](files, tree, search), search


def _root_of(main_file: Path) -> Path:
    """The file's folder, unless it is a `data.yaml` whose images lie elsewhere."""
    if main_file.suffix.lower() in (".yaml", ".yml"):
        with essential(main_file):
            document = load_yaml(main_file)
            base, train = main_file.parent / document.get("path", ""), document.get("train")
        if base.is_dir() and not (isinstance(train, str) and (main_file.parent / train).exists()):
            return base.resolve()
    return main_file.parent


def _sniff(file: Path) -> str | None:
    with essential(file), file.open("rb") as stream:
        start = stream.read(_BYTES_SAMPLED).decode("utf-8-sig", errors="ignore")
    signs = _SIGNS.get(file.suffix.lower(), {})
    return next((name for name, sign in signs.items() if re.search(sign, start)), None)


def _label_files(tree: Tree, search: ImageSearch) -> dict[str, list[Path]]:
    found = defaultdict(list)
    blank: list[Path] = []
    for suffix in _SIGNS:
        for files in tree.by_folder(suffix).values():
            votes: Counter[str] = Counter()
            whole = set()
            for file in files:
                if (name := _sniff(file)) in _ONE_FILE_FOR_ALL:
                    found[name].append(file)
                    whole.add(file)
                elif name:
                    votes[name] += 1
                    if votes.total() >= _FILES_SAMPLED:
                        break
            if votes or suffix == ".txt":
                labels = [f for f in files if f not in whole and _may_be_labels(f, search)]
                (found[votes.most_common(1)[0][0]] if votes else blank).extend(labels)
    # A folder of nothing but empty or broken text files belongs with the other text labels.
    for name in found.keys() & _SIGNS[".txt"].keys():
        found[name] += [file for file in blank if search.has(file.stem)]
    return found


def _may_be_labels(file: Path, search: ImageSearch) -> bool:
    """Whether a file that lies among label files is one, and not a list, a read-me or notes."""
    if search.has(file.stem):
        return True
    return file.name.lower() not in NAME_LISTS and not is_list_file(file) and bool(_sniff(file))
