"""The table of dialects. Nothing outside it asks which one is in use."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language import extensions as ext
from tint_py.core.language.extensions import Extension
from tint_py.core.words import Word


class Leniency(Word):
    """A rule of WGSL that a dialect may lower to a warning."""


NON_UNIFORMITY: Final = Leniency("non-uniformity")
BARE_ATOMICS: Final = Leniency("bare atomics")  # `a = 1` for `atomicStore(&a, 1)`, and the like.
INFINITE_BITCASTS: Final = Leniency("infinite bitcasts")
UNSIGNED_BITS: Final = Leniency("unsigned bits")  # `bitcast<f32>(0xbf800000)`, with no `u`.
MIXED_OPERATORS: Final = Leniency("mixed operators")  # `a << 16u | b`, grouped as in C.
ROUNDED_TO_LARGEST: Final = Leniency("rounded to the largest float")  # `3.40282347e+38`.
ENDING_IN_DISCARD: Final = Leniency("ending in discard")  # In place of a `return`.
IMMEDIATE_ARRAYS: Final = Leniency("immediate arrays")
READ_ONLY_ATOMICS: Final = Leniency("read-only atomics")
IMPLICITLY_FLAT: Final = Leniency("implicitly flat")

WGPU_UNSUPPORTED: Final = "wgpu.unsupported"  # A diagnostic rule, and the code of its warnings.


class Dialect(Word):
    """A row of the table. Each has all of WebGPU's extensions too.

    Attributes:
        enable: The extensions that `enable` can name, by name.
        requires: Likewise for `requires`.
        implicit: The extensions that are on with no directive.
        features: Its own names for the features of extensions.
        verdict: The diagnostic rule under which it warns of valid WGSL that its library refuses.
    """

    def __init__(
        self,
        name: str,
        enable: list[Extension],
        requires: list[Extension],
        implicit: list[Extension],
        leniencies: list[Leniency],
        features: dict[Extension, str],
        verdict: str = "",
    ) -> None:
        Word.__init__(self, name)
        self.enable = ext.ENABLE_EXTENSIONS | {extension.name: extension for extension in enable}
        self.requires = ext.LANGUAGE_EXTENSIONS + [extension.name for extension in requires]
        self.implicit = implicit
        self.leniencies = leniencies
        self.features = features
        self.verdict = verdict

    def offers(self, extension: Extension) -> bool:
        return extension.name in self.enable or extension in self.implicit

    def without_leniencies(self) -> Dialect:
        strict = Dialect(self.name, [], [], self.implicit, [], self.features)
        strict.enable, strict.requires = self.enable, self.requires
        return strict


WEBGPU: Final = Dialect("webgpu", enable=[], requires=[], implicit=[], leniencies=[], features={})
_WGPU: Final = Dialect(
    "wgpu",
    enable=[
        *(ext.INT16, ext.BINDING_ARRAYS, ext.RAY_QUERY, ext.VERTEX_RETURN),
        *(ext.COOPERATIVE_MATRIX, ext.DRAW_INDEX, ext.MESH_SHADER, ext.PER_VERTEX),
    ],
    requires=[],
    implicit=[
        *(ext.INT64, ext.FLOAT64, ext.INT64_MIN_MAX, ext.INT64_ATOMICS, ext.FLOAT_ATOMICS),
        *(ext.TEXTURE_ATOMICS, ext.INT64_TEXTURES, ext.SIZED_BINDING_ARRAY, ext.BINDING_ARRAYS),
        *(ext.SUBGROUPS, ext.SUBGROUP_BARRIER, ext.BARE_BALLOT, ext.MULTIVIEW, ext.BARYCENTRICS),
        *(ext.EARLY_DEPTH_TEST, ext.COHERENT, ext.VOLATILE, ext.VERTEX_WRITES, ext.READ_ONLY_LOADS),
    ],
    leniencies=[
        *(NON_UNIFORMITY, BARE_ATOMICS, INFINITE_BITCASTS, IMPLICITLY_FLAT, MIXED_OPERATORS),
        *(ROUNDED_TO_LARGEST, ENDING_IN_DISCARD, IMMEDIATE_ARRAYS, READ_ONLY_ATOMICS),
        UNSIGNED_BITS,
    ],
    features={ext.SUBGROUPS: "subgroup"},
    verdict=WGPU_UNSUPPORTED,
)
_DAWN: Final = Dialect(
    "dawn",
    enable=[ext.SUBGROUP_MATRIX, ext.BARYCENTRIC_COORD, ext.NO_UNIFORMITY_ANALYSIS],
    requires=[ext.SIZED_BINDING_ARRAY],
    implicit=[ext.SIZED_BINDING_ARRAY],
    leniencies=[],
    features={},
)
DIALECTS: Final = {dialect.name: dialect for dialect in (WEBGPU, _WGPU, _DAWN)}


def choice_hint(dialects: list[Dialect]) -> str:
    """The help for something that only these dialects have."""
    flags = " or ".join([f"'--dialect {dialect.name}'" for dialect in dialects])
    return f"this is native WGSL: to accept it, give {flags}"


def dialect_hint(extension: Extension) -> str:
    return choice_hint([dialect for dialect in DIALECTS.values() if dialect.offers(extension)])
