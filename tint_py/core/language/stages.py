"""The table of shader stages, and how values are interpolated between them."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language.memory import INPUT, OUTPUT, AddressSpace
from tint_py.core.words import Word


class Stage(Word):
    """A row of the table.

    Attributes:
        has_workgroups: It is dispatched in groups that share memory, and has no `@location`s.
        has_fragments: It may `discard`, and its outputs are blended.
        gives_position: It must return `@builtin(position)`.
        may_write: It may use writable buffers and textures.
        interpolated: Which of its inputs and outputs pass through the rasteriser, if either.
    """

    def __init__(
        self,
        name: str,
        has_workgroups: bool = False,
        has_fragments: bool = False,
        gives_position: bool = False,
        may_write: bool = True,
        interpolated: AddressSpace | None = None,
    ) -> None:
        Word.__init__(self, name)
        self.has_workgroups = has_workgroups
        self.has_fragments = has_fragments
        self.gives_position = gives_position
        self.may_write = may_write
        self.interpolated = interpolated


VERTEX: Final = Stage("vertex", gives_position=True, may_write=False, interpolated=OUTPUT)
FRAGMENT: Final = Stage("fragment", has_fragments=True, interpolated=INPUT)
COMPUTE: Final = Stage("compute", has_workgroups=True)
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


class DepthTest(Word):
    """The argument of `@early_depth_test`."""


FORCE: Final = DepthTest("force")
DEPTH_TESTS: Final = {
    "force": FORCE,
    **{name: DepthTest(name) for name in ("greater_equal", "less_equal", "unchanged")},
}
