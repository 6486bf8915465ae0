"""Gives operators the shapes of operand that all three languages take, with defined results.

a % b         becomes    a - b * trunc(a / b)      for floats
1 + v         becomes    vec2(1) + v               for integers, which may yet become unsigned
mix(a, b, t)  becomes    mix(a, b, vec2(t))
v.zx = u      becomes    v = vec3(u.y, v.y, u.x)
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import ADD, DIVIDE, MULTIPLY, REMAINDER, SUBTRACT
from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects


class PlainOperands(Rewrite):
    WANTS: ClassVar[Subjects] = [ADD, SUBTRACT, MULTIPLY, REMAINDER, fn.MIX, ir.Shuffle]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        b, it, width = self.b, instruction, instruction.type.width
        if isinstance(it, ir.Binary):
            if it.type.kind.is_integer:
                it.left = b.splat(it.left, width)
            elif it.operator is REMAINDER:
                left, right = b.splat(it.left, width), b.splat(it.right, width)
                times = b.apply(fn.TRUNC, b.binary(DIVIDE, left, right))
                return b.binary(SUBTRACT, left, b.binary(MULTIPLY, right, times))
        elif isinstance(it, ir.BuiltinCall):
            it.arguments = (it.arguments[0], it.arguments[1], b.splat(it.arguments[2], width))
        elif isinstance(it, ir.Shuffle) and it.first is not it.second:
            count = it.first.type.width
            picked = [
                b.component(it.first, index)
                if index < count
                else b.component(it.second, index - count)
                for index in it.indices
            ]
            return b.construct(it.type, *picked)
        return None
