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
        self.globals: list[ir.Variable] = []  # Each of the function's uses of one.

    def emit(self, opcode: int, operands: Words) -> None:
        self.out.emit(self.words, opcode, operands)

    def compute(self, opcode: int, type_id: int, operands: Words) -> int:
        """An instruction with a result."""
        return self.out.define(self.words, opcode, type_id, operands)

    def result(self, opcode: int, instruction: ir.Instruction, operands: Words) -> int:
        return self.compute(opcode, self.declarations.type(instruction.type), operands)

    def unary(self, opcode: int, instruction: ir.Instruction, operand: Value) -> int:
        first = self.id(operand)
        return self.short(opcode, self.declarations.type(instruction.type), first, 0)

    def binary(self, opcode: int, instruction: ir.Instruction, left: Value, right: Value) -> int:
        first, second = self.id(left), self.id(right)
        return self.short(opcode, self.declarations.type(instruction.type), first, second)

    def short(self, opcode: int, type_id: int, first: int, second: int) -> int:
        """`compute` with one or two ids, as most instructions have. It builds no list."""
        id, words = self.out.new_id(), self.words
        words.append((5 if second else 4) << 16 | opcode)
        words.append(type_id)
        words.append(id)
        words.append(first)
        if second:
            words.append(second)
        return id

    def number(self, value: int) -> int:
        return self.declarations.constant(u32(value))

    def ids(self, values: list[Value]) -> Words:
        return [self.id(value) for value in values]

    def id(self, value: Value) -> int:
        if isinstance(value, ir.Instruction):
            return value.id if value.replacement is None else self.id(value.replacement)
        if isinstance(value, ir.Place):
            return self.pointer(value)
        if isinstance(value, ir.Parameter):
            return value.id
        assert isinstance(value, Constant)
        return self.declarations.constant(value)

    def variable(self, variable: ir.Variable) -> int:
        if variable.is_global:
            self.globals.append(variable)
        return variable.id

    def pointer(self, place: ir.Place) -> int:
        base = self.variable(place.root)
        if not place.indices:
            return base
        self.out.check_limit(len(place.indices), _MAX_INDICES, "indices in an access")
        type_id = self.declarations.pointer(place.root.space, place.type)
        if len(place.indices) == 1:
            return self.short(op.OpAccessChain, type_id, base, self.id(place.indices[0]))
        return self.compute(op.OpAccessChain, type_id, [base] + self.ids(place.indices))
