"""Keeps texel addresses in bounds: loads are clamped, and stray stores are skipped.

    textureLoad(t, at, level)    becomes    let l = min(level, textureNumLevels(t) - 1);
                                            textureLoad(t, min(at, textureDimensions(t, l) - 1), l)
    textureStore(t, at, c)       becomes    if all(at < textureDimensions(t)) { textureStore(...); }

WGSL § "textureLoad" and § "textureStore" list what each may do with such an address.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import WRITES_TEXEL, Builtin
from tint_py.core.builtins.operators import AND, LESS, SUBTRACT
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation.constants import Value, number
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import BOOL, U32
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects

_FAR_LAYER: Final = 0xFFFF  # Beyond the last layer of any texture.
# The level comes before the coordinates, whose range depends on it.
_ADDRESS: Final[list[Role]] = ["level", "sample_index", "array_index", "coords"]
_COUNTS: Final = {
    "level": fn.TEXTURE_NUM_LEVELS,
    "sample_index": fn.TEXTURE_NUM_SAMPLES,
    "array_index": fn.TEXTURE_NUM_LAYERS,
}


class RobustTextures(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.TextureCall]
    ESTABLISHES: ClassVar[int] = guarantees.TEXELS_IN_BOUNDS

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.is_needed = not b.options.disable_robustness

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        arguments = instruction.arguments
        if instruction.function.traits & WRITES_TEXEL:
            self.write(instruction.function, arguments)
            return instruction
        if instruction.function in (fn.TEXTURE_LOAD, fn.TEXTURE_DIMENSIONS):
            for role in _ADDRESS:
                if role in arguments and maximum(arguments[role]) > 0:
                    last = self.b.with_number(SUBTRACT, self.extent(role, arguments), 1)
                    arguments[role] = self.b.apply(fn.MIN, self.b.unsigned(arguments[role]), last)
        elif "array_index" in arguments and maximum(arguments["array_index"]) > _FAR_LAYER:
            # Vulkan keeps sampling in bounds, but a vast layer overflows in lavapipe, and so is
            # clamped to the wrong end.
            layer = arguments["array_index"]
            first, last = number(layer.type, 0), number(layer.type, _FAR_LAYER)
            arguments["array_index"] = self.b.apply(fn.CLAMP, layer, first, last)
        return None

    def extent(self, role: Role, arguments: dict[Role, Value]) -> Value:
        """The number of values that this argument can take."""
        query: dict[Role, Value] = {"texture": arguments["texture"]}
        if role != "coords":
            return self.b.texture(_COUNTS[role], U32, query)
        if "level" in arguments:
            query["level"] = arguments["level"]
        return self.b.texture(
            fn.TEXTURE_DIMENSIONS, types.vector(U32_KIND, arguments[role].type.width), query
        )

    def write(self, function: Builtin, arguments: dict[Role, Value]) -> None:
        b = self.b
        inside = b.binary(LESS, b.unsigned(arguments["coords"]), self.extent("coords", arguments))
        inside = b.builtin(fn.ALL, BOOL, inside)
        if "array_index" in arguments:
            layer = b.unsigned(arguments["array_index"])
            inside = b.binary(
                AND, inside, b.binary(LESS, layer, self.extent("array_index", arguments))
            )
        with b.when(inside):
            b.texture(function, types.VOID, arguments)
