"""Checks what `nodes.py` says of scopes and control flow. Only tests and the fuzzer run it."""

from __future__ import annotations

from tint_py.core.evaluation.constants import Constant, Value
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import SIGNED, UNSIGNED
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir
from tint_py.ir.typing_rules import component_type, is_well_typed


class InvalidIR(Exception):
    pass


def verify(shader: ir.Shader) -> None:
    defined: set[ir.Function] = set()
    for function in shader.functions:
        _Verifier(shader, function, defined).block(function.body, [])
        defined.add(function)


class _Verifier:
    def __init__(
        self, shader: ir.Shader, function: ir.Function, callable: set[ir.Function]
    ) -> None:
        self.function = function
        self.callable = callable
        self.visible: set[Value] = {*shader.variables, *function.parameters, *function.locals}

    def require(self, holds: bool, what: str) -> None:
        if not holds:
            raise InvalidIR(f"in '{self.function.name}': {what}")

    def block(self, block: ir.Block, enclosing: list[ir.Control]) -> None:
        for instruction in block:
            if instruction.replacement is not None:
                continue
            for operand in instruction.operands():
                self.operand(operand)
            if isinstance(instruction, ir.Terminator):
                self.require(instruction is block[-1], "code after a terminator")
                self.require(_has_target(instruction, block, enclosing), "a jump with no target")
            elif isinstance(instruction, ir.Call):
                self.require(instruction.function in self.callable, "a callee after its caller")
            self.types(instruction)
            if isinstance(instruction, ir.Control):
                for inner in instruction.blocks:
                    self.block(inner, [*enclosing, instruction])
                    if not isinstance(instruction, ir.Loop):
                        self.visible.difference_update(inner)
                self.visible.difference_update(*instruction.blocks)
            self.visible.add(instruction)

    def types(self, instruction: ir.Instruction) -> None:
        if not is_well_typed(instruction, self.function):
            given = [operand.type for operand in instruction.operands()]
            kind = type(instruction).__name__
            self.require(False, f"a mistyped {kind}, from {given} to {instruction.type}")

    def operand(self, value: Value) -> None:
        type = value.type
        self.require(not type.is_abstract and type is not VOID, f"an operand of type {type}")
        if isinstance(value, ir.View):
            self.operand(value.buffer)
            self.operand(value.extent)
        elif isinstance(value, ir.Place):
            self.place(value)
        elif isinstance(value, ir.Reinterpreted):
            given = value.value.type
            is_other_sign = {type.kind.family, given.kind.family} == {SIGNED, UNSIGNED}
            self.require(
                is_other_sign and type.size == given.size and 0 < type.width == given.width,
                f"a {given} as a {type}",
            )
            self.operand(value.value)
        elif value.replacement is not None:
            self.require(value.replacement.type is type, f"a mistyped replacement for a {type}")
            self.operand(value.replacement)
        else:
            is_visible = isinstance(value, Constant) or value in self.visible
            self.require(is_visible, "an operand out of scope")

    def place(self, place: ir.Place) -> None:
        self.operand(place.root)
        type = place.root.type
        for index in place.indices:
            self.operand(index)
            type = component_type(type, index)
        is_narrowed = isinstance(type, types.Buffer) and isinstance(place.type, types.Buffer)
        self.require(type is place.type or is_narrowed, f"a place of {type} claims {place.type}")


def _has_target(jump: ir.Terminator, block: ir.Block, enclosing: list[ir.Control]) -> bool:
    parent = enclosing[-1] if enclosing else None
    match jump:
        case ir.Break():
            return any(isinstance(control, ir.Loop | ir.Switch) for control in enclosing)
        case ir.Continue():
            return any(isinstance(control, ir.Loop) for control in enclosing)
        case ir.BreakIf():
            return isinstance(parent, ir.Loop) and block is parent.blocks[1]
        case ir.Yield():
            return isinstance(parent, ir.If) and parent.type is not VOID
    return True
