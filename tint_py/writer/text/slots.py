"""Numbers resources, and records where each one went."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import NOWHERE, Span, error
from tint_py.core.typesystem.types import BindingArray
from tint_py.ir import nodes as ir
from tint_py.ir.bindings import Supplied
from tint_py.writer.text.source import BoundSlot, ShaderSource


class Numbers:
    """The indices of one kind of slot, in one space."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.single: dict[int, str] = {}  # Each has its owner's name.
        self.ranges: list[tuple[int, int, str]] = []
        self.lowest = 0  # All below it are taken, or were too few in a row.

    def owner(self, first: int, count: int) -> str:
        """Of any of these indices, or "" if all are free."""
        end = first + count
        for start, stop, name in self.ranges:
            if start < end and first < stop:
                return name
        if count == 1:
            return self.single.get(first, "")
        return next((name for index, name in self.single.items() if first <= index < end), "")

    def claim(self, first: int, count: int, name: str) -> int:
        other = self.owner(first, count)
        if other:
            message = f"'{name}' and '{other}' would share the {self.kind} slot {first}"
            raise error(Span(NOWHERE, NOWHERE), message)
        if count == 1:
            self.single[first] = name
        else:
            self.ranges.append((first, first + count, name))
        return first

    def claim_lowest(self, count: int, name: str) -> int:
        while self.owner(self.lowest, count):
            ends = [stop for start, stop, _ in self.ranges if start <= self.lowest < stop]
            self.lowest = max(ends + [self.lowest + 1])
        first = self.claim(self.lowest, count, name)
        self.lowest += count
        return first


class Numbering:
    def __init__(self) -> None:
        self._numbers: dict[object, Numbers] = {}

    def of(self, kind: str, space: int = 0) -> Numbers:
        key: object = (kind, space) if space else kind
        numbers = self._numbers.get(key)
        if numbers is None:
            numbers = self._numbers[key] = Numbers(kind)
        return numbers


def slot_count(variable: ir.Variable) -> int:
    return variable.type.count if isinstance(variable.type, BindingArray) else 1


def record(source: ShaderSource, variable: ir.Variable, slot: BoundSlot) -> None:
    if isinstance(variable, Supplied):
        source.supplied, source.supplied_slot = list(variable.requests), slot
    elif variable.group < 0:
        source.immediate_slot = slot
    else:
        source.slots.setdefault((variable.group, variable.binding), slot)
