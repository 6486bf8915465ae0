"""Writes the instructions of one function, and finds the ids of their operands."""

from __future__ import annotations

from typing import Final

from tint_py.core.constants import Constant, Value, u32
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.declarations import Declarations
from tint_py.writer.spirv.sections import Words

_MAX_INDICES: Final = 255


class Code:
    def __init__(self, declarations: Declarations) -> None:
        self.declarations = declarations
        self.out = declarations.out
        self.words = declarations.out.functions
        self.globals: dict[ir.Variable, None] = {}  # Those that the function uses.

    def emit(self, opcode: int, operands: Words) -> None:
        self.out.emit(self.words, opcode, operands)

    def compute(self, opcode: int, type_id: int, operands: Words) -> int:
        """An instruction with a result."""
        id = self.out.new_id()
        self.emit(opcode, [type_id, id, *operands])
        return id

    def result(self, opcode: int, instruction: ir.Instruction, operands: Words) -> int:
        return self.compute(opcode, self.declarations.type(instruction.type), operands)

    def simple(self, opcode: int, instruction: ir.Instruction) -> int:
        """An instruction that takes the IR's operands as they are."""
        return self.result(opcode, instruction, self.ids(instruction.operands))

    def number(self, value: int) -> int:
        return self.declarations.constant(u32(value))

    def ids(self, values: list[Value]) -> Words:
        return [self.id(value) for value in values]

    def id(self, value: Value) -> int:
        if isinstance(value, ir.Instruction):
            return value.id
        if isinstance(value, ir.Place):
            return self.pointer(value)
        if isinstance(value, ir.Parameter):
            return value.id
        assert isinstance(value, Constant)
        return self.declarations.constant(value)

    def variable(self, variable: ir.Variable) -> int:
        if variable.is_global:
            self.globals[variable] = None
        return variable.id

    def pointer(self, place: ir.Place) -> int:
        base = self.variable(place.root)
        if not place.indices:
            return base
        self.out.check_limit(len(place.indices), _MAX_INDICES, "indices in an access")
        type_id = self.declarations.pointer(place.root.space, place.type)
        return self.compute(op.OpAccessChain, type_id, [base, *self.ids(place.indices)])
