"""Texture and sampler types."""

from __future__ import annotations

from tint_py.core.annotations import Final, Literal
from tint_py.core.language.memory import READ, AccessMode
from tint_py.core.typesystem.kinds import F32_KIND, Kind
from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.core.typesystem.types import Type, bound_type

SAMPLED_TEXTURES: Final = [
    "texture_1d",
    "texture_2d",
    "texture_2d_array",
    "texture_3d",
    "texture_cube",
    "texture_cube_array",
    "texture_multisampled_2d",
]
DEPTH_TEXTURES: Final = [
    "texture_depth_2d",
    "texture_depth_2d_array",
    "texture_depth_cube",
    "texture_depth_cube_array",
    "texture_depth_multisampled_2d",
]
STORAGE_TEXTURES: Final = [
    "texture_storage_1d",
    "texture_storage_2d",
    "texture_storage_2d_array",
    "texture_storage_3d",
]
EXTERNAL_TEXTURE: Final = "texture_external"


class Handle(Type):
    """An opaque type, whose variables live in the handle address space."""


def is_handle(type: Type) -> bool:
    """Whether it is a handle, or a binding array of them."""
    return isinstance(bound_type(type), Handle)


class Sampler(Handle):
    def __init__(self, name: str) -> None:
        Type.__init__(self, name)
        self.is_permanent = True


class Texture(Handle):
    def __init__(
        self, name: str, generator: str, texel_kind: Kind, format: str, access: AccessMode
    ) -> None:
        Type.__init__(self, name)
        self.generator = generator
        self.texel_kind = texel_kind
        self.format = format  # Empty unless this is a storage texture.
        self.access = access
        self.dimension = dimension_of(generator)
        self.is_arrayed = generator.endswith("_array")
        self.is_depth = "depth" in generator
        self.is_multisampled = "multisampled" in generator
        self.is_permanent = True

    def has_levels(self) -> bool:
        return not (self.format or self.is_multisampled)


SAMPLER: Final = Sampler("sampler")
SAMPLER_COMPARISON: Final = Sampler("sampler_comparison")

_textures: Final[dict[str, Texture]] = {}


def dimension_of(generator: str) -> Literal["1d", "2d", "3d", "cube"]:
    if "cube" in generator:
        return "cube"
    return "1d" if "1d" in generator else "3d" if "3d" in generator else "2d"


def _texture(
    name: str, generator: str, texel_kind: Kind, format: str, access: AccessMode
) -> Texture:
    found = _textures.get(name)
    return found or _textures.setdefault(name, Texture(name, generator, texel_kind, format, access))


def plain_texture(name: str) -> Texture:
    """A depth or external texture, which takes no template arguments."""
    return _texture(name, name, F32_KIND, "", READ)


def sampled_texture(generator: str, kind: Kind) -> Texture:
    return _texture(f"{generator}<{kind.name}>", generator, kind, "", READ)


def storage_texture(generator: str, format: str, access: AccessMode) -> Texture:
    name = f"{generator}<{format}, {access}>"
    return _texture(name, generator, FORMATS[format].kind, format, access)
