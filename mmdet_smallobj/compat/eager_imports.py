"""Fault: importing any MMDetection model takes seconds more for its trackers' and plots' sake."""

import builtins
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from types import SimpleNamespace
from typing import Any

_RARELY_USED = ("matplotlib", "scipy", "sklearn")


class _Deferred:
    """Stands for a module or a function, and imports it when it is first used."""

    def __init__(self, dotted_name: str) -> None:
        self._dotted_name = dotted_name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(resolve_name(self._dotted_name), attribute)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return resolve_name(self._dotted_name)(*args, **kwargs)


def import_mmdet_models() -> None:
    """Only MMDetection's own modules get stand-ins; `sys.modules` never holds one."""
    real_import = builtins.__import__

    def deferring(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        package, *below = name.split(".")
        parent, members = (name, fromlist) if fromlist else (package, below)
        by_mmdet = (globals or {}).get("__name__", "").startswith("mmdet.")
        if by_mmdet and members and package in _RARELY_USED and find_spec(package):
            return SimpleNamespace(**{each: _Deferred(f"{parent}.{each}") for each in members})
        return real_import(name, globals, locals, fromlist, level)

    builtins.__import__ = deferring
    try:
        import_module("mmdet.models")
    finally:
        builtins.__import__ = real_import
