"""The clamping that WGSL's texture functions do, and no target's."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import DIVIDE, SUBTRACT
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Value, number
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import F32
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects

_BIAS_RANGE: Final = [-16.0, 15.99]  # WGSL § "textureSampleBias".


class ClampToEdge(Rewrite):
    """`textureSampleBaseClampToEdge(t, s, uv)` becomes

    let margin = 0.5 / vec2f(textureDimensions(t));
    textureSampleLevel(t, s, clamp(uv, margin, 1 - margin), 0)
    """

    WANTS: ClassVar[Subjects] = [ir.TextureCall]
    ESTABLISHES: ClassVar[int] = guarantees.CLAMPED_EDGES

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        if instruction.function is fn.TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE:
            b, arguments = self.b, instruction.arguments
            coords = arguments["coords"]
            size = b.texture(
                fn.TEXTURE_DIMENSIONS, types.vector(U32_KIND, 2), {"texture": arguments["texture"]}
            )
            half = arithmetic.from_floats(coords.type, [0.5, 0.5])
            margin = b.binary(DIVIDE, half, b.convert(size, coords.type))
            far_edge = b.binary(SUBTRACT, number(coords.type, 1), margin)
            arguments["coords"] = b.apply(fn.CLAMP, coords, margin, far_edge)
            arguments["level"] = number(F32, 0)
            instruction.function = fn.TEXTURE_SAMPLE_LEVEL
        return None


class BiasRange(Rewrite):
    """The `bias` of `textureSampleBias` becomes `clamp(bias, -16, 15.99)`."""

    WANTS: ClassVar[Subjects] = [ir.TextureCall, ir.ImageCall]
    ESTABLISHES: ClassVar[int] = guarantees.CLAMPED_BIAS

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, (ir.TextureCall, ir.ImageCall))
        if instruction.function is fn.TEXTURE_SAMPLE_BIAS:
            arguments = instruction.arguments
            bounds = [arithmetic.from_floats(F32, [bound]) for bound in _BIAS_RANGE]
            arguments["bias"] = self.b.apply(fn.CLAMP, arguments["bias"], *bounds)
        return None
