"""Leaves only the conversions between numbers that SPIR-V has, with defined results."""

from __future__ import annotations

from tint_py.core.arithmetic import saturation_range
from tint_py.core.constants import Value, number
from tint_py.core.types import BOOL_KIND, Matrix, is_float, is_integer
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite


class Conversions(Rewrite):
    def ops(self) -> list[int]:
        return [ir.CONVERT]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        b, value, target = self.b, instruction.operands[0], instruction.type
        source = value.type
        if isinstance(target, Matrix):
            return b.construct(target, [b.convert(c, target.element) for c in b.components(value)])
        if source.kind == BOOL_KIND:
            return b.apply("select", [number(target, 0), number(target, 1), value])
        if target.kind == BOOL_KIND:
            return b.with_number("!=", value, 0)
        if is_float(source.kind) and is_integer(target.kind):
            low, high = saturation_range(source.kind, target.kind)
            instruction.operands = [
                b.apply("clamp", [value, number(source, low), number(source, high)])
            ]
        return None
