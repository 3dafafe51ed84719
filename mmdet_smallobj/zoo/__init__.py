"""The trained models that ship with the package. Each is a deployed folder with its checkpoint."""

import os
from pathlib import Path

FOLDER = Path(__file__).parent
CHECKPOINT = "weights.pth"


def zoo_names() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob(f"*/{CHECKPOINT}"))


def find_model(name: str | os.PathLike[str], checkpoint: bool = False) -> Path:
    """A zoo name's deployed folder or checkpoint. Any other name, or a file's, is its own path."""
    if os.fspath(name) not in zoo_names() or os.path.isfile(name):
        return Path(name)
    if os.path.isdir(name) and not checkpoint:
        return Path(name)
    return FOLDER / name / CHECKPOINT if checkpoint else FOLDER / name
