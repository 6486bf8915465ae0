"""Lets interpreted code recurse as deep as `limits.py` allows.

Python's recursion limit belongs to the host's whole process, so it is left alone unless some work
has run into it. Compiled code does not count against it, and few shaders go so deep.
"""

from __future__ import annotations

import os
import sys
from _thread import RLock
from collections.abc import Callable

from tint_py.core.annotations import Final, TypeVar

T = TypeVar("T")

# Enough frames for the pure build to reach every depth in `limits.py`.
_EXTRA_FRAMES: Final = 12_000


def with_deep_recursion(work: Callable[[], T]) -> T:
    """Call `work`, and again with a higher limit if it needs one. It must be safe to repeat."""
    try:
        return work()
    except RecursionError:
        pass
    return _RAISED_LIMIT.run(work)


class _RaisedLimit:
    """Threads take turns, so that none lowers the limit under another."""

    def __init__(self) -> None:
        self.lock = RLock()
        self.original = 0  # The host's limit while it is raised, and otherwise 0.

    def run(self, work: Callable[[], T]) -> T:
        with self.lock:
            if self.original:  # This thread has raised it already.
                return work()
            try:
                self.original = sys.getrecursionlimit()
                sys.setrecursionlimit(self.original + _EXTRA_FRAMES)
                return work()
            finally:
                self.restore()

    def restore(self) -> None:
        """A limit that the host has set meanwhile is kept."""
        original, self.original = self.original, 0
        if original and sys.getrecursionlimit() == original + _EXTRA_FRAMES:
            sys.setrecursionlimit(original)

    def after_fork(self) -> None:
        """The thread that would have restored the limit does not exist in the child."""
        self.lock = RLock()
        self.restore()


_RAISED_LIMIT: Final = _RaisedLimit()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_RAISED_LIMIT.after_fork)
