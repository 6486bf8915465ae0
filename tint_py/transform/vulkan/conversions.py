"""Leaves only the conversions between numbers that SPIR-V has.

    f32(flag)     becomes    select(0.0, 1.0, flag)
    bool(x)       becomes    x != 0
    mat2x2h(m)    becomes    mat2x2h(vec2h(m[0]), vec2h(m[1]))

The rules are in WGSL § "Value Constructor Built-in Functions".
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import NOT_EQUAL
from tint_py.core.evaluation.constants import Value, number
from tint_py.core.typesystem.kinds import BOOL_KIND, CONCRETE_KINDS, unsigned_kind
from tint_py.core.typesystem.types import Matrix, vector
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects


class Conversions(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Convert]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Convert)
        b, value, target = self.b, instruction.value, instruction.type
        source = value.type
        if isinstance(target, Matrix):
            return b.construct(target, *[b.convert(c, target.element) for c in b.components(value)])
        if source.kind is BOOL_KIND:
            return b.apply(fn.SELECT, number(target, 0), number(target, 1), value)
        if target.kind is BOOL_KIND:
            return b.with_number(NOT_EQUAL, value, 0)
        if source.kind.is_unsigned and target.kind.is_signed and source.size != target.size:
            # SPIR-V extends with zeros only to an unsigned type.
            unsigned = vector(unsigned_kind(target.kind), target.width)
            return b.bitcast(b.convert(value, unsigned), target)
        elif source.kind.is_signed and target.kind.is_unsigned and source.size < target.size:
            # wgpu extends by the result's sign, and not by the instruction's.
            signed = vector(CONCRETE_KINDS[f"i{target.kind.bits}"], target.width)
            return b.bitcast(b.convert(value, signed), target)
        return None
