"""The opcodes of operators and conversions."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.function_table import BUILTINS, Builtin
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    COMPLEMENT,
    DIVIDE,
    EQUAL,
    GREATER,
    GREATER_EQUAL,
    LESS,
    LESS_EQUAL,
    MULTIPLY,
    NEGATE,
    NOT_EQUAL,
    OR,
    REMAINDER,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SUBTRACT,
    XOR,
    BinaryOperator,
    UnaryOperator,
)
from tint_py.core.native import i64
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.kinds import BOOL_KIND, Kind, unhandled
from tint_py.core.typesystem.types import Type

# For floats, signed integers, unsigned integers and bools.
_BINARY: Final[dict[Builtin, list[int]]] = {
    ADD: [op.OpFAdd, op.OpIAdd, op.OpIAdd],
    SUBTRACT: [op.OpFSub, op.OpISub, op.OpISub],
    MULTIPLY: [op.OpFMul, op.OpIMul, op.OpIMul],
    DIVIDE: [op.OpFDiv, op.OpSDiv, op.OpUDiv],
    REMAINDER: [op.OpFRem, op.OpSRem, op.OpUMod],
    AND: [0, op.OpBitwiseAnd, op.OpBitwiseAnd, op.OpLogicalAnd],
    OR: [0, op.OpBitwiseOr, op.OpBitwiseOr, op.OpLogicalOr],
    XOR: [0, op.OpBitwiseXor, op.OpBitwiseXor],
    SHIFT_LEFT: [0, op.OpShiftLeftLogical, op.OpShiftLeftLogical],
    SHIFT_RIGHT: [0, op.OpShiftRightArithmetic, op.OpShiftRightLogical],
    EQUAL: [op.OpFOrdEqual, op.OpIEqual, op.OpIEqual, op.OpLogicalEqual],
    NOT_EQUAL: [op.OpFUnordNotEqual, op.OpINotEqual, op.OpINotEqual, op.OpLogicalNotEqual],
    LESS: [op.OpFOrdLessThan, op.OpSLessThan, op.OpULessThan],
    LESS_EQUAL: [op.OpFOrdLessThanEqual, op.OpSLessThanEqual, op.OpULessThanEqual],
    GREATER: [op.OpFOrdGreaterThan, op.OpSGreaterThan, op.OpUGreaterThan],
    GREATER_EQUAL: [op.OpFOrdGreaterThanEqual, op.OpSGreaterThanEqual, op.OpUGreaterThanEqual],
}
_BY_INDEX: Final = [_BINARY.get(builtin, []) for builtin in BUILTINS]


def column_for(kind: Kind) -> i64:
    """Which entry of an opcode table's row applies to a kind of scalar."""
    if kind.is_float:
        return 0
    if kind.is_integer:
        return 1 if kind.is_signed else 2
    if kind is not BOOL_KIND:
        raise unhandled(kind)
    return 3


def binary_opcode(operator: BinaryOperator, left: Type, right: Type) -> i64:
    if left.width and left.width == right.width:
        return _BY_INDEX[operator.index][column_for(left.kind)]
    # Only products are left with matrices or mixed shapes.
    if left.width:
        return op.OpVectorTimesScalar if right.width else op.OpVectorTimesMatrix
    if right.width == 1:
        return op.OpMatrixTimesScalar
    return op.OpMatrixTimesVector if right.width else op.OpMatrixTimesMatrix


def unary_opcode(operator: UnaryOperator, type: Type) -> i64:
    if operator is NEGATE:
        return op.OpFNegate if type.kind.is_float else op.OpSNegate
    return op.OpNot if operator is COMPLEMENT else op.OpLogicalNot


def conversion_opcode(source: Type, target: Type) -> i64:
    if source.kind.is_float:
        if target.kind.is_float:
            return op.OpFConvert
        return op.OpConvertFToS if target.kind.is_signed else op.OpConvertFToU
    if target.kind.is_float:
        return op.OpConvertSToF if source.kind.is_signed else op.OpConvertUToF
    if source.kind.bits != target.kind.bits:
        return op.OpSConvert if source.kind.is_signed else op.OpUConvert
    return op.OpBitcast
