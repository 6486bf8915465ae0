"""Arithmetic, comparisons, conversions and composites: the instructions that only compute.

An integer instruction has a signedness of its own, whatever its operands have. In WGSL that is the
operands', so they are converted, and the result is converted back.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.language import extensions
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.kinds import (
    BOOL_KIND,
    CONCRETE_KINDS,
    F32_KIND,
    F64_KIND,
    NO_KIND,
    U32_KIND,
)
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import Refusal
from tint_py.reader.spirv.tidying.constant_faults import safe_count, safe_divisor, safe_left_shift
from tint_py.reader.spirv.translating import helpers
from tint_py.reader.spirv.translating.context import Body
from tint_py.reader.spirv.tree import Assign, IfStep, Term
from tint_py.reader.spirv.types import BOOL, I32, NUMERIC, U32, ValueType

DERIVATIVE_UNIFORMITY: Final = "derivative_uniformity"

_PLAIN: Final = {
    op.OpFAdd: "+",
    op.OpFSub: "-",
    op.OpFMul: "*",
    op.OpFDiv: "/",
    op.OpFRem: "%",
    op.OpVectorTimesScalar: "*",
    op.OpMatrixTimesScalar: "*",
    op.OpLogicalAnd: "&",
    op.OpLogicalOr: "|",
    op.OpLogicalEqual: "==",
    op.OpLogicalNotEqual: "!=",
    op.OpFOrdEqual: "==",
    op.OpFOrdLessThan: "<",
    op.OpFOrdGreaterThan: ">",
    op.OpFOrdLessThanEqual: "<=",
    op.OpFOrdGreaterThanEqual: ">=",
}
# True of a NaN, so each is the negation of another.
_UNORDERED: Final = {
    op.OpFUnordNotEqual: "==",
    op.OpFUnordLessThan: ">=",
    op.OpFUnordGreaterThan: "<=",
    op.OpFUnordLessThanEqual: ">",
    op.OpFUnordGreaterThanEqual: "<",
}
_OF_EITHER_SIGN: Final = {
    op.OpIAdd: "+",
    op.OpISub: "-",
    op.OpIMul: "*",
    op.OpBitwiseAnd: "&",
    op.OpBitwiseOr: "|",
    op.OpBitwiseXor: "^",
}
_SIGNED: Final = {
    op.OpSDiv: "/",
    op.OpSRem: "%",
    op.OpSLessThan: "<",
    op.OpSGreaterThan: ">",
    op.OpSLessThanEqual: "<=",
    op.OpSGreaterThanEqual: ">=",
}
_UNSIGNED: Final = {
    op.OpUDiv: "/",
    op.OpUMod: "%",
    op.OpULessThan: "<",
    op.OpUGreaterThan: ">",
    op.OpULessThanEqual: "<=",
    op.OpUGreaterThanEqual: ">=",
}
_FUNCTIONS: Final = {
    op.OpDot: "dot",
    op.OpAny: "any",
    op.OpAll: "all",
    op.OpQuantizeToF16: "quantizeToF16",
}
_DERIVATIVES: Final = {
    op.OpDPdx: "dpdx",
    op.OpDPdy: "dpdy",
    op.OpFwidth: "fwidth",
    op.OpDPdxFine: "dpdxFine",
    op.OpDPdyFine: "dpdyFine",
    op.OpFwidthFine: "fwidthFine",
    op.OpDPdxCoarse: "dpdxCoarse",
    op.OpDPdyCoarse: "dpdyCoarse",
    op.OpFwidthCoarse: "fwidthCoarse",
}
_FROM_SIGNED: Final = {op.OpConvertSToF: True, op.OpConvertUToF: False}
_TO_SIGNED: Final = {op.OpConvertFToS: True, op.OpConvertFToU: False}
_UNDEFINED_COMPONENT: Final = 0xFFFF_FFFF


def is_operation(code: int) -> bool:
    """Whether it may be one of these, all of whose operands are values or indices."""
    is_core = op.OpVectorExtractDynamic <= code <= op.OpFwidthCoarse
    return is_core or code == op.OpCopyLogical or op.OpSDot <= code <= op.OpSUDot


def compute(b: Body, code: int, type: ValueType, operands: list[int]) -> Term:
    """`operands` may be those of OpSpecConstantOp, which the grammar does not count."""
    if code == op.OpCompositeConstruct:
        parts = [b.value(id) for id in operands]
        check_parts(type, parts)
        if type.is_vector:
            return make.row_of(parts) or b.hold_parts(type, parts)
        return make.construct(type, parts)
    first = _operand(b, operands, 0)
    if code == op.OpCompositeExtract:
        for index in operands[1:]:
            first = make.part(first, index)
        return first
    if code == op.OpVectorShuffle:
        return _shuffle(b, type, first, _operand(b, operands, 1), operands[2:])
    if code == op.OpCompositeInsert:
        return _insert(b, first, _operand(b, operands, 1), operands[2:])
    if code in _PLAIN:
        return make.binary(_PLAIN[code], type, first, _operand(b, operands, 1))
    if op.OpSDot <= code <= op.OpSUDot:
        return _integer_dot(code, type, first, _operand(b, operands, 1))
    found = None
    if len(operands) == 1:
        found = _unary(b, code, type, first)
    elif len(operands) == 2:
        found = _binary(b, code, type, first, b.value(operands[1]))
    elif code == op.OpSelect:
        found = _select(b, type, first, b.value(operands[1]), b.value(operands[2]))
    elif code == op.OpVectorInsertDynamic:
        copy = make.name(b.variable("", type))
        b.assign(copy, first)
        b.assign(make.indexed(copy, b.value(operands[2])), b.value(operands[1]))
        found = copy
    elif op.OpBitFieldInsert <= code <= op.OpBitFieldUExtract:
        found = _bit_field(code, type, [b.value(id) for id in operands])
    if found is None:
        raise Refusal("WGSL has nothing for this instruction")
    return found


def _operand(b: Body, operands: list[int], index: int) -> Term:
    if index >= len(operands):
        raise Refusal("an operand is missing")
    return b.value(operands[index])


def check_parts(type: ValueType, parts: list[Term]) -> None:
    if type.is_vector:
        fit = all(p.type.form == NUMERIC and p.type.kind is type.kind for p in parts)
        fit = fit and sum([p.type.count for p in parts]) == type.count
    else:
        fit = len(parts) == type.count and bool(parts)
        fit = fit and all(p.type is type.part(i) for i, p in enumerate(parts))
    if not fit:
        raise Refusal("the parts of a composite do not fit its type")


def _unary(b: Body, code: int, type: ValueType, value: Term) -> Term | None:
    if code == op.OpFNegate:
        return make.unary("-", value)
    if code == op.OpLogicalNot:
        return make.negation(value)
    if code in _FROM_SIGNED:
        return make.convert(make.with_sign(value, _FROM_SIGNED[code]), type)
    if code in _TO_SIGNED:
        return make.convert(make.convert(value, types.with_sign(type, _TO_SIGNED[code])), type)
    if code == op.OpBitcast:
        return bitcast(b, value, type)
    if code == op.OpCopyObject:
        return value
    if code == op.OpCopyLogical:
        return copy_logical(b, value, type)
    if code == op.OpTranspose:
        return make.transpose(value)
    if code in _FUNCTIONS:
        return make.call(_FUNCTIONS[code], type, [value])
    if code in _DERIVATIVES:
        b.note_rule(DERIVATIVE_UNIFORMITY)
        wide = make.convert(value, types.with_kind(type, F32_KIND))
        slope = make.call(_DERIVATIVES[code], wide.type, [wide])
        return make.convert(slope.at_run_time(tree.CONTROL | tree.NOTABLE), type)
    if code == op.OpSNegate:
        return make.convert(make.unary("-", make.with_sign(value, True)), type)
    if code == op.OpNot:
        return make.unary("~", make.convert(value, type))
    if code == op.OpFConvert:
        return make.convert(value, type)
    if code == op.OpSConvert or code == op.OpUConvert:
        return make.convert(make.with_sign(value, code == op.OpSConvert), type)
    if code == op.OpBitCount or code == op.OpBitReverse:
        function = "countOneBits" if code == op.OpBitCount else "reverseBits"
        return make.convert(make.call(function, value.type, [value]), type)
    if code == op.OpIsNan or code == op.OpIsInf:
        helper = "is_nan" if code == op.OpIsNan else "is_inf"
        if value.type.kind.bits > 32:
            b.r.require(extensions.INT64, "64-bit integers")
            return helpers.call(b.r, helper + "_wide", value.type, type, [value])
        wide = make.convert(value, types.with_kind(value.type, F32_KIND))
        return helpers.call(b.r, helper, wide.type, type, [wide])
    return None


def bitcast(b: Body, value: Term, type: ValueType) -> Term:
    source = value.type
    if source.form != NUMERIC or type.form != NUMERIC:
        raise Refusal("WGSL can only reinterpret numbers")
    if source.count != type.count and F64_KIND in (source.kind, type.kind):
        # The dialects change the width of a double only by way of integers.
        b.r.require(extensions.INT64, "64-bit integers")
        bits_of = b.hold(make.bitcast(value, _as_bits(source)))
        return make.bitcast(bitcast(b, bits_of, _as_bits(type)), type)
    if source.count == type.count or not (source.kind.is_integer and type.kind.is_integer):
        return make.bitcast(value, type)
    # Integers of two widths, of which the wider is split into its low bits and then its high ones.
    wide, narrow = (source, type) if source.count < type.count else (type, source)
    bits, ratio = narrow.kind.bits, divmod(narrow.count, wide.count)[0]
    value, pieces = make.with_sign(value, False), []
    scalar = types.numeric(types.with_sign(type, False).kind)
    for index in range(narrow.count):
        whole, position = divmod(index, ratio)
        shift = make.unsigned(sum([bits for _ in range(position)]))
        if type is narrow:
            piece = make.component(value, whole)
            piece = make.binary(">>", piece.type, piece, shift) if position else piece
            pieces.append(make.convert(piece, scalar))
        elif position:
            piece = make.binary("<<", scalar, make.convert(make.part(value, index), scalar), shift)
            pieces[-1] = make.binary("|", scalar, pieces[-1], piece)
        else:
            pieces.append(make.convert(make.part(value, index), scalar))
    return make.convert(make.construct(types.with_sign(type, False), pieces), type)


def _as_bits(type: ValueType) -> ValueType:
    return types.with_kind(type, CONCRETE_KINDS.get(f"u{type.kind.bits}", NO_KIND))


def _binary(b: Body, code: int, type: ValueType, left: Term, right: Term) -> Term | None:
    if code in _OF_EITHER_SIGN:
        left, right = make.convert(left, type), make.convert(right, type)
        if (
            code == op.OpIAdd
            and b.summary is None
            and right.form == tree.LITERAL
            and not right.integer
        ):
            return left  # This is how a specialisation constant is converted.
        return make.binary(_OF_EITHER_SIGN[code], type, left, right)
    if op.OpVectorTimesMatrix <= code <= op.OpMatrixTimesMatrix:
        return make.product(type, left, right)
    if code in _FUNCTIONS:
        return make.call(_FUNCTIONS[code], type, [left, right])
    if code in _SIGNED or code in _UNSIGNED or code == op.OpSMod:
        is_signed = code not in _UNSIGNED
        left, right = make.with_sign(left, is_signed), make.with_sign(right, is_signed)
        if b.summary is None and type.kind is not BOOL_KIND:
            right = safe_divisor(left, right)
        if code == op.OpSMod:
            return make.convert(_signed_modulo(b, left, right), type)
        operator = _SIGNED[code] if is_signed else _UNSIGNED[code]
        if type.kind is BOOL_KIND:
            return make.compare(operator, left, right)
        return make.convert(make.binary(operator, left.type, left, right), type)
    if code == op.OpIEqual or code == op.OpINotEqual:
        common = right.type if left.is_constant else left.type
        operator = "==" if code == op.OpIEqual else "!="
        return make.compare(operator, make.convert(left, common), make.convert(right, common))
    if code == op.OpShiftLeftLogical:
        left, right = make.convert(left, type), make.as_u32(right)
        if b.summary is None:
            return safe_left_shift(left, right)
        return make.binary("<<", type, left, right)
    if code == op.OpShiftRightLogical or code == op.OpShiftRightArithmetic:
        left = make.with_sign(left, code == op.OpShiftRightArithmetic)
        right = safe_count(left, make.as_u32(right)) if b.summary is None else make.as_u32(right)
        return make.convert(make.binary(">>", left.type, left, right), type)
    if code in _UNORDERED:
        return make.negation(make.compare(_UNORDERED[code], left, right))
    if code == op.OpFOrdNotEqual or code == op.OpFUnordEqual:
        less, greater = make.compare("<", left, right), make.compare(">", left, right)
        differ = make.binary("|", type, less, greater)
        return differ if code == op.OpFOrdNotEqual else make.negation(differ)
    if code == op.OpFMod:
        return helpers.call(b.r, "mod", type, type, [left, right])
    if code == op.OpVectorExtractDynamic:
        return make.indexed(left, right)
    if code == op.OpOuterProduct:
        scales = [make.part(right, index) for index in range(min(type.count, 4))]
        return make.construct(type, [make.binary("*", left.type, left, s) for s in scales])
    if op.OpIAddCarry <= code <= op.OpSMulExtended:
        return _extended(b, code, type, left, right)
    return None


def _signed_modulo(b: Body, left: Term, right: Term) -> Term:
    type = left.type
    if b.summary is not None:
        return helpers.call(b.r, "smod", type, type, [left, right])
    # An override cannot call a function.
    rest, zero = make.binary("%", type, left, right), make.zero(type)
    signs_differ = make.compare("!=", make.compare("<", rest, zero), make.compare("<", right, zero))
    is_short = make.binary("&", signs_differ.type, make.compare("!=", rest, zero), signs_differ)
    return make.select(is_short, make.binary("+", type, rest, right), rest)


def _extended(b: Body, code: int, result: ValueType, left: Term, right: Term) -> Term:
    """The low bits of a sum, a difference or a product, and then the high ones."""
    type = result.part(0)
    if type.kind.bits != 32 or result.count != 2:
        raise Refusal("WGSL has this only for 32-bit integers")
    left = make.with_sign(left, code == op.OpSMulExtended)
    right = make.convert(right, left.type)
    operator = "+" if code == op.OpIAddCarry else "-" if code == op.OpISubBorrow else "*"
    low = b.hold(make.binary(operator, left.type, left, right))
    if code == op.OpIAddCarry:
        high = make.compare("<", low, left)
    elif code == op.OpISubBorrow:
        high = make.compare("<", left, right)
    else:
        unsigned = [make.as_u32(left), make.as_u32(right)]
        high = helpers.call(b.r, "mul_high", unsigned[0].type, unsigned[0].type, unsigned)
        if code == op.OpSMulExtended:
            zero = make.zero(left.type)
            high = make.convert(high, left.type)
            for one, other in [(left, right), (right, left)]:
                excess = make.select(make.compare("<", one, zero), other, zero)
                high = make.binary("-", left.type, high, excess)
    return b.hold_parts(result, [make.convert(low, type), b.hold(make.convert(high, type))])


def _integer_dot(code: int, type: ValueType, left: Term, right: Term) -> Term:
    if not left.type.is_scalar:
        left = make.convert(
            make.with_sign(left, code != op.OpUDot), types.with_kind(left.type, type.kind)
        )
        right = make.convert(make.with_sign(right, code == op.OpSDot), left.type)
        return make.call("dot", type, [left, right])
    packed = [make.as_u32(left), make.as_u32(right)]
    if code == op.OpSUDot:
        signed = make.call("unpack4xI8", types.numeric(I32.kind, 4), packed[:1])
        unsigned = make.call("unpack4xU8", types.numeric(U32_KIND, 4), packed[1:])
        return make.convert(
            make.call("dot", I32, [signed, make.convert(unsigned, signed.type)]), type
        )
    function, result = ("dot4I8Packed", I32) if code == op.OpSDot else ("dot4U8Packed", U32)
    return make.convert(make.call(function, result, packed), type)


def _bit_field(code: int, type: ValueType, operands: list[Term]) -> Term:
    if code == op.OpBitFieldInsert:
        values = [make.convert(value, type) for value in operands[:2]]
    else:
        values = [make.with_sign(operands[0], code == op.OpBitFieldSExtract)]
    arguments = values + [make.as_u32(value) for value in operands[len(values) :]]
    function = "insertBits" if code == op.OpBitFieldInsert else "extractBits"
    return make.convert(make.call(function, values[0].type, arguments), type)


def _select(b: Body, type: ValueType, condition: Term, if_true: Term, if_false: Term) -> Term:
    if type.form == NUMERIC:
        return make.select(condition, if_true, if_false)
    if condition.type is not BOOL:
        raise Refusal("the condition must be one `bool`")
    variable = b.variable("", type)
    variable.is_set_first = True
    chosen = make.name(variable)
    b.emit(IfStep(condition, [Assign(chosen, if_true)], [Assign(chosen, if_false)]))
    return chosen


def _shuffle(b: Body, type: ValueType, first: Term, second: Term, indices: list[int]) -> Term:
    if not (first.type.is_vector and second.type.is_vector and 2 <= len(indices) <= 4):
        raise Refusal("this must take two vectors, and give a vector")
    count = first.type.count
    picks = [0 if index == _UNDEFINED_COMPONENT else index for index in indices]
    parts = [make.part(first, i) if i < count else make.part(second, i - count) for i in picks]
    check_parts(type, parts)
    if max(picks) < count and not make.known_parts(first):
        return make.swizzle(first, "".join([make.COMPONENTS[index] for index in picks]))
    return make.construct(type, parts)


def _insert(b: Body, value: Term, whole: Term, indices: list[int]) -> Term:
    type = whole.type
    if len(indices) == 1 and type.count <= 4 and indices[0] < type.count:
        parts = [make.part(whole, index) for index in range(type.count)]
        parts[indices[0]] = value
        check_parts(type, parts)
        return b.hold_parts(type, parts)
    target = copy = make.name(b.variable("", type))
    for index in indices:
        target = make.part(target, index)
    b.assign(copy, whole)
    b.assign(target, value)
    return copy


def copy_logical(b: Body, value: Term, type: ValueType) -> Term:
    """Between types that differ only in their names, or in those of their members."""
    if value.type is type:
        return value
    forms = {types.ARRAY if t.form == types.MATRIX else t.form for t in (value.type, type)}
    if len(forms) > 1 or value.type.count != type.count or type.form == NUMERIC:
        raise Refusal("the two types do not match")
    b.r.work.spend(type.count)
    parts = [copy_logical(b, make.part(value, i), type.part(i)) for i in range(type.count)]
    return make.construct(type, parts)
