"""The layout of a vertex buffer that holds some of an entry point's inputs, interleaved."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.typesystem.kinds import CONCRETE_KINDS, Kind
from tint_py.core.typesystem.types import round_up
from tint_py.inspector.host_types import HostMember, HostType
from tint_py.inspector.records import EntryPoint, StageVariable

VERTEX = "<vertex>"  # The name of one vertex's type, which no structure can have.
_WORD = 4  # WebGPU aligns strides to it, and attributes to it or to their size if that is less.


def has_any(entry: EntryPoint) -> bool:
    """Whether it takes attributes, and a vertex format exists for each."""
    inputs = _located(entry)
    return entry.stage == "vertex" and bool(inputs) and all(_format(v.type) for v in inputs)


class VertexBuffer:
    """Its attributes are in the order of `inputs`, which by default is all of them, by location."""

    def __init__(self, entry: EntryPoint, inputs: Iterable[str | int] | None) -> None:
        located = sorted(_located(entry), key=lambda variable: variable.location or 0)
        uses = Counter(variable.name for variable in located)  # Two structures may share a name.
        named = {v.name + f"_{v.location}" * (uses[v.name] > 1): v for v in located}
        names = list(named) if inputs is None else [_name_of(key, named) for key in inputs]
        self._attributes: list[dict[str, Any]] = []
        members, end = {}, 0
        for name in dict.fromkeys(names):
            type, (format, size) = named[name].type, _format(named[name].type) or ("", 0)
            if not format:
                raise ValueError(f"no vertex format holds '{name}', which is a '{type}'")
            align = min(size, _WORD)
            offset = round_up(align, end)
            members[name], end = HostMember(name, type, offset, size, align), offset + size
            self._attributes.append(
                {"format": format, "offset": offset, "shader_location": named[name].location}
            )
        if not members:
            raise ValueError(f"'{entry.name}' takes nothing from this vertex buffer")
        self.vertex = HostType(VERTEX, "struct", round_up(_WORD, end), _WORD, True, members=members)

    def layout(self, step_mode: str) -> dict[str, Any]:
        if step_mode not in ("vertex", "instance"):
            raise ValueError(f"step_mode must be 'vertex' or 'instance', not {step_mode!r}")
        stride = self.vertex.size
        return {"array_stride": stride, "step_mode": step_mode, "attributes": self._attributes}

    def array(self) -> HostType:
        vertex = self.vertex
        return HostType(f"array<{vertex}>", "array", None, _WORD, True, vertex, None, vertex.size)


def _located(entry: EntryPoint) -> list[StageVariable]:
    return [variable for variable in entry.inputs if variable.location is not None]


def _name_of(key: str | int, named: dict[str, StageVariable]) -> str:
    for name, variable in named.items():
        if key in (name, variable.location):
            return name
    hint = did_you_mean(str(key), named)
    raise ValueError(f"there is no vertex input {key!r}" + (hint and f": {hint}"))


def _format(type: HostType) -> tuple[str, int] | None:
    """WebGPU § "Vertex Formats", and its size. Three 16-bit numbers take a format of four."""
    kind, count = CONCRETE_KINDS[(type.element or type).name], type.count or 1
    if kind.is_integer and kind.size > _WORD:
        return None
    count += count == 3 and kind.size < _WORD
    return f"{_family(kind)}{kind.bits}" + f"x{count}" * (count > 1), count * kind.size


def _family(kind: Kind) -> str:
    return "float" if kind.is_float else "sint" if kind.is_signed else "uint"
