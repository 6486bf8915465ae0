"""Makes a constant of a vector whose parts all are constants, as a `let` can leave them.

    let c = vec3f(0.1, 0.2, 0.3);
    return vec4f(c, 1);              becomes    return vec4f(0.1, 0.2, 0.3, 1);

wgpu does the same, but does not take the inner vector apart, and so loses its device.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.evaluation.constants import Composite, Constant, Value, components
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects


class ConstantVectors(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Construct]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Construct)
        if not instruction.type.width:
            return None
        for part in instruction.components:
            if not isinstance(ir.current(part), Constant):
                return None
        scalars: list[Constant] = []
        for part in instruction.components:
            constant = ir.current(part)
            assert isinstance(constant, Constant)
            scalars += components(constant)
        return Composite(instruction.type, scalars)
