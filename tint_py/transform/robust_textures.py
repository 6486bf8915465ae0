"""Keeps texel addresses in bounds: loads are clamped, and stray stores are skipped."""

from __future__ import annotations

from typing import Final

from tint_py.core import types
from tint_py.core.constants import Value, number
from tint_py.core.types import BOOL, U32, U32_KIND
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite

_FAR_LAYER: Final = 0xFFFF  # Beyond the last layer of any texture.


class RobustTextures(Rewrite):
    def ops(self) -> list[int]:
        return [] if self.b.options.disable_robustness else [ir.TEXTURE]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        arguments = instruction.arguments()
        if instruction.name == "textureStore":
            self.store(arguments)
            return instruction
        if instruction.name in ("textureLoad", "textureDimensions"):
            for role in ("level", "sample_index", "array_index", "coords"):
                if role in arguments and maximum(arguments[role]) > 0:
                    last = self.b.with_number("-", self.extent(role, arguments), 1)
                    arguments[role] = self.b.apply("min", [self.b.unsigned(arguments[role]), last])
        elif "array_index" in arguments and maximum(arguments["array_index"]) > _FAR_LAYER:
            # Vulkan keeps sampling in bounds, but a vast layer overflows in lavapipe, and so is
            # clamped to the wrong end.
            layer = arguments["array_index"]
            bounds = [number(layer.type, 0), number(layer.type, _FAR_LAYER)]
            arguments["array_index"] = self.b.apply("clamp", [layer, bounds[0], bounds[1]])
        instruction.operands = list(arguments.values())
        return None

    def extent(self, role: str, arguments: dict[str, Value]) -> Value:
        """The number of values that this argument can take."""
        query = {"texture": arguments["texture"]}
        if role != "coords":
            counted = {"level": "Levels", "sample_index": "Samples", "array_index": "Layers"}[role]
            return self.b.texture("textureNum" + counted, U32, query)
        if "level" in arguments:
            query["level"] = arguments["level"]
        return self.b.texture(
            "textureDimensions", types.vector(U32_KIND, arguments[role].type.width), query
        )

    def store(self, arguments: dict[str, Value]) -> None:
        b = self.b
        inside = b.binary("<", b.unsigned(arguments["coords"]), self.extent("coords", arguments))
        inside = b.builtin("all", BOOL, [inside])
        if "array_index" in arguments:
            layer = b.unsigned(arguments["array_index"])
            inside = b.binary(
                "&", inside, b.binary("<", layer, self.extent("array_index", arguments))
            )
        with b.when(inside):
            b.texture("textureStore", types.VOID, arguments)
