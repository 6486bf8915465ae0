"""Works in unsigned integers wherever a signed one might overflow.

    a * b + c    becomes    i32(u32(a) * u32(b) + u32(c))
    abs(a)       becomes    max(a, i32(0 - u32(a)))

Every change of sign becomes an `ir.Reinterpreted`, so that two in a row cancel.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    ADD,
    MULTIPLY,
    NEGATE,
    SHIFT_LEFT,
    SUBTRACT,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Constant, Value, number
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import unsigned_kind
from tint_py.core.typesystem.types import Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Subjects


class UnsignedArithmetic(Rewrite):
    WANTS: ClassVar[Subjects] = [
        ADD,
        SUBTRACT,
        MULTIPLY,
        SHIFT_LEFT,
        ir.Unary,
        ir.Convert,
        fn.ABS,
        fn.BITCAST,
    ]
    ESTABLISHES: ClassVar[int] = guarantees.WRAPPING_ARITHMETIC

    def apply(self, instruction: ir.Instruction) -> Value | None:
        type = instruction.type
        if not type.kind.is_integer:
            return None
        if isinstance(instruction, ir.Binary):
            if type.kind.is_signed and _may_overflow(instruction):
                left, right = _unsigned(instruction.left), _unsigned(instruction.right)
                return _reinterpret(self.b.binary(instruction.operator, left, right), type)
        elif isinstance(instruction, ir.Unary):
            if instruction.operator is NEGATE:
                return self.negate(instruction.operand)
        elif isinstance(instruction, ir.Convert):
            if _has_same_bits(instruction.value.type, type):
                return _reinterpret(instruction.value, type)
        elif isinstance(instruction, ir.BuiltinCall):
            if instruction.function is fn.ABS:
                value = instruction.arguments[0]
                return self.b.apply(fn.MAX, value, self.negate(value))
            if instruction.function is fn.BITCAST and _has_same_bits(
                instruction.arguments[0].type, type
            ):
                return _reinterpret(instruction.arguments[0], type)
        return None

    def negate(self, value: Value) -> Value:
        bits = _unsigned(value)
        return _reinterpret(self.b.binary(SUBTRACT, number(bits.type, 0), bits), value.type)


def _has_same_bits(source: Type, integer: Type) -> bool:
    return source.kind.is_integer and source.kind.bits == integer.kind.bits


def _may_overflow(binary: ir.Binary) -> bool:
    if not binary.may_wrap:
        return False
    if binary.operator is SUBTRACT:  # Any two numbers that are not negative have a difference.
        return max(maximum(binary.left), maximum(binary.right)) > binary.type.kind.greatest
    return maximum(binary) > binary.type.kind.greatest


def _unsigned(value: Value) -> Value:
    return _reinterpret(value, types.vector(unsigned_kind(value.type.kind), value.type.width))


def _reinterpret(value: Value, type: Type) -> Value:
    value = ir.current(value)
    if value.type is type:
        return value
    if isinstance(value, Constant):
        return arithmetic.convert(value, type)
    return value.value if isinstance(value, ir.Reinterpreted) else ir.Reinterpreted(type, value)
