"""Bind group layouts: which binding each slot serves, and the form that wgpu takes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from tint_py.core.diagnostics.problems import NOWHERE, ShaderError, Span, error
from tint_py.core.diagnostics.suggestions import unknown_name
from tint_py.core.language.stages import STAGES
from tint_py.core.typesystem.rays import VERTEX_RETURN
from tint_py.inspector import records
from tint_py.inspector.records import Binding, EntryPoint
from tint_py.inspector.resources import merged

_ACCESS = {
    "read": "read-only",
    "write": "write-only",
    "read_write": "read-write",
    "atomic": "atomic",
}
# Unused groups get empty layouts, and `@group(2000000000)` is valid. Devices have 4 to 32.
_MAX_GROUPS = 1024


def layouts(entry_points: Mapping[str, EntryPoint], names: Iterable[str]) -> list[dict[str, Any]]:
    groups: list[dict[str, Any]] = []
    for binding in _shared_bindings(entry_points, names):
        check_group(binding)
        groups += [{"entries": []} for _ in range(len(groups), binding.group + 1)]
        groups[binding.group]["entries"].append(wgpu_entry(binding))
    return groups


def _shared_bindings(entry_points: Mapping[str, EntryPoint], names: Iterable[str]) -> list[Binding]:
    slots: dict[tuple[int, int], Binding] = {}
    first_user: dict[tuple[int, int], str] = {}
    for name in names:
        if name not in entry_points:
            raise unknown_name(Span(NOWHERE, NOWHERE), "entry point", name, entry_points)
        for binding in entry_points[name].bindings.values():
            slot = (binding.group, binding.binding)
            earlier = slots.get(slot, binding)
            first_user.setdefault(slot, name)
            slots[slot] = merged(earlier, binding)
            # Each can serve the other only if widening either one gives the same entry.
            if wgpu_entry(slots[slot]) != wgpu_entry(merged(binding, earlier)):
                raise _clash(name, binding, first_user[slot], earlier)
    return [slots[slot] for slot in sorted(slots)]


def check_group(binding: Binding) -> None:
    if binding.group >= _MAX_GROUPS:
        message = f"'{binding.name}' is in group {binding.group}, which no device has"
        raise error(Span(*binding._offsets), message)


def wgpu_entry(binding: Binding) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "binding": binding.binding,
        "visibility": sum(STAGES[stage].visibility for stage in binding.stages),
    }
    if binding.count is not None:
        entry["count"] = binding.count
    if binding.kind == records.ACCELERATION_STRUCTURE:
        entry["acceleration_structure"] = {"vertex_return": VERTEX_RETURN in binding.type.name}
    elif binding.kind == records.UNIFORM_BUFFER:
        entry["buffer"] = {"type": "uniform", "min_binding_size": binding.min_size}
    elif binding.kind == records.STORAGE_BUFFER:
        type = "read-only-storage" if binding.access == "read" else "storage"
        entry["buffer"] = {"type": type, "min_binding_size": binding.min_size}
    elif binding.kind == records.SAMPLER:
        entry["sampler"] = {"type": binding.sampler_type}
    elif binding.kind == records.STORAGE_TEXTURE:
        entry["storage_texture"] = {
            "access": _ACCESS[binding.access],
            "format": binding.view_format,
            "view_dimension": binding.view_dimension,
        }
    else:  # In the compiled module, an external texture is an ordinary one.
        entry["texture"] = {
            "sample_type": binding.sample_type,
            "view_dimension": binding.view_dimension,
            "multisampled": binding.multisampled,
        }
    return entry


def _clash(user: str, binding: Binding, other_user: str, other: Binding) -> ShaderError:
    def need(user: str, binding: Binding) -> str:
        is_buffer = binding.min_size is not None
        what = f"{binding.access} {binding.kind}" if is_buffer else binding.type.name
        return f"'{user}' uses '{binding.name}' ({what})"

    slot = f"'@group({binding.group}) @binding({binding.binding})'"
    message = f"one layout cannot serve {slot}: {need(other_user, other)}, {need(user, binding)}"
    problem = error(Span(*binding._offsets), message)
    problem.note(Span(*other._offsets), f"'{other.name}' is declared here")
    if user == other_user:
        return problem.help("WebGPU has no combined image sampler: give each a slot of its own")
    return problem.help("ask for the layouts of one pipeline's entry points at a time")
