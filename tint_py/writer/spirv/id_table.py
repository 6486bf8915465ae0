"""The ids of what has been declared, by a pair of words."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.native import i64, mypyc_attr

# It differs from run to run, as Python's hashes do, so no shader can make its keys collide.
_SCRAMBLER: Final[i64] = hash("id") | 1
_FIRST_SIZE: Final = 32


@mypyc_attr(acyclic=True)
class _Entry:
    def __init__(self, key: i64, id: i64) -> None:
        self.key = key
        self.id = id


@mypyc_attr(acyclic=True)
class IdTable:
    """A hash table with open addressing. A `dict` would box each key, even to look it up."""

    def __init__(self, scrambler: i64 = _SCRAMBLER) -> None:
        self.scrambler: Final = scrambler
        self.slots: list[_Entry | None] = [None] * _FIRST_SIZE
        self.count: i64 = 0

    def setdefault(self, type_id: i64, word: i64, id: i64) -> i64:
        key = type_id << 32 | word
        index = self._start(key)
        while (entry := self.slots[index]) is not None:
            if entry.key == key:
                return entry.id
            index = self._next(index)
        self.slots[index] = _Entry(key, id)
        self.count += 1
        if 2 * self.count > len(self.slots):
            self._grow()
        return id

    def _start(self, key: i64) -> i64:
        """With some scramblers, one product alone would put evenly spaced keys side by side."""
        once = key * self.scrambler
        return (once ^ once >> 25) * self.scrambler >> 38 & len(self.slots) - 1

    def _next(self, index: i64) -> i64:
        return index + 1 & len(self.slots) - 1

    def _grow(self) -> None:
        entries = self.slots
        self.slots = [None] * (len(entries) << 2)
        for entry in entries:
            if entry is not None:
                index = self._start(entry.key)
                while self.slots[index] is not None:
                    index = self._next(index)
                self.slots[index] = entry
