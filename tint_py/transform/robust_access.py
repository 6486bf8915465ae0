"""Clamps every index that might be out of bounds."""

from __future__ import annotations

from tint_py.core.constants import Int, Value, int_value, u32
from tint_py.core.types import U32, Indexable, Struct
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite


class RobustAccess(Rewrite):
    def ops(self) -> list[int]:
        return (
            [] if self.b.options.disable_robustness else [ir.LOAD, ir.STORE, ir.BUILTIN, ir.EXTRACT]
        )

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if not instruction.operands:
            return None
        first = instruction.operands[0]
        if isinstance(first, ir.Place):
            if first.indices and not first.is_in_bounds:
                self.clamp_path(first)
        elif instruction.op == ir.EXTRACT and first.type.width:
            instruction.operands[1] = self.clamp(instruction.operands[1], first.type.width)
        return None

    def clamp(self, index: Value, count: int) -> Value:
        if maximum(index) < count:
            return index
        if isinstance(index, Int):
            return u32(count - 1)
        return self.b.apply("min", [self.b.unsigned(index), u32(count - 1)])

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
                    length = b.builtin(
                        "arrayLength", U32, [ir.Place(place.root, list(clamped), type)]
                    )
                    index = b.apply("min", [b.unsigned(index), b.with_number("-", length, 1)])
                type = type.element
            clamped.append(index)
        place.indices = clamped
        place.is_in_bounds = True
