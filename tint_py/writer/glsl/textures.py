"""GLSL's samplers and images, and their functions. In ES, a 1D texture is a 2D one."""

from __future__ import annotations

from tint_py.core import glsl_versions as since
from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import zero
from tint_py.core.language.stages import FRAGMENT
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND, U32_KIND
from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import F32, I32, Type
from tint_py.writer.glsl.versioned import Versioned
from tint_py.writer.text.snippets import PRIMARY, Snippet, call, swizzle

_IRREGULAR_FORMATS: Final = {
    "rgb10a2unorm": "rgb10_a2",
    "rgb10a2uint": "rgb10_a2ui",
    "rg11b10ufloat": "r11f_g11f_b10f",
}
_ES_FORMATS: Final = """
    rgba32f rgba16f r32f rgba8 rgba8_snorm rgba32i rgba16i rgba8i r32i rgba32ui rgba16ui rgba8ui
    r32ui
""".split()
_MORE: Final[list[Role]] = ["level", "ddx", "ddy", "offset", "bias"]


def handle_type(language: Versioned, texture: Texture, is_compared: bool) -> str:
    shape = "Cube" if texture.dimension == "cube" else texture.dimension.upper()
    if _is_flattened(language, texture):
        shape = "2D"
        language.duty("Make each 1D texture a 2D one that is one texel high.")
    if texture.is_multisampled:
        language.require(since.MULTISAMPLED_TEXTURES, "multisampled textures")
    if texture.dimension == "cube":
        if texture.is_arrayed:
            language.require(since.CUBE_ARRAYS, "arrays of cubes")
        if not language.version.is_es:
            language.duty("Enable GL_TEXTURE_CUBE_MAP_SEAMLESS.")
    shape += "MS" if texture.is_multisampled else "Array" if texture.is_arrayed else ""
    kind = "" if texture.texel_kind.is_float else texture.texel_kind.name[0]
    name = (
        kind
        + ("image" if texture.format else "sampler")
        + shape
        + ("Shadow" if is_compared else "")
    )
    return ("highp " if language.version.is_es else "") + name


def image_format(language: Versioned, texture: Texture) -> str:
    format = FORMATS[texture.format]
    name = _IRREGULAR_FORMATS.get(format.name) or format.spirv.replace("Snorm", "_snorm").lower()
    if name not in _ES_FORMATS:
        language.require(since.DESKTOP_IMAGES, f"storage textures of '{format.name}'")
    if format.is_bgra:
        language.duty(
            "Bind a bgra8unorm storage texture as GL_RGBA8: the shader swaps red and blue."
        )
    return name


def _is_flattened(language: Versioned, texture: Texture) -> bool:
    return texture.dimension == "1d" and language.version.is_es


def texture_call(
    language: Versioned, function: Builtin, type: Type, given: dict[Role, Snippet]
) -> Snippet:
    handle, texture = given["texture"], given["texture"].type
    assert isinstance(texture, Texture)
    if "coords" not in given:
        return _query(language, function, texture, type, given)
    coords, is_texel = given["coords"], given["coords"].type.kind.is_integer
    coords = language.cast(coords, I32_KIND) if is_texel else coords
    if _is_flattened(language, texture):
        row = language.constant(zero(I32) if is_texel else arithmetic.from_floats(F32, [0.5]))
        coords = language.construct(types.vector(coords.type.kind, 2), [coords, row])
    if not is_texel:
        return _sample(language, function, texture, type, coords, given)
    if function is fn.TEXTURE_STORE and handle.text in language.written_twins:
        # Without the barrier, a load through the other name need not see the store.
        twin = language.written_twins[handle.text]
        stored = f"imageStore({twin}, {coords.text}, {given['value'].text})"
        return Snippet(stored + "; memoryBarrierImage()", PRIMARY, type)
    if function is fn.TEXTURE_STORE:
        return call("imageStore", [handle, coords, given["value"]], type)
    if texture.format:
        return call("imageLoad", [handle, coords], type)
    which = given["sample_index" if texture.is_multisampled else "level"]
    return call("texelFetch", [handle, coords, language.cast(which, I32_KIND)], type)


def _query(
    language: Versioned, function: Builtin, texture: Texture, type: Type, given: dict[Role, Snippet]
) -> Snippet:
    if function is fn.TEXTURE_DIMENSIONS:
        name = "imageSize" if texture.format else "textureSize"
    else:
        name = "textureQueryLevels" if function is fn.TEXTURE_NUM_LEVELS else "textureSamples"
    level = [language.cast(given["level"], I32_KIND)] if "level" in given else []
    answer = call(name, [given["texture"], *level], types.vector(I32_KIND, type.width))
    if function is fn.TEXTURE_DIMENSIONS and _is_flattened(language, texture):
        answer = swizzle(answer, [0], I32)
    return language.cast(answer, U32_KIND)


def _sample(
    language: Versioned,
    function: Builtin,
    texture: Texture,
    type: Type,
    coords: Snippet,
    given: dict[Role, Snippet],
) -> Snippet:
    arguments, offset = [given["texture"], coords], "Offset" if "offset" in given else ""
    if function is fn.TEXTURE_GATHER or function is fn.TEXTURE_GATHER_COMPARE:
        language.require(since.GATHERS, f"'{function}' of a cube")
        arguments += [given["depth_ref"]] if "depth_ref" in given else []
        arguments += [given["offset"]] if offset else []
        arguments += [language.cast(given["component"], I32_KIND)] if "component" in given else []
        return call("textureGather" + offset, arguments, type)
    if "depth_ref" in given:
        _compare(language, texture, arguments, given)
    name = "textureLod" if "level" in given else "textureGrad" if "ddx" in given else "texture"
    return call(name + offset, arguments + [given[role] for role in _MORE if role in given], type)


def _compare(
    language: Versioned, texture: Texture, arguments: list[Snippet], given: dict[Role, Snippet]
) -> None:
    """Add the reference. Only a plain 2D texture compares at a level, so the rest get gradients."""
    coords, is_cube = arguments[1], texture.dimension == "cube"
    if is_cube and texture.is_arrayed:
        arguments.append(given["depth_ref"])
        # The other stages have no derivatives, and so take the first level anyway.
        unit, has_level = arguments[0].text, given.pop("level", None) is not None
        if language.compared_at_level_0.setdefault(unit, has_level) != has_level:
            raise language.refusal(
                "no GLSL compares an array of cubes both at level 0 and with its mipmaps"
            ).help("give the two kinds of comparison a sampler each")
        if has_level and language.entry.stage is FRAGMENT:
            language.duty(
                f"As an exception, have '{unit}' minify as it magnifies, without"
                " mipmaps: GLSL cannot ask an array of cubes for level 0."
            )
        return
    with_reference = types.vector(F32_KIND, coords.type.width + 1)
    arguments[1] = language.construct(with_reference, [coords, given["depth_ref"]])
    slope = types.vector(F32_KIND, 3 if is_cube else 2)
    if "level" in given and (is_cube or texture.is_arrayed):
        del given["level"]
        given["ddx"] = given["ddy"] = language.constant(zero(slope))
    elif texture.is_arrayed and "offset" in given:  # Only the form with gradients takes one.
        flat = swizzle(coords, [0, 1], slope)
        given["ddx"], given["ddy"] = call("dFdx", [flat], slope), call("dFdy", [flat], slope)
