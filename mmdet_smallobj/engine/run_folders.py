"""Keeping runs out of each other's folders."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from mmdet_smallobj.errors import InputError


def holds_weights(folder: Path) -> bool:
    return any(folder.glob("*.pth"))


@contextmanager
def training_in(folder: Path, rank: int = 0) -> Iterator[None]:
    try:
        with FileLock(folder / f".lock{rank}", timeout=0):
            yield
    except Timeout as error:
        raise InputError(f"another run is training in {folder}") from error


def numbered(folder: Path, latest: bool) -> Path:
    """The first of `folder`, `folder_2`, ... that no run has taken; or the last that one has."""
    folders = (folder if n == 1 else folder.with_name(f"{folder.name}_{n}") for n in count(1))
    previous = folder
    while _is_taken(candidate := next(folders)):
        previous = candidate
    return previous if latest else candidate


def _is_taken(folder: Path) -> bool:
    if not folder.is_dir() or holds_weights(folder):
        return folder.is_dir()
    try:
        with training_in(folder):
            return False
    except InputError:  # a run that has not reached its first checkpoint
        return True
