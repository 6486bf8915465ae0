"""An entry point's inputs and outputs, whether or not structures hold them."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tint_py.core.evaluation.constants import Value, int_value
from tint_py.core.language.builtin_values import BuiltinValue, StageIO
from tint_py.core.typesystem.types import VOID, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.survey import instructions_in
from tint_py.simulator.values import Data

SECOND_SOURCE = -1  # The key of `@blend_src(1)`, which shares location 0.


class Port(NamedTuple):
    """One input or output."""

    name: str
    type: Type
    io: StageIO

    @property
    def builtin(self) -> BuiltinValue | None:
        return self.io.builtin

    @property
    def key(self) -> BuiltinValue | int:
        """What joins an output to an input."""
        return self.io.builtin or (SECOND_SOURCE if self.io.blend_src == 1 else self.io.location)


def _ports(name: str, type: Type, io: StageIO | None) -> list[Port]:
    if isinstance(type, Struct):
        return [port for m in type.members for port in _ports(m.name, m.type, m.io)]
    assert io is not None
    return [Port(name, type, io)]


def inputs(function: ir.Function) -> list[Port]:
    return [port for p in function.parameters for port in _ports(p.name, p.type, p.io)]


def unread(function: ir.Function) -> set[BuiltinValue | int]:
    """The keys of the inputs that nothing uses, as is common for a fragment's position."""
    read: set[tuple[Value, int | None]] = set()  # Each value, with the member if only one is read.
    for it in instructions_in(function.body):
        if isinstance(it, ir.Extract) and isinstance(it.composite.type, Struct):
            read.add((it.composite, int_value(it.index)))
        else:
            for operand in it.operands():
                used = operand.indices if isinstance(operand, ir.Place) else [operand]
                read.update((value, None) for value in used)
    return {
        port.key
        for parameter in function.parameters
        for member, port in enumerate(_ports(parameter.name, parameter.type, parameter.io))
        if read.isdisjoint([(parameter, None), (parameter, member)])
    }


def outputs(function: ir.Function) -> list[Port]:
    has_none = function.result is VOID
    return [] if has_none else _ports(function.name, function.result, function.result_io)


def arguments(function: ir.Function, value_of: Callable[[Port], Data]) -> list[Data]:
    found = []
    for parameter in function.parameters:
        parts = tuple(map(value_of, _ports(parameter.name, parameter.type, parameter.io)))
        found.append(parts if isinstance(parameter.type, Struct) else parts[0])
    return found


def results(function: ir.Function, result: Data) -> dict[BuiltinValue | int, Data]:
    parts = result if isinstance(result, tuple) else [] if result is None else [result]
    return {port.key: part for port, part in zip(outputs(function), parts, strict=True)}
