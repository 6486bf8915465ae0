"""What WebGPU makes of a resource variable: its kind of binding, and the features it needs."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from tint_py.core.language import memory
from tint_py.core.language.extensions import BINDING_ARRAYS, INT64_ATOMICS, INT64_MIN_MAX
from tint_py.core.language.stages import STAGES
from tint_py.core.typesystem import textures, types
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND, U32_KIND
from tint_py.core.typesystem.rays import AccelerationStructure
from tint_py.core.typesystem.texel_formats import FORMATS, INT64_FORMAT
from tint_py.inspector import records
from tint_py.inspector.host_types import HostType
from tint_py.inspector.records import Binding, TextureSamplerPair
from tint_py.reader.wgsl import ast
from tint_py.resolver.portability.language_features import CORE_FORMATS
from tint_py.resolver.program import CheckedProgram

_SAMPLE_TYPES = {
    F32_KIND: "unfilterable-float",
    I32_KIND: "sint",
    U32_KIND: "uint",
}
# The storage formats that need no feature, and those that "texture-formats-tier2" lets a shader
# both read and write (WebGPU § "Texture Format Capabilities").
_TIER2_FORMATS = """
    r8unorm r8uint r8sint rgba8unorm rgba8uint rgba8sint r16uint r16sint r16float rgba16uint
    rgba16sint rgba16float rgba32uint rgba32sint rgba32float
""".split()
_NON_UNIFORM = "sampled-texture-and-storage-buffer-array-non-uniform-indexing"
# wgpu's features for a binding array of each kind, and what it adds for a non-uniform index.
_ARRAY_FEATURES = {
    records.TEXTURE: (["texture-binding-array"], [_NON_UNIFORM]),
    records.SAMPLER: (["texture-binding-array"], [_NON_UNIFORM]),
    records.STORAGE_BUFFER: (
        ["buffer-binding-array", "storage-resource-binding-array"],
        [_NON_UNIFORM],
    ),
    records.STORAGE_TEXTURE: (
        ["texture-binding-array", "storage-resource-binding-array"],
        ["storage-texture-array-non-uniform-indexing"],
    ),
    records.UNIFORM_BUFFER: (["buffer-binding-array"], ["uniform-buffer-binding-arrays"]),
    records.ACCELERATION_STRUCTURE: (["acceleration-structure-binding-array"], []),
}


def unused_binding(
    variable: ast.VariableDecl, host_type: HostType, slot: tuple[int, int], count: int | None
) -> Binding:
    """What the declaration alone says. `as_used` adds the rest."""
    type = types.bound_type(variable.type)
    assert variable.access is not None
    binding = Binding(
        name=variable.name.text,
        _offsets=(variable.name.start, variable.name.end),
        group=slot[0],
        binding=slot[1],
        kind=records.UNIFORM_BUFFER if variable.space is memory.UNIFORM else records.STORAGE_BUFFER,
        type=host_type,
        access=variable.access.name,
        stages=(),
        count=count,
    )
    if isinstance(type, AccelerationStructure):
        return replace(binding, kind=records.ACCELERATION_STRUCTURE)
    if isinstance(type, textures.Sampler):
        sampler_type = "filtering" if type is textures.SAMPLER else "comparison"
        return replace(binding, kind=records.SAMPLER, sampler_type=sampler_type)
    if not isinstance(type, textures.Texture):
        return replace(binding, min_size=_minimum_binding_size(variable))
    binding = replace(binding, view_dimension=type.dimension + "-array" * type.is_arrayed)
    if type.format:
        return replace(
            binding,
            kind=records.STORAGE_TEXTURE,
            access=type.access.name,
            format=type.format,
            view_format=FORMATS[type.format].view,
        )
    return replace(
        binding,
        kind=records.EXTERNAL_TEXTURE
        if type.name == textures.EXTERNAL_TEXTURE
        else records.TEXTURE,
        sample_type="depth" if type.is_depth else _SAMPLE_TYPES[type.texel_kind],
        multisampled=type.is_multisampled,
    )


def _minimum_binding_size(variable: ast.VariableDecl) -> int:
    """A runtime-sized array counts for one element (WebGPU, "minimum buffer binding size")."""
    type = types.bound_type(variable.type)
    if isinstance(type, types.Buffer):
        return type.size or variable.viewed_bytes
    if type.footprint == types.RUNTIME_SIZED:
        return types.round_up(type.align, types.minimum_size(type))
    return type.size


def as_used(
    bindings: dict[str, Binding], stage: str, pairs: Collection[TextureSamplerPair]
) -> dict[str, Binding]:
    """One entry point's bindings, as in WebGPU's default pipeline layout.

    That layout makes every plain sampler "filtering", which is invalid beside a depth or integer
    texture. Such a sampler is "non-filtering" here.
    """
    used = {name: replace(binding, stages=(stage,)) for name, binding in bindings.items()}
    for texture, sampler in pairs:
        if bindings[texture].sample_type == "unfilterable-float":
            used[texture] = replace(used[texture], sample_type="float")
        elif bindings[sampler].sampler_type == "filtering":
            used[sampler] = replace(used[sampler], sampler_type="non-filtering")
    owners: dict[tuple[int, int], str] = {}
    for name, binding in bindings.items():
        owner = owners.setdefault((binding.group, binding.binding), name)
        if owner != name:
            used[name] = replace(used[name], shares_slot_with=owner)
            used[owner] = replace(used[owner], shares_slot_with=name)
    return used


def merged(first: Binding, second: Binding) -> Binding:
    """The first binding, widened where it can be to serve the second's use too."""

    def either(a: str | None, b: str | None, weak: str, strong: str) -> str | None:
        return strong if (a, b) == (weak, strong) else a

    return replace(
        first,
        stages=tuple(stage for stage in STAGES if stage in first.stages + second.stages),
        min_size=None if first.min_size is None else max(first.min_size, second.min_size or 0),
        access=either(first.access, second.access, "write", "read_write") or "",
        sample_type=either(first.sample_type, second.sample_type, "unfilterable-float", "float"),
        sampler_type=either(first.sampler_type, second.sampler_type, "filtering", "non-filtering"),
        shares_slot_with=first.shares_slot_with or second.shares_slot_with,
    )


def required_features(
    program: CheckedProgram, bindings: Iterable[Binding], variables: Iterable[ast.VariableDecl]
) -> tuple[str, ...]:
    """An `enable` directive needs its feature whether or not anything uses the extension."""
    features = {program.dialect.features.get(e, e.feature) for e in program.extensions} - {""}
    if INT64_ATOMICS.feature in features:
        features.discard(INT64_MIN_MAX.feature)
    varying = {variable.name.text for variable in variables if variable.is_non_uniform}
    for binding in bindings:
        if binding.count is not None and program.dialect.offers(BINDING_ARRAYS):
            always, if_non_uniform = _ARRAY_FEATURES[binding.kind]
            features.update(always, if_non_uniform * (binding.name in varying))
        if binding.format == "bgra8unorm":
            features.add("bgra8unorm-storage")
        elif binding.format and binding.format not in [*CORE_FORMATS, INT64_FORMAT]:
            features.add("texture-formats-tier1")
        if binding.format in _TIER2_FORMATS and binding.access == "read_write":
            features.add("texture-formats-tier2")
    return tuple(sorted(features))


def allows_access(binding: Binding) -> bool:
    """Whether some device can give a storage texture this access to its format."""
    if binding.format is None or binding.access == "write":
        return True
    format = FORMATS[binding.format]
    if binding.access == "read":
        return not format.is_bgra
    return format.bits in ([32], [64]) or format.name in _TIER2_FORMATS
