"""Builds expressions, each in the form that a person would write."""

from __future__ import annotations

import struct
from typing import Final

from tint_py.core.typesystem.kinds import BOOL_KIND, F32_KIND, I32_KIND, U32_KIND
from tint_py.reader.spirv import types
from tint_py.reader.spirv.decoding.binary import Refusal
from tint_py.reader.spirv.tree import (
    BINARY,
    CALL,
    CONSTRUCT,
    CONVERT,
    INDEX,
    LITERAL,
    MEMBER,
    NAME,
    NO_TERMS,
    SWIZZLE,
    UNARY,
    Symbol,
    Term,
)
from tint_py.reader.spirv.types import BOOL, MATRIX, NUMERIC, StructType, ValueType

COMPONENTS: Final = "xyzw"
ARITHMETIC: Final = {"+", "-", "*", "/", "%"}
_OPPOSITES: Final = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_DIGITS: Final = {16: [3, 4, 5], 32: [6, 7, 8, 9]}


def integer(type: ValueType, value: int) -> Term:
    """An integer or a `bool`, from its bits. `i32` needs no suffix, as it is the default."""
    kind = type.kind
    if not type.is_scalar or kind.is_float:
        raise Refusal("an integer is expected")
    value &= kind.mask
    if value > kind.greatest:
        value -= kind.mask + 1
    if kind is BOOL_KIND:
        text = "true" if value else "false"
    elif kind is I32_KIND:
        text = str(value)
    elif kind.suffix and (value != kind.least or not value):
        text = f"{value}{kind.suffix}"
    else:
        text = f"{kind.name}({value + 1} - 1)" if value < -0xFFFF else f"{kind.name}({value})"
    literal = Term(LITERAL, text, type, NO_TERMS)
    literal.integer = value
    return literal


def real(type: ValueType, value: float) -> Term:
    """A finite float, with the fewest digits that give it. `f32` needs no suffix."""
    kind, written = type.kind, value
    if not type.is_scalar or not kind.is_float:
        raise Refusal("a float is expected")
    if abs(value) > 999 or value != int(value):
        for digits in _DIGITS.get(kind.bits, []):
            short = float(format(value, f".{digits}g"))
            fits = abs(short) <= kind.largest
            if fits and struct.pack(kind.code, short) == struct.pack(kind.code, value):
                written = short
                break
    literal = Term(LITERAL, repr(written) + ("" if kind is F32_KIND else kind.suffix), type, [])
    literal.real = value
    return literal


def filled(type: ValueType, value: int) -> Term:
    """A scalar, or a vector with it in each component."""
    scalar = types.numeric(type.kind)
    one = real(scalar, float(value)) if type.kind.is_float else integer(scalar, value)
    return one if type.is_scalar else Term(CONSTRUCT, "", type, [one])


def zero(type: ValueType) -> Term:
    return filled(type, 0) if type.form == NUMERIC else Term(CONSTRUCT, "", type, [])


def unsigned(value: int) -> Term:
    return integer(types.U32, value)


def name(variable: Symbol) -> Term:
    found = Term(NAME, "", variable.type, NO_TERMS)
    found.variable = variable
    found.reads = variable.bit
    found.is_constant = found.is_early = False
    return found


def early_name(variable: Symbol, is_constant: bool, integer: int | None) -> Term:
    """That of a `const` or an `override`."""
    found = name(variable)
    found.is_constant, found.is_early, found.integer = is_constant, True, integer
    return found


def member(base: Term, text: str, type: ValueType) -> Term:
    return Term(MEMBER, text, type, [base])


def known_parts(value: Term) -> list[Term]:
    """All of them, or none."""
    variable, count = value.variable, value.type.count
    if variable is not None:
        return variable.parts
    if value.form != CONSTRUCT or not (value.is_settled or value.is_constant):
        return []
    if value.type.is_vector and len(value.operands) == 1 and value.operands[0].type.is_scalar:
        return [value.operands[0] for _ in range(count)]
    return value.operands if len(value.operands) == count else []


def part(base: Term, index: int) -> Term:
    """A member, element, column or component."""
    type = base.type
    result = type.part(index)
    if type.count and not 0 <= index < type.count:
        raise Refusal("this indexes a part that its operand does not have")
    parts = known_parts(base)
    if parts:
        return parts[index]
    if isinstance(type, StructType):
        return member(base, type.members[index], result)
    if type.is_vector:
        return swizzle(base, COMPONENTS[index])
    return Term(INDEX, "", result, [base, integer(types.I32, index)])


def indexed(base: Term, index: Term) -> Term:
    type, number = base.type, index.integer
    if index.form == LITERAL and number is not None and 0 <= number < type.count:
        return part(base, number)
    if isinstance(type, StructType):
        raise Refusal("this indexes a member that the structure does not have")
    return Term(INDEX, "", type.part(0), [base, index])


def swizzle(base: Term, letters: str) -> Term:
    type = base.type
    if type.form != NUMERIC or any(c not in COMPONENTS[: type.count] for c in letters):
        raise Refusal("this needs a component that its operand does not have")
    if letters == COMPONENTS[: type.count]:
        return base
    result = types.numeric(type.kind, len(letters))
    if type.is_scalar:
        return construct(result, [base])
    if base.form == SWIZZLE:
        return swizzle(base.operands[0], "".join([base.text[COMPONENTS.index(c)] for c in letters]))
    return Term(SWIZZLE, letters, result, [base])


def leading(base: Term, count: int) -> Term:
    if known_parts(base):
        type = types.numeric(base.type.kind, count)
        return construct(type, [part(base, index) for index in range(count)])
    return swizzle(base, COMPONENTS[:count])


def component(base: Term, index: int) -> Term:
    """A scalar is its own first component."""
    return base if base.type.is_scalar and index == 0 else part(base, index)


def same(a: Term, b: Term) -> bool:
    """Whether one may stand for both. Large ones are not compared."""
    if a is b:
        return not a.writes
    if a.form != b.form or a.variable is not b.variable or a.text != b.text or a.type is not b.type:
        return False
    if a.writes or a.size != b.size or a.size > 32 or len(a.operands) != len(b.operands):
        return False
    for index, operand in enumerate(a.operands):  # noqa: SIM110
        if not same(operand, b.operands[index]):
            return False
    return True


def _is_a_copy(type: StructType, operands: list[Term]) -> bool:
    if len(operands) != type.count or any(operand.form != MEMBER for operand in operands):
        return False
    source = operands[0].operands[0]
    is_in_order = source.type is type and [operand.text for operand in operands] == type.members
    return is_in_order and all(same(source, operand.operands[0]) for operand in operands)


def _matrix_of(columns: list[Term]) -> Term | None:
    """`m`, if these are `m[0]`, `m[1]` and so on."""
    for index, column in enumerate(columns):
        if column.form != INDEX or column.operands[1].form != LITERAL:
            return None
        whole = column.operands[0]
        if column.operands[1].integer != index or not same(columns[0].operands[0], whole):
            return None
    type = columns[0].operands[0].type
    return columns[0].operands[0] if type.form == MATRIX and type.count == len(columns) else None


def _joined_columns(columns: list[Term]) -> Term | None:
    """SPIR-V adds matrices a column at a time: `a[0] + b[0] * s`, and so on, is `a + b * s`."""
    first = columns[0]
    if first.form != BINARY:
        return _matrix_of(columns)
    if any(column.form != BINARY or column.text != first.text for column in columns):
        return None
    left = _joined_columns([column.operands[0] for column in columns])
    if left is None:
        return None
    rights = [column.operands[1] for column in columns]
    right = _joined_columns(rights) if first.text in ("+", "-") else None
    if first.text == "*" and rights[0].type.is_scalar and all(same(rights[0], r) for r in rights):
        right = rights[0]
    return None if right is None else Term(BINARY, first.text, left.type, [left, right])


def row_of(components: list[Term]) -> Term | None:
    """`transpose(m)[1]`, if these are `m[0].y`, `m[1].y` and so on."""
    letter = components[0].text
    if len(letter) != 1 or any(c.form != SWIZZLE or c.text != letter for c in components):
        return None
    whole = _matrix_of([component.operands[0] for component in components])
    return None if whole is None else part(transpose(whole), COMPONENTS.index(letter))


def construct(type: ValueType, operands: list[Term]) -> Term:
    """`vec4f(v.x, v.y, v.z, 1.0)` is `vec4f(v.xyz, 1.0)`, and `vec2f(a, a)` is `vec2f(a)`."""
    if isinstance(type, StructType) and _is_a_copy(type, operands):
        return operands[0].operands[0]
    whole = _joined_columns(operands) if type.form == MATRIX and operands else None
    if whole is not None and whole.type is type and not whole.is_early:
        return whole
    if type.form != NUMERIC or not operands:
        return Term(CONSTRUCT, "", type, operands)
    first = operands[0]
    if first.type.is_scalar and all(same(first, other) for other in operands[1:]):
        joined = [first]
    else:
        joined = []
        for operand in operands:
            last = joined[-1] if joined else operand
            are_swizzles = bool(joined) and last.form == SWIZZLE and operand.form == SWIZZLE
            if are_swizzles and same(last.operands[0], operand.operands[0]):
                joined[-1] = swizzle(last.operands[0], last.text + operand.text)
            else:
                joined.append(operand)
    if len(joined) == 1 and joined[0].type is type:
        return joined[0]
    return Term(CONSTRUCT, "", type, joined)


def convert(value: Term, type: ValueType) -> Term:
    """WGSL's conversion, which between integers of one width keeps the bits."""
    if value.type is type:
        return value
    kind = value.type.kind
    if kind.is_integer and type.kind.is_integer:
        if value.form == LITERAL and value.integer is not None:
            return integer(type, value.integer)
        if value.form == CONSTRUCT and value.is_constant and value.operands:
            parts = [convert(p, types.with_kind(p.type, type.kind)) for p in value.operands]
            return construct(type, parts)
        if value.form == CONVERT and value.operands[0].type is type and kind.bits == type.kind.bits:
            return value.operands[0]
    return Term(CONVERT, "", type, [value])


def with_sign(value: Term, is_signed: bool) -> Term:
    return convert(value, types.with_sign(value.type, is_signed))


def as_u32(value: Term) -> Term:
    return convert(value, types.with_kind(value.type, U32_KIND))


def bitcast(value: Term, type: ValueType) -> Term:
    if value.type is type or (value.type.kind.is_integer and type.kind.is_integer):
        return convert(value, type)
    return call(f"bitcast<{type.name}>", type, [value])


def unary(operator: str, value: Term) -> Term:
    return Term(UNARY, operator, value.type, [value])


def negation(condition: Term) -> Term:
    form, text = condition.form, condition.text
    if form == UNARY and text == "!":
        return condition.operands[0]
    if form == LITERAL and condition.type is BOOL:
        return integer(BOOL, 0 if condition.integer else 1)
    # Every comparison of a NaN may be false, even `!=`.
    if form == BINARY and text in _OPPOSITES and not condition.operands[0].type.kind.is_float:
        return Term(BINARY, _OPPOSITES[text], condition.type, condition.operands)
    return unary("!", condition)


def _is_splat(value: Term) -> bool:
    return value.form == CONSTRUCT and len(value.operands) == 1 and value.operands[0].type.is_scalar


def is_transpose(value: Term) -> bool:
    return value.form == CALL and value.text == "transpose"


def binary(operator: str, type: ValueType, left: Term, right: Term) -> Term:
    if operator in ARITHMETIC and left.type.is_vector and right.type.is_vector:
        if _is_splat(right):
            right = right.operands[0]
        elif _is_splat(left):
            left = left.operands[0]
    return Term(BINARY, operator, type, [left, right])


def compare(operator: str, left: Term, right: Term) -> Term:
    return Term(BINARY, operator, types.with_kind(left.type, BOOL_KIND), [left, right])


def product(type: ValueType, left: Term, right: Term) -> Term:
    """With a matrix. A row-major one is read through `transpose`, which the other order spares."""
    if is_transpose(left) and is_transpose(right):
        flipped = binary("*", types.transposed(type), right.operands[0], left.operands[0])
        return transpose(flipped)
    if is_transpose(left) and right.type.is_vector:
        return binary("*", type, right, left.operands[0])
    if is_transpose(right) and left.type.is_vector:
        return binary("*", type, right.operands[0], left)
    return binary("*", type, left, right)


def transpose(value: Term) -> Term:
    if value.type.form != MATRIX:
        raise Refusal("a matrix is expected")
    if is_transpose(value):
        return value.operands[0]
    return call("transpose", types.transposed(value.type), [value])


def call(function: str, type: ValueType, arguments: list[Term]) -> Term:
    return Term(CALL, function, type, arguments)


def select(condition: Term, if_true: Term, if_false: Term) -> Term:
    type = if_true.type
    may_be_bits = (
        if_true.is_constant and if_false.is_constant and condition.type.count == type.count
    )
    if may_be_bits and same(if_true, filled(type, 1)) and same(if_false, zero(type)):
        return convert(condition, type)
    return call("select", type, [if_false, if_true, condition])


def rebuilt(old: Term, operands: list[Term]) -> Term:
    """The same operation, on other operands."""
    form = old.form
    if form == SWIZZLE:
        return swizzle(operands[0], old.text)
    if form == CONSTRUCT:
        return construct(old.type, operands)
    if form == CONVERT:
        return convert(operands[0], old.type)
    if form == BINARY:
        return binary(old.text, old.type, operands[0], operands[1])
    if form == UNARY and old.text == "!":
        return negation(operands[0])
    if is_transpose(old):
        return transpose(operands[0])
    if old.text == "mix" and len(operands) == 3 and _is_splat(operands[2]):
        operands[2] = operands[2].operands[0]
    new = Term(form, old.text, old.type, operands)
    if old.is_called_at_run_time:
        new.at_run_time(old.reads, old.writes)
    return new


def root(target: Term) -> Symbol | None:
    """The variable that a reference is part of."""
    while target.operands:
        target = target.operands[0]
    return target.variable


def written_by(target: Term) -> int:
    variable = root(target)
    return variable.bit if variable is not None else 0


def is_path(value: Term) -> bool:
    """Whether it is so cheap and short that a name for it would not help the reader."""
    if value.size > 8:
        return False
    while value.form in (MEMBER, SWIZZLE, INDEX) or _is_view(value):
        if value.form == INDEX and not is_path(value.operands[1]):
            return False
        value = value.operands[0]
    return value.form == NAME or (value.is_constant and value.form in (LITERAL, CONSTRUCT))


def _is_view(value: Term) -> bool:
    """The same numbers, seen another way."""
    if value.form == CONVERT:
        return value.type.kind.is_integer and value.operands[0].type.kind.is_integer
    return is_transpose(value)
