"""Finding a config by its path or its bare name."""

from difflib import get_close_matches
from pathlib import Path

from mmdet_smallobj.errors import InputError

_PACKAGE = Path(__file__).resolve().parents[1]


def shipped_configs() -> dict[str, Path]:
    """By bare name. A wheel holds them under .mim, and a checkout beside the package."""
    installed = _PACKAGE / ".mim" / "configs"
    folder = installed if installed.is_dir() else _PACKAGE.parent / "configs"
    return {f.stem: f for f in sorted(folder.rglob("*.py")) if "_base_" not in f.parts}


def find_config(name: str) -> Path:
    if Path(name).is_file():
        return Path(name)
    shipped = shipped_configs()
    if (bare := name.removesuffix(".py")) in shipped:
        return shipped[bare]
    close = get_close_matches(Path(name).stem, shipped, n=3)
    hint = f" Did you mean {' or '.join(close)}?" if close else " `smallobj configs` lists them."
    raise InputError(f"{name}: neither a file nor a shipped config.{hint}")
