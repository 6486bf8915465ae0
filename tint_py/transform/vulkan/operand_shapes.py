"""Splats the scalars that WGSL lets stand for vectors, and adds matrices column by column.

v + 1.0    becomes    v + vec2(1.0)
2.0 * v    becomes    v * 2.0
m + n      becomes    mat2x2(m[0] + n[0], m[1] + n[1])
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import MULTIPLY
from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects


class OperandShapes(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Binary, fn.SELECT, fn.MIX]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        width = instruction.type.width
        if width == 1:
            return None
        if isinstance(instruction, ir.Binary):
            return self.binary(instruction, width)
        assert isinstance(instruction, ir.BuiltinCall)
        first, second, third = instruction.arguments
        instruction.arguments = (first, second, self.b.splat(third, width))
        return None

    def binary(self, binary: ir.Binary, width: int) -> Value | None:
        b, left, right = self.b, binary.left, binary.right
        if binary.operator is MULTIPLY and binary.type.kind.is_float:
            if left.type.width == 1:  # SPIR-V does scale, with the scalar on the right.
                binary.left, binary.right = right, left
        elif width:
            binary.left, binary.right = b.splat(left, width), b.splat(right, width)
        else:
            columns = zip(b.components(left), b.components(right), strict=True)
            return b.construct(binary.type, *[b.binary(binary.operator, x, y) for x, y in columns])
        return None
