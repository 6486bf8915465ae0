"""The interpreter settings that a compile needs, held only while calls are running."""

from __future__ import annotations

import gc
import sys
from _thread import allocate_lock
from typing import Final

# Enough for the pure build to reach every depth in `core/limits.py`.
_RECURSION_LIMIT: Final = 12_000


class _Settings:
    """A deeper stack, and no cycle collection: a compile makes many objects and few cycles."""

    def __init__(self) -> None:
        self._lock = allocate_lock()
        self._calls = 0
        self._recursion_limit = 0
        self._was_collecting = False

    def __enter__(self) -> None:
        with self._lock:
            if self._calls == 0:
                self._recursion_limit, self._was_collecting = (
                    sys.getrecursionlimit(),
                    gc.isenabled(),
                )
                sys.setrecursionlimit(self._recursion_limit + _RECURSION_LIMIT)
                gc.disable()
            self._calls += 1

    def __exit__(self, kind: object, value: object, traceback: object) -> None:
        with self._lock:
            self._calls -= 1
            if self._calls == 0:
                sys.setrecursionlimit(self._recursion_limit)
                if self._was_collecting:
                    gc.enable()


COMPILER_SETTINGS: Final = _Settings()
