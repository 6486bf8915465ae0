"""Holds a float within the range of the integer that it becomes.

    i32(x)    becomes    i32(clamp(x, -2147483648.0, 2147483520.0))    the last f32 that fits

The rule is in WGSL § "Floating Point Conversion".
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.evaluation.arithmetic import saturation_range
from tint_py.core.evaluation.constants import Value, number
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects


class SaturatingConversions(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Convert]
    ESTABLISHES: ClassVar[int] = guarantees.SATURATING_CONVERSIONS

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Convert)
        value, target = instruction.value, instruction.type.kind
        if target.is_integer and value.type.kind.is_float:
            low, high = saturation_range(value.type.kind, target)
            bounds = number(value.type, low), number(value.type, high)
            instruction.value = self.b.apply(fn.CLAMP, value, bounds[0], bounds[1])
        return None
