"""The table of shader stages, and how values are interpolated between them."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language.extensions import MESH_SHADER, Extension
from tint_py.core.language.memory import INPUT, OUTPUT, READ, READ_WRITE, AccessMode, AddressSpace
from tint_py.core.words import Word


class Stage(Word):
    """A row of the table.

    Attributes:
        visibility: Its bit in a bind group layout.
        has_workgroups: It is dispatched in groups that share memory, and takes no `@location`s.
        has_fragments: It may `discard`, and its outputs are blended.
        gives_position: It must return `@builtin(position)`.
        may_write: It may use writable buffers and textures.
        interpolated: Which of its inputs and outputs pass through the rasteriser, if either.
        payload_access: What it may do with a `task_payload` variable. With one, it is a task or a
            mesh stage, which hands its work on after the entry point has returned.
        arguments: How many its attribute takes.
        extension: The one that brings it, if any.
    """

    def __init__(
        self,
        name: str,
        visibility: int,
        has_workgroups: bool = False,
        has_fragments: bool = False,
        gives_position: bool = False,
        may_write: bool = True,
        interpolated: AddressSpace | None = None,
        payload_access: AccessMode | None = None,
        arguments: int = 0,
        extension: Extension | None = None,
    ) -> None:
        Word.__init__(self, name)
        self.visibility = visibility
        self.has_workgroups = has_workgroups
        self.has_fragments = has_fragments
        self.gives_position = gives_position
        self.may_write = may_write
        self.interpolated = interpolated
        self.payload_access = payload_access
        self.arguments = arguments
        self.extension = extension


VERTEX: Final = Stage("vertex", 1, gives_position=True, may_write=False, interpolated=OUTPUT)
FRAGMENT: Final = Stage("fragment", 2, has_fragments=True, interpolated=INPUT)
COMPUTE: Final = Stage("compute", 4, has_workgroups=True)
TASK: Final = Stage(
    "task", 8, has_workgroups=True, payload_access=READ_WRITE, extension=MESH_SHADER
)
MESH: Final = Stage(
    "mesh",
    16,
    has_workgroups=True,
    interpolated=OUTPUT,
    payload_access=READ,
    arguments=1,
    extension=MESH_SHADER,
)
EVERY_STAGE: Final = [VERTEX, FRAGMENT, COMPUTE, TASK, MESH]
STAGES: Final = {stage.name: stage for stage in EVERY_STAGE}
# The tables of built-ins name these, so that a new stage gets what its row says it has.
IN_WORKGROUPS: Final = [stage for stage in EVERY_STAGE if stage.has_workgroups]
NOT_VERTEX: Final = [stage for stage in EVERY_STAGE if stage is not VERTEX]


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
# wgpu's: an array of the value at each of a triangle's vertices.
PER_VERTEX: Final = Interpolation("per_vertex", [CENTER])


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
