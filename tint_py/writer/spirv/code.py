"""Writes the instructions of one function, and finds the ids of their operands."""

from __future__ import annotations

from typing import Final, cast

from tint_py.core.builtins.function_table import Builtin
from tint_py.core.evaluation.constants import Composite, Float, Int, Value
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.types import Struct, Type
from tint_py.ir import nodes as ir
from tint_py.writer.spirv.declarations import Declarations
from tint_py.writer.spirv.sections import ABSENT

_MAX_INDICES: Final = 255


class Code:
    def __init__(self, declarations: Declarations) -> None:
        self.declarations = declarations
        self.out = declarations.out
        self.words = declarations.out.functions
        self.globals: list[ir.Variable] = []  # Each of the function's uses of one.
        self.barriers: list[Builtin] = []  # Likewise.
        # The textures, samplers and reinterpreted values that the current SPIR-V block has written.
        self.in_block: dict[Value, int] = {}

    def compute(
        self, opcode: int, type: Type, a: int = ABSENT, b: int = ABSENT, more: int = 0
    ) -> int:
        """Emit an instruction, and give its id. See `WordSection.emit` for operands."""
        return self.define(opcode, self.declarations.type(type), a, b, more)

    def define(
        self, opcode: int, type_id: int, a: int = ABSENT, b: int = ABSENT, more: int = 0
    ) -> int:
        id = self.out.new_id()
        self.words.emit(opcode, type_id, id, a, b, more)
        return id

    def apply(
        self, opcode: int, type_id: int, values: list[Value], a: int = ABSENT, b: int = ABSENT
    ) -> int:
        """An instruction with a result, whose operands are `a`, `b` and then the values."""
        for value in values:
            if not isinstance(value, (Int, Float, Composite)) and not cast(ir.Owned, value).id:
                self.id(value)  # It may need an instruction of its own, which must come first.
        id = self.define(opcode, type_id, a, b, len(values))
        for value in values:
            self.words.append(self.id(value))
        return id

    def compute_from_words(self, opcode: int, type: Type, operands: list[int]) -> int:
        id = self.compute(opcode, type, more=len(operands))
        self.words.extend(operands)
        return id

    def emit_from_words(self, opcode: int, operands: list[int]) -> None:
        self.words.emit(opcode, more=len(operands))
        self.words.extend(operands)

    def ids(self, values: list[Value]) -> list[int]:
        return [self.id(value) for value in values]

    def id(self, value: Value) -> int:
        if isinstance(value, (Int, Float, Composite)):
            return self.declarations.constant(value)
        id = cast(ir.Owned, value).id
        if id:
            return id
        if isinstance(value, ir.Place):
            return self.pointer(value)
        if isinstance(value, ir.Reinterpreted):
            return self.once_in_block(op.OpBitcast, value.type, value.value, value.value)
        assert isinstance(value, ir.Result) and value.replacement is not None
        return self.id(value.replacement)

    def once_in_block(self, opcode: int, type: Type, key: Value, operand: Value) -> int:
        id = self.in_block.get(key, 0)
        if not id:
            id = self.in_block[key] = self.compute(opcode, type, self.id(operand))
        return id

    def variable(self, variable: ir.Variable) -> int:
        if variable.is_global:
            self.globals.append(variable)
        return variable.id

    def pointer(self, place: ir.Place) -> int:
        if place.id:  # A compound assignment uses its place twice.
            return place.id
        root, declarations = place.root, self.declarations
        base = self.variable(root)
        is_wrapped = root.space.is_host_visible and not isinstance(root.type, Struct)
        if not is_wrapped and not place.indices:
            return base
        self.out.check_limit(len(place.indices) + is_wrapped, _MAX_INDICES, "indices in an access")
        # What is reached in a buffer is never an array or structure, so its type has no layout.
        type_id = declarations.pointer(root.space, declarations.type(place.type))
        inner = declarations.number(0) if is_wrapped else ABSENT
        id = self.apply(op.OpAccessChain, type_id, place.indices, base, inner)
        if place.indices:  # The place of a whole variable is shared between statements.
            place.id = id
        return id
