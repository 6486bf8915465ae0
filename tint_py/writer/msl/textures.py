"""Metal's texture types and their methods."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND, U32_KIND
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import Type
from tint_py.writer.text.language import Language
from tint_py.writer.text.snippets import LETTERS, PRIMARY, Snippet

_COUNTS: Final = {
    fn.TEXTURE_NUM_LAYERS: "get_array_size",
    fn.TEXTURE_NUM_LEVELS: "get_num_mip_levels",
    fn.TEXTURE_NUM_SAMPLES: "get_num_samples",
}
_SIDES: Final = ["get_width", "get_height", "get_depth"]
_ADDRESS: Final[list[Role]] = ["coords", "array_index", "sample_index", "level"]


def texture_type(language: Language, texture: Texture) -> str:
    name = ("depth" if texture.is_depth else "texture") + texture.dimension
    name += "_ms" if texture.is_multisampled else "_array" if texture.is_arrayed else ""
    access = f", access::{texture.access}" if texture.format else ""
    return f"{name}<{language.type_name(types.scalar(texture.texel_kind))}{access}>"


def texture_call(
    language: Language, function: Builtin, type: Type, given: dict[Role, Snippet]
) -> Snippet:
    name, texture = given["texture"].text, given["texture"].type
    assert isinstance(texture, Texture)
    if texture.dimension == "1d":
        given.pop("level", None)  # Metal's have only one.
    if function in _COUNTS:
        return Snippet(f"{name}.{_COUNTS[function]}()", PRIMARY, type)
    if function is fn.TEXTURE_DIMENSIONS:
        level = language.cast(given["level"], U32_KIND).text if "level" in given else ""
        sides = ", ".join([f"{name}.{side}({level})" for side in _SIDES[: type.width]])
        return Snippet(sides if type.width == 1 else f"uint{type.width}({sides})", PRIMARY, type)
    if "sampler" in given:
        return Snippet(f"{name}.{_sampling(language, function, texture, given)}", PRIMARY, type)
    address = ", ".join([language.cast(given[r], U32_KIND).text for r in _ADDRESS if r in given])
    if function is fn.TEXTURE_LOAD:
        return Snippet(f"{name}.read({address})", PRIMARY, type)
    # Without a fence, not even this invocation is sure to read what it wrote.
    fence = f"; {name}.fence()" if texture.access is memory.READ_WRITE else ""
    return Snippet(f"{name}.write({given['value'].text}, {address}){fence}", PRIMARY, type)


def _sampling(
    language: Language, function: Builtin, texture: Texture, given: dict[Role, Snippet]
) -> str:
    is_gather = function is fn.TEXTURE_GATHER or function is fn.TEXTURE_GATHER_COMPARE
    method, arguments = (
        "gather" if is_gather else "sample",
        [given["sampler"].text, given["coords"].text],
    )
    if "array_index" in given:
        arguments.append(language.cast(given["array_index"], U32_KIND).text)
    if "depth_ref" in given:
        method += "_compare"
        arguments.append(given["depth_ref"].text)
    if "level" in given:
        arguments.append(f"level({language.cast(given['level'], F32_KIND).text})")
    elif function is fn.TEXTURE_SAMPLE_COMPARE_LEVEL:
        arguments.append("level(0.0f)")
    elif "bias" in given:
        arguments.append(f"bias({given['bias'].text})")
    elif "ddx" in given:
        arguments.append(f"gradient{texture.dimension}({given['ddx'].text}, {given['ddy'].text})")
    if "offset" in given:
        arguments.append(given["offset"].text)
    if "component" in given:
        if "offset" not in given and texture.dimension == "2d":
            arguments.append("int2(0)")
        arguments.append("component::" + LETTERS[int_value(given["component"].constant)])
    return f"{method}({', '.join(arguments)})"
