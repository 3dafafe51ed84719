"""Fault: mmengine finds `mmyolo::` bases through `pkg_resources`, which setuptools has dropped."""

from importlib.util import find_spec
from pathlib import Path

import mmengine.config.config
import mmengine.config.utils
import mmengine.utils


def _is_installed(package: str) -> bool:
    return find_spec(package) is not None


def _get_installed_path(package: str) -> str:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is not installed")
    return str(Path(spec.origin).parent)


def repair() -> None:
    for module in (mmengine.utils, mmengine.config.config, mmengine.config.utils):
        vars(module).update(is_installed=_is_installed, get_installed_path=_get_installed_path)
