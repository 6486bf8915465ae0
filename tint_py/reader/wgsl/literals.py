"""The values of numeric literals."""

from __future__ import annotations

import math

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.diagnostics.suggestions import largest_float
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Constant, Float, Int, integer
from tint_py.core.language.dialects import ROUNDED_TO_LARGEST
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import ABSTRACT_FLOAT_KIND, ABSTRACT_INT_KIND, BY_SUFFIX, Kind
from tint_py.core.typesystem.types import Type
from tint_py.reader.wgsl.cursor import Cursor

_MOST_DIGITS: Final = 20  # Of a `u64`.
_LONGEST_SUFFIX_FIRST: Final = [BY_SUFFIX[s] for s in sorted(BY_SUFFIX, key=len, reverse=True)]
_BY_LETTER: Final = [BY_SUFFIX.get(chr(code)) for code in range(128)]
_EXACT_DIGITS: Final = 15  # A double holds any integer of so many.


def value_of(cursor: Cursor, start: i64, end: i64, default: Kind) -> Constant:
    """`default` is the kind that the literal has if it has no suffix."""
    first, after = start - cursor.base, end - cursor.base
    constant = _plain(cursor.codes, first, after, default)
    if constant is not None:
        return constant
    text = cursor.text[first:after]
    return _float(cursor, text, start, end) if default.is_float else _integer(text, start, end)


def _plain(codes: bytes, first: i64, after: i64, kind: Kind) -> Constant | None:
    """A short decimal that is in range, as nearly all literals are, read with no string made.

    0.125 is 125 / 1000: both are exact, so it is rounded only once.
    """
    if codes[after - 1] > ord("9"):
        after -= 1
        kind = _BY_LETTER[codes[after]] or kind
    if after - first > _EXACT_DIGITS:
        return None
    digits: i64 = 0
    scale = 0.0
    for at in range(first, after):
        code: i64 = codes[at]
        if code == ord("."):
            scale = 1.0
        elif code > ord("9"):  # It is hexadecimal, or has an exponent or a longer suffix.
            return None
        else:
            digits, scale = digits * 10 + code - ord("0"), scale * 10.0
    if not kind.is_float:
        return integer(types.scalar(kind), digits) if arithmetic.in_range(digits, kind) else None
    number = float(digits) / (scale or 1.0)
    if number > kind.largest:
        return None
    return Float(types.scalar(kind), arithmetic.fit(number, kind))


def _is_hex(text: str) -> bool:
    return len(text) > 2 and ord(text[1]) | 32 == ord("x")


def _unrepresentable(start: i64, end: i64, type: Type, how: str = "") -> ShaderError:
    return error(Span(start, end), f"this literal cannot be {how}represented as '{type.name}'")


def _kind_by_suffix(text: str, default: Kind) -> Kind:
    if ord(text[-1]) > ord("9"):
        for kind in _LONGEST_SUFFIX_FIRST:
            if kind.is_float == default.is_float and text.endswith(kind.suffix):
                return kind
    return default


def _integer(text: str, start: i64, end: i64) -> Constant:
    kind = _kind_by_suffix(text, ABSTRACT_INT_KIND)
    type, length = types.scalar(kind), len(text) - len(kind.suffix)
    if length > _MOST_DIGITS and not _is_hex(text):
        raise _unrepresentable(start, end, type)
    value = int(text[:length], 0)
    if not arithmetic.in_range(value, type.kind):
        raise _unrepresentable(start, end, type)
    return Int(type, value)


def _float(cursor: Cursor, text: str, start: i64, end: i64) -> Constant:
    is_hex = _is_hex(text)
    kind = ABSTRACT_FLOAT_KIND
    if not is_hex or "p" in text.lower():  # Without an exponent, an `f` there is a digit.
        kind = _kind_by_suffix(text, kind)
    type = types.scalar(kind)
    if not kind.is_abstract:
        text = text[: -len(kind.suffix)]
    exact = math.inf
    try:
        exact = float.fromhex(text) if is_hex else float(text)
        value = arithmetic.narrow(exact, type.kind)
    except (OverflowError, arithmetic.EvaluationError):
        problem = _unrepresentable(start, end, type).help(largest_float(type.name))
        if is_hex or exact >= kind.overflow:
            raise problem from None
        cursor.tolerate(ROUNDED_TO_LARGEST, problem)
        value = kind.largest
    if is_hex and value != exact:
        raise _unrepresentable(start, end, type, "exactly ")
    return Float(type, value)
