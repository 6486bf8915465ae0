"""The base of the small tables: address spaces, stages, extensions, operators and the like."""

from __future__ import annotations


class Word:
    """A word of WGSL with a fixed meaning. There is one object for each, so compare with `is`.

    These stand in for `enum.Enum`, whose members are slow to reach in the pure build and slow to
    hash in both.
    """

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name
