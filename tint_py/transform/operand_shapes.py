"""Splats the scalars that WGSL lets stand for vectors, and adds matrices column by column."""

from __future__ import annotations

from tint_py.core.constants import Value
from tint_py.core.types import is_float
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite


class OperandShapes(Rewrite):
    def ops(self) -> list[int]:
        return [ir.BINARY, ir.BUILTIN]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        b, name, operands = self.b, instruction.name, instruction.operands
        width = instruction.type.width
        if width == 1:
            return None
        if instruction.op == ir.BUILTIN:
            if name in ("select", "mix"):
                operands[2] = b.splat(operands[2], width)
        elif name == "*" and is_float(instruction.type.kind):
            if operands[0].type.width == 1:
                operands.reverse()  # SPIR-V does scale, with the scalar on the right.
        elif width:
            operands[0], operands[1] = b.splat(operands[0], width), b.splat(operands[1], width)
        else:
            columns = zip(b.components(operands[0]), b.components(operands[1]), strict=True)
            return b.construct(instruction.type, [b.binary(name, x, y) for x, y in columns])
        return None
