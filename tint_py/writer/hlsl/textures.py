"""HLSL's texture types and their methods."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import I32_KIND, U32_KIND
from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import Type
from tint_py.writer.text.language import Language
from tint_py.writer.text.snippets import PRIMARY, Snippet, braced, call

_SAMPLES: Final = {
    fn.TEXTURE_SAMPLE: "Sample",
    fn.TEXTURE_SAMPLE_BIAS: "SampleBias",
    fn.TEXTURE_SAMPLE_COMPARE: "SampleCmp",
    fn.TEXTURE_SAMPLE_COMPARE_LEVEL: "SampleCmpLevelZero",
    fn.TEXTURE_SAMPLE_GRAD: "SampleGrad",
    fn.TEXTURE_SAMPLE_LEVEL: "SampleLevel",
    fn.TEXTURE_GATHER_COMPARE: "GatherCmp",
}
_GATHERS: Final = ["GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha"]
_ORDER: Final[list[Role]] = [
    "sampler",
    "coords",
    "depth_ref",
    "bias",
    "level",
    "ddx",
    "ddy",
    "offset",
]
_QUERIES: Final = {
    fn.TEXTURE_DIMENSIONS: "texture_size",
    fn.TEXTURE_NUM_LEVELS: "texture_levels",
    fn.TEXTURE_NUM_SAMPLES: "texture_samples",
}


def is_writable(texture: Texture) -> bool:
    return texture.access is not memory.READ


def texture_type(language: Language, texture: Texture) -> str:
    name = "Texture" + ("Cube" if texture.dimension == "cube" else texture.dimension.upper())
    name += "MS" if texture.is_multisampled else "Array" if texture.is_arrayed else ""
    texel = language.type_name(types.vector(texture.texel_kind, 4))
    if not is_writable(texture):
        return f"{name}<{texel}>"
    format = FORMATS[texture.format]
    return f"RW{name}<{format.encoding + ' ' if format.is_normalized else ''}{texel}>"


def texture_call(
    language: Language, function: Builtin, type: Type, given: dict[Role, Snippet]
) -> Snippet:
    name, texture = given["texture"].text, given["texture"].type
    assert isinstance(texture, Texture)
    if function in _QUERIES:
        level = [language.cast(given["level"], U32_KIND)] if "level" in given else []
        return call(_query(language, function, texture, type), [given["texture"], *level], type)
    if "sampler" in given:
        if function is fn.TEXTURE_SAMPLE_COMPARE_LEVEL:
            del given["level"]
        method = _SAMPLES.get(function) or _GATHERS[int_value(given["component"].constant)]
        return call(f"{name}.{method}", [given[role] for role in _ORDER if role in given], type)
    if texture.format:
        texel = f"{name}[{language.cast(given['coords'], U32_KIND).text}]"
        return Snippet(
            f"{texel} = {given['value'].text}" if "value" in given else texel, PRIMARY, type
        )
    coords = language.cast(given["coords"], I32_KIND)
    if texture.is_multisampled:
        return call(name + ".Load", [coords, language.cast(given["sample_index"], I32_KIND)], type)
    with_level = types.vector(I32_KIND, coords.type.width + 1)
    at = language.construct(with_level, [coords, language.cast(given["level"], I32_KIND)])
    return call(name + ".Load", [at], type)


def _query(language: Language, function: Builtin, texture: Texture, type: Type) -> str:
    """`GetDimensions` gives all its answers through parameters, so a helper picks from them."""
    spelled = language.type_name(texture)
    if (function, spelled) not in language.helpers:
        name = language.helpers[function, spelled] = language.names.keep(_QUERIES[function])
        sides = ["width", "height", "depth"][: {"1d": 1, "3d": 3}.get(texture.dimension, 2)]
        sides += ["layers"] if texture.is_arrayed else []
        answers = sides + ([] if texture.format else ["count"])
        is_size, has_levels = function is fn.TEXTURE_DIMENSIONS, texture.has_levels()
        level = ["level" if is_size else "0u"] if has_levels else []
        result = language.type_name(type)
        body = [
            f"uint {', '.join(answers)};",
            f"t.GetDimensions({', '.join(level + answers)});",
            f"return {result}({', '.join(sides)});" if is_size else "return count;",
        ]
        parameters = f"{spelled} t" + (", uint level" if is_size and has_levels else "")
        language.add(braced(f"{result} {name}({parameters})", body))
    return language.helpers[function, spelled]
