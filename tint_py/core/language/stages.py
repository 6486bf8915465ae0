"""Shader stages, and the attributes of the values that pass in and out of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tint_py.core.words import Word

if TYPE_CHECKING:  # A built-in value has a type, and a structure type has these attributes.
    from tint_py.core.language.builtin_values import BuiltinValue


class Stage(Word):
    pass


VERTEX: Final = Stage("vertex")
FRAGMENT: Final = Stage("fragment")
COMPUTE: Final = Stage("compute")

STAGES: Final = {stage.name: stage for stage in (VERTEX, FRAGMENT, COMPUTE)}


class Sampling(Word):
    """Where in a pixel a value is interpolated, or which vertex a flat one comes from."""


CENTER: Final = Sampling("center")
CENTROID: Final = Sampling("centroid")
SAMPLE: Final = Sampling("sample")
FIRST: Final = Sampling("first")
EITHER: Final = Sampling("either")


class Interpolation(Word):
    """WGSL § "Interpolation". The first of `samplings` is the default."""

    def __init__(self, name: str, samplings: list[Sampling]) -> None:
        Word.__init__(self, name)
        self.samplings = {sampling.name: sampling for sampling in samplings}
        self.default_sampling = samplings[0]


PERSPECTIVE: Final = Interpolation("perspective", [CENTER, CENTROID, SAMPLE])
LINEAR: Final = Interpolation("linear", [CENTER, CENTROID, SAMPLE])
FLAT: Final = Interpolation("flat", [FIRST, EITHER])

INTERPOLATIONS: Final = {kind.name: kind for kind in (PERSPECTIVE, LINEAR, FLAT)}


class DepthMode(Word):
    """A promise of how `frag_depth` compares with the fragment's own depth."""


LESS: Final = DepthMode("less")
GREATER: Final = DepthMode("greater")

DEPTH_MODES: Final = {mode.name: mode for mode in (LESS, GREATER)}


class StageIO:
    """The attributes that make a parameter, result or member a stage input or output."""

    def __init__(self, builtin: BuiltinValue | None = None) -> None:
        self.builtin = builtin
        self.depth_mode: DepthMode | None = None
        self.location = -1
        self.blend_src = -1
        self.interpolation: Interpolation | None = None
        self.sampling: Sampling | None = None
        self.invariant = False
