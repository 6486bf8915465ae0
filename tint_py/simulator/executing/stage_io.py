"""An entry point's inputs and outputs, whether or not structures hold them."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tint_py.core.language.builtin_values import BuiltinValue, StageIO
from tint_py.core.typesystem.types import VOID, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.values import Data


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
        return self.io.builtin or self.io.location


def _ports(name: str, type: Type, io: StageIO | None) -> list[Port]:
    if isinstance(type, Struct):
        return [port for m in type.members for port in _ports(m.name, m.type, m.io)]
    assert io is not None
    return [Port(name, type, io)]


def inputs(function: ir.Function) -> list[Port]:
    return [port for p in function.parameters for port in _ports(p.name, p.type, p.io)]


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
