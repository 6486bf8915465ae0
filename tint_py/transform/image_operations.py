"""Reshapes texture calls to fit those of SPIR-V, HLSL and GLSL, as `ir.ImageCall` describes.

    textureSampleLevel(depths, s, uv, layer, 2)    on a texture_depth_2d_array

becomes

    image textureSampleLevel(depths, s, vec3(uv, f32(layer)), 2.0).x
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import WRITES_TEXEL, Builtin
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Constant, Value, u32
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import F32, Type
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects

_SIZE_WIDTHS: Final = {"1d": 1, "3d": 3}  # The rest have two sides.
_SWAP_RED_AND_BLUE: Final = [2, 1, 0, 3]


class ImageOperations(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.TextureCall]
    HAS_BGRA: ClassVar[bool] = False  # Without such storage, the shader swaps red and blue.

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        b, function, arguments = self.b, instruction.function, instruction.arguments
        texture = arguments["texture"].type
        assert isinstance(texture, Texture)
        if function in (fn.TEXTURE_NUM_LEVELS, fn.TEXTURE_NUM_SAMPLES):
            return self.image(function, instruction.type, arguments)
        if function in (fn.TEXTURE_DIMENSIONS, fn.TEXTURE_NUM_LAYERS):
            size = self.size(texture, arguments)
            if function is fn.TEXTURE_NUM_LAYERS:
                return b.component(size, 2)
            return b.swizzle(size, [0, 1]) if texture.is_arrayed else size
        self.complete(function, texture, arguments)
        is_bgra = bool(texture.format) and FORMATS[texture.format].is_bgra and not self.HAS_BGRA
        if function.traits & WRITES_TEXEL:
            if is_bgra:
                arguments["value"] = b.swizzle(arguments["value"], _SWAP_RED_AND_BLUE)
            return self.image(function, types.VOID, arguments)
        if function in (fn.TEXTURE_SAMPLE_COMPARE, fn.TEXTURE_SAMPLE_COMPARE_LEVEL):
            return self.image(function, F32, arguments)
        texel = self.image(function, types.vector(texture.texel_kind, 4), arguments)
        if is_bgra:
            return b.swizzle(texel, _SWAP_RED_AND_BLUE)
        return b.component(texel, 0) if instruction.type.width == 1 else texel

    def image(self, function: Builtin, type: Type, arguments: dict[Role, Value]) -> Value:
        return self.b.add(ir.ImageCall(function, type, arguments))

    def size(self, texture: Texture, arguments: dict[Role, Value]) -> Value:
        query: dict[Role, Value] = {"texture": arguments["texture"]}
        if texture.has_levels():
            query["level"] = arguments.get("level") or u32(0)
        width = _SIZE_WIDTHS.get(texture.dimension, 2) + int(texture.is_arrayed)
        return self.image(fn.TEXTURE_DIMENSIONS, types.vector(U32_KIND, width), query)

    def complete(self, function: Builtin, texture: Texture, arguments: dict[Role, Value]) -> None:
        """Supply the operands that WGSL leaves implicit, in the types that targets want."""
        b = self.b
        if "array_index" in arguments:
            coords = arguments["coords"]
            layer = self.convert(arguments.pop("array_index"), types.scalar(coords.type.kind))
            arguments["coords"] = b.construct(
                types.vector(coords.type.kind, coords.type.width + 1), coords, layer
            )
        if function in (fn.TEXTURE_SAMPLE_LEVEL, fn.TEXTURE_SAMPLE_COMPARE_LEVEL):
            arguments["level"] = self.convert(arguments.get("level") or u32(0), F32)
        elif function is fn.TEXTURE_LOAD and texture.has_levels():
            arguments.setdefault("level", u32(0))
        elif function is fn.TEXTURE_GATHER:
            arguments.setdefault("component", u32(0))

    def convert(self, value: Value, type: types.Type) -> Value:
        return (
            arithmetic.convert(value, type)
            if isinstance(value, Constant)
            else self.b.convert(value, type)
        )
