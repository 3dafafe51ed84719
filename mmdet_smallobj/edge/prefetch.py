"""Reading on a thread of its own while the network runs."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def read_ahead(items: Iterable[Item], depth: int = 2, drop_stale: bool = False) -> Iterator[Item]:
    """The same items in order, up to `depth` ahead. A failure to read is raised in its turn.

    Args:
        drop_stale: Never make the source wait; discard the oldest item instead.
    """
    ready: deque[Item] = deque(maxlen=depth)
    changed = threading.Condition()
    ending: list[BaseException | None] = []

    def read() -> None:
        failure = None
        try:
            for item in items:
                with changed:
                    changed.wait_for(lambda: drop_stale or len(ready) < depth or ending)
                    if ending:
                        return
                    ready.append(item)
                    changed.notify_all()
        except BaseException as error:
            failure = error
        with changed:
            ending.append(failure)
            changed.notify_all()

    reader = threading.Thread(target=read, daemon=True)
    reader.start()
    try:
        while True:
            with changed:
                changed.wait_for(lambda: ready or ending)
                if not ready:
                    break
                item = ready.popleft()
                changed.notify_all()
            yield item
        if ending[0] is not None:
            raise ending[0]
    finally:
        with changed:
            ending.append(None)
            changed.notify_all()
        reader.join(timeout=5)  # OpenCV aborts if the interpreter exits while it decodes
