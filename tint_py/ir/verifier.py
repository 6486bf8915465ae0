"""Checks the invariants that `nodes.py` states. Only tests run it."""

from __future__ import annotations

from tint_py.core import types
from tint_py.core.constants import Constant, Int, Value
from tint_py.core.types import BOOL, VOID, Struct, Type
from tint_py.ir import nodes as ir


class InvalidIR(Exception):
    pass


def verify(module: ir.Module) -> None:
    defined: set[ir.Function] = set()
    for function in module.functions:
        _Verifier(module, function, defined).block(function.body, [])
        defined.add(function)


class _Verifier:
    def __init__(
        self, module: ir.Module, function: ir.Function, callable: set[ir.Function]
    ) -> None:
        self.function = function
        self.callable = callable
        self.visible: set[Value] = {*module.variables, *function.parameters, *function.locals}

    def require(self, holds: bool, what: str) -> None:
        if not holds:
            raise InvalidIR(f"in '{self.function.name}': {what}")

    def block(self, block: ir.Block, enclosing: list[ir.Control]) -> None:
        for instruction in block:
            self.require(
                instruction.op < ir.BREAK or instruction is block[-1], "code after a terminator"
            )
            for operand in instruction.operands:
                self.operand(operand)
            self.instruction(instruction, enclosing)
            if isinstance(instruction, ir.Control):
                for inner in instruction.blocks:
                    self.block(inner, [*enclosing, instruction])
                    if instruction.op != ir.LOOP:
                        self.visible.difference_update(inner)
                self.visible.difference_update(*instruction.blocks)
            self.visible.add(instruction)

    def operand(self, value: Value) -> None:
        self.require(
            not value.type.is_abstract and value.type is not VOID,
            f"an operand of type {value.type}",
        )
        if isinstance(value, ir.View):
            self.operand(value.buffer)
            self.operand(value.extent)
        elif isinstance(value, ir.Place):
            self.operand(value.root)
            type = value.root.type
            for index in value.indices:
                self.operand(index)
                type = self.step(type, index)
            is_narrowed = isinstance(type, types.Buffer) and isinstance(value.type, types.Buffer)
            self.require(
                type is value.type or is_narrowed, f"a place of {type} claims {value.type}"
            )
        else:
            self.require(
                isinstance(value, Constant) or value in self.visible, "an operand out of scope"
            )

    def step(self, composite: Type, index: Value) -> Type:
        self.require(index.type in (types.I32, types.U32), f"an index of type {index.type}")
        self.require(
            isinstance(index, Int) or not isinstance(composite, Struct), "a dynamic member"
        )
        return types.component_type(composite, index.value if isinstance(index, Int) else 0)

    def instruction(self, instruction: ir.Instruction, enclosing: list[ir.Control]) -> None:
        op, given = instruction.op, [operand.type for operand in instruction.operands]
        wanted = given
        if op in (ir.LOAD, ir.COPY):
            wanted = [instruction.type]
        elif op == ir.STORE:
            wanted = [given[0], given[0]]
        elif op in (ir.IF, ir.BREAK_IF):
            wanted = [BOOL]
        elif op == ir.RETURN:
            wanted = [] if self.function.result is VOID else [self.function.result]
        elif op == ir.YIELD:
            wanted = [enclosing[-1].type]
        elif op == ir.EXTRACT:
            self.require(
                self.step(given[0], instruction.operands[1]) is instruction.type,
                "a mistyped extract",
            )
        elif op in (ir.BREAK, ir.CONTINUE):
            targets = [ir.LOOP, ir.SWITCH] if op == ir.BREAK else [ir.LOOP]
            self.require(
                any(control.op in targets for control in enclosing), "a jump with no target"
            )
        elif isinstance(instruction, ir.Call):
            self.require(instruction.function in self.callable, "a callee after its caller")
            wanted = [parameter.type for parameter in instruction.function.parameters]
        self.require(given == wanted, f"{ir.OP_NAMES[op]} takes {wanted}, not {given}")
