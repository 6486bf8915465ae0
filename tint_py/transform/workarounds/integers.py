"""Workarounds in arithmetic on integers and bools."""

from __future__ import annotations

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    EQUAL,
    LESS,
    MULTIPLY,
    NEGATE,
    OR,
    SHIFT_LEFT,
    SUBTRACT,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.arithmetic import I32_MAX
from tint_py.core.evaluation.constants import Constant, Value, ints, number
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import BOOL_KIND, I32_KIND, U32_KIND, Type, is_integer
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Kinds, Rewrite


class UnsignedArithmetic(Rewrite):
    """Works in u32 wherever an i32 might overflow.

        a * b + c    becomes    i32(u32(a) * u32(b) + u32(c))
        abs(a)       becomes    max(a, i32(0 - u32(a)))

    Every change of sign becomes an `ir.Reinterpreted`, so that two in a row cancel.
    """

    def kinds(self) -> Kinds:
        return [ir.Binary, ir.Unary, ir.Convert, ir.BuiltinCall]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        type = instruction.type
        if not is_integer(type.kind):
            return None
        if isinstance(instruction, ir.Binary):
            if type.kind == I32_KIND and _may_overflow(instruction):
                left, right = _unsigned(instruction.left), _unsigned(instruction.right)
                return _reinterpret(self.b.binary(instruction.operator, left, right), type)
        elif isinstance(instruction, ir.Unary):
            if instruction.operator is NEGATE:
                return self.negate(instruction.operand)
        elif isinstance(instruction, ir.Convert):
            if is_integer(instruction.value.type.kind):
                return _reinterpret(instruction.value, type)
        elif isinstance(instruction, ir.BuiltinCall):
            if instruction.function is fn.ABS:
                value = instruction.arguments[0]
                return self.b.apply(fn.MAX, [value, self.negate(value)])
            if instruction.function is fn.BITCAST and is_integer(
                instruction.arguments[0].type.kind
            ):
                return _reinterpret(instruction.arguments[0], type)
        return None

    def negate(self, value: Value) -> Value:
        bits = _unsigned(value)
        return _reinterpret(self.b.binary(SUBTRACT, number(bits.type, 0), bits), value.type)


def _may_overflow(binary: ir.Binary) -> bool:
    operator = binary.operator
    if operator is ADD or operator is MULTIPLY or operator is SHIFT_LEFT:
        return binary.may_wrap and maximum(binary) > I32_MAX
    if operator is SUBTRACT:  # Any two numbers that are not negative have a difference.
        return binary.may_wrap and max(maximum(binary.left), maximum(binary.right)) > I32_MAX
    return False


def _unsigned(value: Value) -> Value:
    return _reinterpret(value, types.vector(U32_KIND, value.type.width))


def _reinterpret(value: Value, type: Type) -> Value:
    value = ir.current(value)
    if value.type is type:
        return value
    if isinstance(value, Constant):
        return arithmetic.convert(value, type)
    return value.value if isinstance(value, ir.Reinterpreted) else ir.Reinterpreted(type, value)


class BoolVectorLogic(Rewrite):
    """On vectors, `a & b` becomes `select(a, b, a)`, and `a | b` becomes `select(b, a, a)`."""

    def kinds(self) -> Kinds:
        return [ir.Binary]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if instruction.type.kind != BOOL_KIND or instruction.type.width == 1:
            return None
        assert isinstance(instruction, ir.Binary)
        left, right = instruction.left, instruction.right
        if instruction.operator is AND:
            return self.b.apply(fn.SELECT, [left, right, left])
        if instruction.operator is OR:
            return self.b.apply(fn.SELECT, [right, left, left])
        return None


class UnsignedZeroTest(Rewrite):
    """For a u32, `x == 0` and `0 == x` become `x < 1`."""

    def kinds(self) -> Kinds:
        return [ir.Binary]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Binary)
        left, right = ir.current(instruction.left), ir.current(instruction.right)
        if instruction.operator is EQUAL and left.type.kind == U32_KIND:
            for value, other in ((left, right), (right, left)):
                if isinstance(other, Constant) and not any(ints(other)):
                    return self.b.with_number(LESS, value, 1)
        return None
