"""Clamps every index that might be out of bounds."""

from __future__ import annotations

from tint_py.core import functions as fn
from tint_py.core.constants import Int, Value, int_value, u32
from tint_py.core.operators import SUBTRACT
from tint_py.core.options import DISABLE_ROBUSTNESS
from tint_py.core.types import Indexable, Struct
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import ACCESSES, Kinds, Rewrite


class RobustAccess(Rewrite):
    def kinds(self) -> Kinds:
        return [] if self.b.options.has(DISABLE_ROBUSTNESS) else [*ACCESSES, ir.Extract]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if isinstance(instruction, ir.Extract):
            width = instruction.composite.type.width
            if width:
                instruction.index = self.clamp(instruction.index, width)
        else:
            assert isinstance(instruction, ir.Access)
            if instruction.place.indices and not instruction.place.is_in_bounds:
                self.clamp_path(instruction.place)
        return None

    def clamp(self, index: Value, count: int) -> Value:
        if maximum(index) < count:
            return index
        if isinstance(index, Int):
            return u32(count - 1)
        return self.b.apply(fn.MIN, [self.b.unsigned(index), u32(count - 1)])

    def clamp_path(self, place: ir.Place) -> None:
        b = self.b
        clamped: list[Value] = []
        type = place.root.type
        for index in place.indices:
            if isinstance(type, Struct):
                type = type.members[int_value(index)].type
            else:
                assert isinstance(type, Indexable)
                if type.count:
                    index = self.clamp(index, type.count)
                elif maximum(index) > 0:  # A binding always has room for one element.
                    length = b.array_length(ir.Place(place.root, list(clamped), type))
                    index = b.apply(fn.MIN, [b.unsigned(index), b.with_number(SUBTRACT, length, 1)])
                type = type.element
            clamped.append(index)
        place.indices = clamped
        place.is_in_bounds = True
