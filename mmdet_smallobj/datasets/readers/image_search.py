"""Finding the image that a label belongs to, whatever became of the path it was saved with."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from unicodedata import normalize

from mmdet_smallobj.datasets.readers.tree import SPLIT_FOLDER, Tree, walk
from mmdet_smallobj.edge.images import IMAGE_SUFFIXES

_IMAGE_FOLDER = re.compile(r"(jpeg|png)?(image|img|photo|picture)s?|.*image set", re.IGNORECASE)
_MASK_FOLDER = re.compile(r"segmentation(class|object).*|masks?", re.IGNORECASE)
_Index = dict[str, list[tuple[Path, str]]]


def path_parts(written: str) -> list[str]:
    """A path from any system, folded so that letter case and Unicode form do not matter."""
    return normalize("NFC", written).casefold().replace("\\", "/").split("/")


def image_stem(name: str) -> str:
    stem, dot, suffix = name.rpartition(".")
    return stem if dot + suffix in IMAGE_SUFFIXES else name


class ImageSearch:
    """Looks in `--images`, then below the data's root, then in image folders beside the root."""

    def __init__(self, tree: Tree, images: Path | None) -> None:
        self.tree = tree
        self.listing: dict[Path, list[str]] = {}
        self._indexes = [self._index(walk(images))] if images else []
        self._indexes.append(self._index(tree.folders.items()))
        self._words = cache(lambda folder: frozenset(path_parts(str(folder))))

    def find(self, names: Sequence[str], label_file: Path) -> list[Path]:
        """The images that fit best: one, unless there is none or no way to choose."""
        for name in names:
            if candidates := self._candidates(name):
                return self._best(candidates, name, label_file)
        return []

    def has(self, name: str) -> bool:
        return bool(self._candidates(name))

    def _candidates(self, name: str) -> list[tuple[Path, str]]:
        filename = path_parts(name)[-1]
        # An image's own stem may end in an image suffix, as in `a.png.jpg`.
        for stem in (filename, image_stem(filename)):
            for index in self._indexes:
                if stem in index:
                    return index[stem]
            if stem in self._neighbours:
                return self._neighbours[stem]
        return []

    def _best(self, candidates: list[tuple[Path, str]], name: str, label_file: Path) -> list[Path]:
        split = self.tree.split_of_folder(label_file.parent)
        # labels/val/1.txt never describes images/train/1.jpg.
        allowed = [
            (folder, found)
            for folder, found in candidates
            if split is None or self.tree.split_of_folder(folder) in (None, split)
        ]
        if len(allowed) < 2:
            return [folder / found for folder, found in allowed]
        label_words, folders = self._words(label_file.parent), path_parts(name)[:-1]
        filename = name.replace("\\", "/").rpartition("/")[2]

        def fit(folder: Path, found: str) -> tuple[int, ...]:
            words = self._words(folder)
            return (
                len(words.intersection(folders)),
                self.tree.split_of_folder(folder) == self.tree.split_of_file(label_file),
                folder == label_file.parent,
                len(words & label_words),
                not folder.name.lower().startswith("negative"),
                bool(_IMAGE_FOLDER.fullmatch(folder.name)),
                filename in (found, found.rpartition(".")[0]),
                -len(folder.parts),
            )

        best = max(fit(*candidate) for candidate in allowed)
        return [folder / found for folder, found in allowed if fit(folder, found) == best]

    @cached_property
    def _neighbours(self) -> _Index:
        root = self.tree.root
        beside = [
            folder
            for parent in root.parents[:2]
            for folder in _subfolders(parent)
            if folder != root
            and (
                _IMAGE_FOLDER.fullmatch(folder.name)
                or (parent == root.parent and SPLIT_FOLDER.fullmatch(folder.name))
            )
        ]
        loose = next(walk(root.parent), (root.parent, []))
        return self._index([loose, *(listed for folder in beside for listed in walk(folder))])

    def _index(self, folders: Iterable[tuple[Path, list[str]]]) -> _Index:
        index = defaultdict(list)
        for folder, names in folders:
            if _MASK_FOLDER.fullmatch(folder.name):
                continue
            self.listing[folder] = []
            for name in names:
                folded = normalize("NFC", name).casefold()
                if (stem := image_stem(folded)) != folded:
                    index[stem].append((folder, name))
                    self.listing[folder].append(name)
        return dict(index)


def _subfolders(folder: Path) -> list[Path]:
    try:
        return sorted(child for child in folder.iterdir() if child.is_dir())
    except PermissionError:
        return []
