"""One listing of a data folder, shared by format detection, the readers and the image search."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from mmdet_smallobj.datasets.readers.base import split_named_by

SPLIT_FOLDER = re.compile(r"(train|val|valid|test)\d*|visdrone.*", re.IGNORECASE)


def walk(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with its sorted file names, without hidden ones and archive litter."""
    seen = set()
    for folder, subfolders, names in os.walk(root, followlinks=True):
        real = os.path.realpath(folder)
        if real in seen:
            subfolders.clear()
            continue
        seen.add(real)
        subfolders[:] = sorted(name for name in subfolders if name[0] != "." and name != "__MACOSX")
        yield Path(folder), sorted(name for name in names if name[0] != ".")


class Tree:
    """The files below `root`. `main_file` is set where the user named a file, not a folder."""

    def __init__(self, root: Path, main_file: Path | None = None) -> None:
        self.root = root
        self.main_file = main_file
        self.folders = dict(walk(root))
        self.split_of_folder = cache(self._split_of_folder)

    def by_folder(self, *suffixes: str) -> dict[Path, list[Path]]:
        found = defaultdict(list)
        for folder, names in self.folders.items():
            for name in names:
                if name.lower().endswith(suffixes):
                    found[folder].append(folder / name)
        return found

    def files(self, *suffixes: str) -> list[Path]:
        return [file for files in self.by_folder(*suffixes).values() for file in files]

    def _split_of_folder(self, folder: Path) -> str | None:
        """Outside the root, and in its own name, only a split's bare name counts."""
        inside = folder.is_relative_to(self.root)
        outer = (self.root.name,) if inside else folder.parts[-2:]
        bare = [name for name in outer if SPLIT_FOLDER.fullmatch(name)]
        return split_named_by([*bare, *(folder.relative_to(self.root).parts if inside else ())])

    def split_of_file(self, file: Path) -> str | None:
        """For a file that labels many images, whose own name may name the split."""
        return split_named_by([file.stem]) or self.split_of_folder(file.parent)
