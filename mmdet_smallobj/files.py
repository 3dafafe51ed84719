"""Writing output: never half of a file, and never into the user's data."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from mmdet_smallobj.errors import InputError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only once it is whole and on disk."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(partial, path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error
    finally:
        if partial.exists():
            partial.unlink()


def write_json(path: Path, document: Any) -> None:
    content = json.dumps(document, indent=2).encode() + b"\n"
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a pipe or /dev/stdout, which must not be replaced
        return
    with replacing(path) as stream:
        stream.write(content)


def work_dirs(*data_paths: str) -> Path:
    """Where output goes by default: here, or beside the user's data if here is within it."""
    folder = Path("work_dirs")
    for path in data_paths:
        data = Path(path).expanduser().resolve()
        data = data.parent if data.is_file() else data
        if data in folder.resolve().parents:
            folder = data.parent / "work_dirs"
    return folder
