"""Reshapes texture calls to fit SPIR-V's image instructions.

Afterwards the array index is the last coordinate, texels are vec4s, and `textureDimensions` gives
the layer count as its last component.
"""

from __future__ import annotations

from typing import Final

from tint_py.core import arithmetic, types
from tint_py.core.constants import Constant, Value, number, u32
from tint_py.core.textures import Texture
from tint_py.core.types import F32, F32_KIND, U32_KIND
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite

_SWAP_RED_AND_BLUE: Final = [2, 1, 0, 3]


class ImageOperations(Rewrite):
    def ops(self) -> list[int]:
        return [ir.TEXTURE]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        b, name, arguments = self.b, instruction.name, instruction.arguments()
        texture = arguments["texture"].type
        assert isinstance(texture, Texture)
        if name in ("textureNumLevels", "textureNumSamples"):
            return None
        if name in ("textureDimensions", "textureNumLayers"):
            size = self.size(texture, arguments)
            if name == "textureNumLayers":
                return b.component(size, 2)
            return b.swizzle(size, [0, 1]) if texture.is_arrayed else size
        if name == "textureSampleBaseClampToEdge":
            name, arguments["coords"] = "textureSampleLevel", self.clamp_to_edge(texture, arguments)
        self.complete(name, texture, arguments)
        if name == "textureStore":
            if texture.format == "bgra8unorm":
                arguments["value"] = b.swizzle(arguments["value"], _SWAP_RED_AND_BLUE)
            return b.texture(name, types.VOID, arguments)
        if name.startswith("textureSampleCompare"):
            return b.texture(name, F32, arguments)
        texel = b.texture(name, types.vector(texture.texel_kind, 4), arguments)
        if texture.format == "bgra8unorm":
            return b.swizzle(texel, _SWAP_RED_AND_BLUE)
        return b.component(texel, 0) if instruction.type.width == 1 else texel

    def size(self, texture: Texture, arguments: dict[str, Value]) -> Value:
        query = {"texture": arguments["texture"]}
        if texture.has_levels():
            query["level"] = arguments.get("level") or u32(0)
        width = {"1d": 1, "3d": 3}.get(texture.dimension, 2) + int(texture.is_arrayed)
        return self.b.texture("textureDimensions", types.vector(U32_KIND, width), query)

    def clamp_to_edge(self, texture: Texture, arguments: dict[str, Value]) -> Value:
        b, type = self.b, types.vector(F32_KIND, 2)
        half = arithmetic.from_floats(type, [0.5, 0.5])
        margin = b.binary("/", half, b.convert(self.size(texture, arguments), type))
        return b.apply(
            "clamp", [arguments["coords"], margin, b.binary("-", number(type, 1), margin)]
        )

    def complete(self, name: str, texture: Texture, arguments: dict[str, Value]) -> None:
        """Supply the operands that WGSL leaves implicit, in the types that SPIR-V wants."""
        b = self.b
        if "array_index" in arguments:
            coords = arguments["coords"]
            layer = self.convert(arguments.pop("array_index"), types.SCALARS[coords.type.kind])
            arguments["coords"] = b.construct(
                types.vector(coords.type.kind, coords.type.width + 1), [coords, layer]
            )
        if name.endswith("Level"):
            arguments["level"] = self.convert(arguments.get("level") or u32(0), F32)
        elif name == "textureLoad" and texture.has_levels():
            arguments.setdefault("level", u32(0))
        elif name == "textureGather":
            arguments.setdefault("component", u32(0))
        elif name == "textureSampleBias":
            bounds = [arithmetic.from_floats(F32, [bound]) for bound in (-16.0, 15.99)]
            arguments["bias"] = b.apply("clamp", [arguments["bias"], bounds[0], bounds[1]])

    def convert(self, value: Value, type: types.Type) -> Value:
        return (
            arithmetic.convert(value, type)
            if isinstance(value, Constant)
            else self.b.convert(value, type)
        )
