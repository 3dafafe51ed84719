"""Pascal VOC: a VOCdevkit, one year's folder, or loose LabelImg files."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from mmdet_smallobj.datasets.readers.base import (
    Entry,
    Reading,
    Shape,
    essential,
    read_lines,
    read_xml,
)
from mmdet_smallobj.datasets.readers.image_search import ImageSearch, image_stem, path_parts
from mmdet_smallobj.datasets.readers.tree import Tree

# A later list overrides an earlier one, so an image that two lists name is held out.
_LISTS = {"trainval": "train", "train": "train", "val": "val", "valid": "val", "test": "test"}


def read(files: list[Path], tree: Tree, images: ImageSearch) -> Reading:
    reading = Reading()
    reading.add_each(files, _read_file)
    folders = defaultdict(list)
    for entry in reading.entries:
        folders[entry.label_file.parent].append(entry)
    for folder, entries in folders.items():
        listed = _read_lists(folder, reading)
        for entry in entries:
            stem = path_parts(entry.label_file.stem)[-1]
            entry.split = listed.pop(stem, None) or tree.split_of_folder(folder)
        for split, count in Counter(listed.values()).items():
            message = f"{count} image(s) in the {split} list have no XML file, and are not used"
            reading.report(folder, "unlabelled_image", message)
    years = sorted({folder.parent.name for folder in folders if folder.parent.name[:3] == "VOC"})
    if years:
        reading.decisions.append(f"VOC years found: {', '.join(years)}.")
    return reading


def _read_file(file: Path) -> Entry:
    root = read_xml(file)
    if root.tag != "annotation":
        raise ValueError(f"the root element is <{root.tag}>, not VOC's <annotation>")
    try:
        stated_wh = float(root.findtext("size/width")), float(root.findtext("size/height"))
    except (TypeError, ValueError):
        stated_wh = None
    # The XML's own name comes first: renaming a pair of files leaves <filename> stale.
    names = [file.stem, (root.findtext("filename") or "").strip()]
    shapes = [_read_object(element) for element in root.iterfind("object")]
    return Entry(file, names, shapes, stated_wh=stated_wh)


def _read_object(element: Any) -> Shape:
    def text(path: str) -> str:
        if not (found := (element.findtext(path) or "").strip()):
            raise ValueError(f"the object on line {element.sourceline} has no <{path}>")
        return found

    box = [float(text(f"bndbox/{corner}")) for corner in ("xmin", "ymin", "xmax", "ymax")]
    difficult = (element.findtext("difficult") or "").strip().lower() in ("1", "true", "1.0")
    return Shape(text("name"), box, ignored=difficult)


def _read_lists(annotations: Path, reading: Reading) -> dict[str, str]:
    """Each listed image's split, from ImageSets beside or inside the annotations' folder."""
    lists = {
        file.stem.lower(): file
        for parent in (annotations.parent, annotations)
        for pattern in ("[Ii]mage[Ss]ets/*.[Tt][Xx][Tt]", "[Ii]mage[Ss]ets/[Mm]ain/*.[Tt][Xx][Tt]")
        for file in parent.glob(pattern)
    }
    splits: dict[str, str] = {}
    for name, split in _LISTS.items():
        if name in lists:
            with essential(lists[name]):
                stems = [image_stem(path_parts(line)[-1]) for line in read_lines(lists[name])]
            twice = [s for s in stems if splits.get(s, split) != split]
            if twice and (split == "test" or "trainval" not in lists):
                message = f"{len(twice)} image(s), such as {twice[0]}, are in another list too"
                reading.report(lists[name], "image_in_two_splits", f"{message}; kept in {split}")
            splits.update(dict.fromkeys(stems, split))
    return splits
