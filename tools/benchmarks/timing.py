"""Timing contenders side by side."""

import time
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import Any

ROUNDS = 3


def seconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def alternating(
    contenders: Mapping[str, Callable[[Any], object]], items: Sequence[Any], rounds: int = ROUNDS
) -> dict[str, float]:
    """The median seconds an item for each, in alternating rounds, so that drift hits all."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            work(items[0])
            times[name] += [seconds(work, item) for item in items]
    return {name: median(own) for name, own in times.items()}
