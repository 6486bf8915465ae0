"""The parts of a `Reflection`. Each public field is also a key of the JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tint_py.inspector.host_types import HostType

# Values of `Binding.kind`.
UNIFORM_BUFFER = "uniform-buffer"
STORAGE_BUFFER = "storage-buffer"
SAMPLER = "sampler"
TEXTURE = "texture"
STORAGE_TEXTURE = "storage-texture"
EXTERNAL_TEXTURE = "external-texture"
ACCELERATION_STRUCTURE = "acceleration-structure"


@dataclass(frozen=True, kw_only=True)
class Declared:
    name: str
    _offsets: tuple[int, int] = field(repr=False, compare=False)  # Of the name, for diagnostics.


@dataclass(frozen=True, kw_only=True)
class Binding(Declared):
    """A resource variable. A field that does not apply to its kind is None.

    Attributes:
        kind: "uniform-buffer", "storage-buffer", "sampler", "texture", "storage-texture",
            "external-texture" or "acceleration-structure". Of a binding array, its elements'.
        count: How many elements a binding array has, or 0 if the shader does not say.
        access: "read", "write", "read_write" or "atomic".
        stages: Those of the reflected entry points that use it.
        min_size: WebGPU's minimum buffer binding size.
        view_format: The format of the view to bind to the compiled module.
        shares_slot_with: The name of the sampler or texture that `remap_bindings` has put in the
            same slot, which makes the two a combined image sampler.
    """

    group: int
    binding: int
    kind: str
    type: HostType
    access: str
    stages: tuple[str, ...]
    count: int | None = None
    min_size: int | None = None
    sampler_type: str | None = None
    sample_type: str | None = None
    view_dimension: str | None = None
    multisampled: bool | None = None
    format: str | None = None
    view_format: str | None = None
    shares_slot_with: str | None = None


@dataclass(frozen=True, kw_only=True)
class Override:
    """`value` is the one given to `reflect`, or else the default. Either is None if unknown."""

    name: str
    id: int | None
    type: HostType
    has_default: bool
    default: bool | int | float | None
    value: bool | int | float | None


@dataclass(frozen=True, kw_only=True)
class NamedConstant:
    """`value` is a bool, a number, a list or, for a structure, a dict; None if it is enormous."""

    name: str
    type: HostType
    value: Any


@dataclass(frozen=True, kw_only=True)
class Immediate:
    """A `var<immediate>`: the push constants."""

    name: str
    type: HostType


@dataclass(frozen=True, kw_only=True)
class StageVariable(Declared):
    """An input or output, with either a `builtin` or a `location`.

    `interpolation` and `sampling`, with their defaults filled in, are set on the user-defined
    values that pass from a vertex to the fragment stage. `per_primitive` says that a mesh gives the
    value once for each primitive.
    """

    type: HostType
    builtin: str | None
    location: int | None
    blend_src: int | None
    interpolation: str | None
    sampling: str | None
    invariant: bool
    depth_mode: str | None
    per_primitive: bool = False


@dataclass(frozen=True, kw_only=True)
class Mesh:
    """What one mesh workgroup can draw. `topology` is "points", "lines" or "triangles"."""

    topology: str
    max_vertices: int
    max_primitives: int


class TextureSamplerPair(NamedTuple):
    """The names of two bindings that meet in a call of a texture function."""

    texture: str
    sampler: str


@dataclass(frozen=True, kw_only=True)
class EntryPoint(Declared):
    """An entry point, and what it statically uses. What depends on an unknown override is None.

    Attributes:
        spirv_name: Its name in the compiled module.
        workgroup_size: None in the vertex and fragment stages.
        subgroup_size: The value of `@subgroup_size`, if it has one.
        workgroup_bytes: As WebGPU counts them, with each variable rounded up to 16.
        immediate_bytes: The pipeline layout's immediate size, a multiple of 4.
        features: The WebGPU features that a device needs to run it.
        host_duties: What the host must do because SPIR-V cannot say it, a sentence each.
        payload_bytes: The size of its `@payload`, if it has one. A pipeline's two must be equal.
        mesh: None outside the mesh stage, whose `outputs` are those of a vertex and a primitive.
    """

    spirv_name: str
    stage: str
    workgroup_size: tuple[int, ...] | None
    subgroup_size: int | None
    workgroup_bytes: int | None
    immediate_bytes: int
    immediate: Immediate | None
    features: tuple[str, ...]
    bindings: Mapping[str, Binding]
    overrides: Mapping[str, Override]
    texture_sampler_pairs: tuple[TextureSamplerPair, ...]
    inputs: tuple[StageVariable, ...]
    outputs: tuple[StageVariable, ...]
    host_duties: tuple[str, ...]
    payload_bytes: int | None = None
    mesh: Mesh | None = None
