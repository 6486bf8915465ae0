"""The record of what one invocation did."""

from __future__ import annotations

from typing import Any, NamedTuple

from tint_py.simulator.values import spell


class TraceEntry(NamedTuple):
    """One step. `kind` is "let", "var", "load", "store", "return", the keyword of a branch, or the
    name of an atomic function.

    `name` is what got or gave the value, such as `sums[3]`, or a branch's condition. `value` is a
    NumPy scalar, array or record, or None if a function returned nothing.
    """

    file: str
    line: int
    kind: str
    name: str
    value: Any


class Trace(list[TraceEntry]):
    """An invocation's steps, in order. It prints as a table."""

    def __init__(self, main_file: str = "") -> None:
        self.main_file = main_file  # The table names files only if a step is in another.

    def __str__(self) -> str:
        has_files = any(entry.file != self.main_file for entry in self)
        rows = [("line", "what", "value")] + [
            (
                f"{entry.file}:{entry.line}" if has_files else str(entry.line),
                f"{entry.kind} {entry.name}",
                "" if entry.value is None else spell(entry.value),
            )
            for entry in self
        ]
        left, middle = (max(len(row[column]) for row in rows) for column in (0, 1))
        return "\n".join(f"{a:>{left}}  {b:<{middle}}  {c}".rstrip() for a, b, c in rows)

    __repr__ = __str__
