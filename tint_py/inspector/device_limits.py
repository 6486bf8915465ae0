"""Holds entry points to a device's limits, counting as WebGPU's pipeline validation does."""

from __future__ import annotations

import math
import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import NamedTuple

from tint_py.core.diagnostics.problems import ERROR, NOWHERE, WARNING, Problem
from tint_py.core.diagnostics.suggestions import close_names, did_you_mean
from tint_py.core.language.stages import STAGES
from tint_py.inspector import records, resources
from tint_py.inspector.records import Declared, EntryPoint

# Those of WebGPU's default limits that a shader alone can exceed.
_DEFAULTS = {
    "maxBindGroups": 4,
    "maxBindingsPerBindGroup": 1000,
    "maxImmediateSize": 64,
    "maxSampledTexturesPerShaderStage": 16,
    "maxSamplersPerShaderStage": 16,
    "maxStorageBuffersPerShaderStage": 8,
    "maxStorageTexturesPerShaderStage": 4,
    "maxUniformBuffersPerShaderStage": 12,
    "maxUniformBufferBindingSize": 65536,
    "maxStorageBufferBindingSize": 134217728,
    "maxVertexAttributes": 16,
    "maxInterStageShaderVariables": 16,
    "maxColorAttachments": 8,
    "maxComputeWorkgroupStorageSize": 16384,
    "maxComputeInvocationsPerWorkgroup": 256,
    "maxComputeWorkgroupSizeX": 256,
    "maxComputeWorkgroupSizeY": 256,
    "maxComputeWorkgroupSizeZ": 64,
}
# wgpu's for mesh shaders, at the least that Vulkan allows a device that has them.
_MESH_DEFAULTS = {
    "maxTaskInvocationsPerWorkgroup": 128,
    "maxTaskInvocationsPerDimension": 128,
    "maxMeshInvocationsPerWorkgroup": 128,
    "maxMeshInvocationsPerDimension": 128,
    "maxTaskPayloadSize": 16384,
    "maxMeshOutputVertices": 256,
    "maxMeshOutputPrimitives": 256,
}
# The slots that each kind of binding takes.
_SLOTS = {
    records.UNIFORM_BUFFER: {"uniform buffers": 1},
    records.STORAGE_BUFFER: {"storage buffers": 1},
    records.SAMPLER: {"samplers": 1},
    records.TEXTURE: {"sampled textures": 1},
    records.STORAGE_TEXTURE: {"storage textures": 1},
    records.EXTERNAL_TEXTURE: {"sampled textures": 4, "samplers": 1, "uniform buffers": 1},
    records.ACCELERATION_STRUCTURE: {},
}
# wgpu counts the elements of binding arrays against this, and not among the slots of their kind.
_ARRAY_ELEMENTS = "maxBindingArrayElementsPerShaderStage"
_INTER_STAGE_BUILTINS = """
    front_facing sample_index sample_mask primitive_index subgroup_invocation_id subgroup_size
""".split()


class _Need(NamedTuple):
    """The least value of a limit that will do, or None if an override hides it."""

    limit: str
    amount: int | None
    at: Declared
    reason: str


def check(entry_points: Iterable[EntryPoint], given: Mapping[str, int]) -> list[Problem]:
    for name, value in given.items():
        if isinstance(value, bool) or not isinstance(value, Real) or value != value:
            raise ValueError(f"the limit '{name}' must be a number, not {reprlib.repr(value)}")
    unknown = [name for name in given if _key(name) not in _KNOWN]
    if given and len(unknown) == len(given):
        hint = did_you_mean(str(unknown[0]), _DEFAULTS) or "expected one such as 'maxBindGroups'"
        raise ValueError(f"no key names a limit that is checked: {hint}")
    limits = {
        _key(name): value
        for name, value in [*_DEFAULTS.items(), *_MESH_DEFAULTS.items(), *given.items()]
    }
    problems: dict[tuple[tuple[int, int], str], Problem] = {}  # Entry points share resources.
    for entry in entry_points:
        for limit, amount, at, reason in _needs(entry, limits):
            allowed = limits[_key(limit)]
            if amount is None:
                severity, message = WARNING, f"{reason} cannot be checked without valid overrides"
            elif amount > allowed:
                severity, message = ERROR, f"{reason}, but {limit} is {allowed}"
            else:
                continue
            problems[at._offsets, message] = Problem(severity, message, *at._offsets)
        for binding in entry.bindings.values():
            if not resources.allows_access(binding):
                message = f"no WebGPU feature allows '{binding.access}' on '{binding.format}'"
                problems[binding._offsets, message] = Problem(ERROR, message, *binding._offsets)
    slips = [
        Problem(WARNING, f"unknown limit '{name}'", NOWHERE, NOWHERE).help(
            f"did you mean '{_KNOWN[meant]}'?"
        )
        for name in unknown
        for meant in close_names(_key(name), _KNOWN, _NEARLY_THE_SAME)
    ]
    return [*slips, *problems.values()]


def _key(name: str) -> str:
    return str(name).replace("-", "").replace("_", "").lower()


_KNOWN = {
    _key(name): name
    for name in [
        *_DEFAULTS,
        *_MESH_DEFAULTS,
        _ARRAY_ELEMENTS,
        *[
            f"maxStorage{what}In{stage}Stage"
            for what in ("Buffers", "Textures")
            for stage in ("Vertex", "Fragment")
        ],
    ]
}
_NEARLY_THE_SAME = 0.93  # A device has many other limits, whose names are much alike.


def _needs(entry: EntryPoint, limits: Mapping[str, int]) -> Iterator[_Need]:
    yield from _resource_needs(entry, limits)
    if STAGES[entry.stage].has_workgroups:
        yield from _workgroup_needs(entry)
    else:
        yield from _interface_needs(entry)
    if entry.payload_bytes is not None:
        reason = f"the payload of '{entry.name}' is {entry.payload_bytes} bytes"
        yield _Need("maxTaskPayloadSize", entry.payload_bytes, entry, reason)
    if entry.mesh is not None:
        counts = {"vertices": entry.mesh.max_vertices, "primitives": entry.mesh.max_primitives}
        for what, count in counts.items():
            reason = f"'{entry.name}' has room for {count} {what}"
            yield _Need(f"maxMeshOutput{what.title()}", count, entry, reason)
        yield from _locations("maxInterStageShaderVariables", entry.outputs)


def _resource_needs(entry: EntryPoint, limits: Mapping[str, int]) -> Iterator[_Need]:
    slots: Counter[str] = Counter()
    for name, binding in entry.bindings.items():
        if binding.count is not None and _key(_ARRAY_ELEMENTS) in limits:
            slots["binding array elements"] += binding.count
        else:
            slots.update(
                {what: n * (binding.count or 1) for what, n in _SLOTS[binding.kind].items()}
            )
        group, number, size = binding.group, binding.binding, binding.min_size
        yield _Need("maxBindGroups", group + 1, binding, f"'{name}' is in group {group}")
        yield _Need("maxBindingsPerBindGroup", number + 1, binding, f"'{name}' is binding {number}")
        if size is not None:
            limit = f"max{binding.kind.title().replace('-', '')}BindingSize"
            yield _Need(limit, size, binding, f"'{name}' needs {size} bytes")
    for what, count in slots.items():
        # A device in compatibility mode has lower limits for the vertex and fragment stages.
        stem = "max" + what.title().replace(" ", "")
        in_stage = f"{stem}In{entry.stage.title()}Stage"
        limit = in_stage if _key(in_stage) in limits else f"{stem}PerShaderStage"
        yield _Need(limit, count, entry, f"'{entry.name}' takes {count} of the slots for {what}")
    size = entry.immediate_bytes
    yield _Need("maxImmediateSize", size, entry, f"'{entry.name}' has {size} immediate bytes")


def _workgroup_needs(entry: EntryPoint) -> Iterator[_Need]:
    name, size, storage = entry.name, entry.workgroup_size, entry.workgroup_bytes
    reason = f"the workgroup storage of '{name}'" + (f" is {storage} bytes" if storage else "")
    yield _Need("maxComputeWorkgroupStorageSize", storage, entry, reason)
    total = f"max{entry.stage.title()}InvocationsPerWorkgroup"
    if size is None:
        yield _Need(total, None, entry, f"the workgroup size of '{name}'")
        return
    for axis, extent in zip("XYZ", size, strict=True):
        reason = f"the workgroup size of '{name}' is {extent} in {axis.lower()}"
        limit = f"max{entry.stage.title()}InvocationsPerDimension"
        yield _Need(
            f"maxComputeWorkgroupSize{axis}" if entry.stage == "compute" else limit,
            extent,
            entry,
            reason,
        )
    count = math.prod(size)
    yield _Need(total, count, entry, f"a workgroup of '{name}' has {count} invocations")


def _interface_needs(entry: EntryPoint) -> Iterator[_Need]:
    inter_stage = "maxInterStageShaderVariables"
    if entry.stage == "vertex":
        yield from _locations("maxVertexAttributes", entry.inputs)
        # Clip distances take the last locations. Locations are unique, so this bounds their count.
        clip = sum(v.type.count or 0 for v in entry.outputs if v.builtin == "clip_distances")
        yield from _locations(inter_stage, entry.outputs, math.ceil(clip / 4))
    elif entry.stage == "fragment":
        yield from _locations(inter_stage, entry.inputs)
        yield from _locations("maxColorAttachments", entry.outputs)
        count = sum(v.builtin in (None, *_INTER_STAGE_BUILTINS) for v in entry.inputs)
        reason = f"'{entry.name}' has {count} inter-stage inputs, counting built-in ones"
        yield _Need(inter_stage, count, entry, reason)


def _locations(
    limit: str, variables: Iterable[records.StageVariable], clip_slots: int = 0
) -> Iterator[_Need]:
    for variable in variables:
        if variable.location is not None:
            reason = f"'{variable.name}' is at location {variable.location}"
            reason += f" and clip distances take {clip_slots} more" if clip_slots else ""
            yield _Need(limit, variable.location + 1 + clip_slots, variable, reason)
