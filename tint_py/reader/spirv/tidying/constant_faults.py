"""WGSL refuses operations on constants, such as `1.0 / 0.0`, that SPIR-V leaves to run time.

It does the same for overrides when it creates a pipeline, even in a branch that is never taken.
In a function, a `let` puts the operation off. Outside one, it needs a form that cannot fail.
"""

from __future__ import annotations

from typing import Final

from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree
from tint_py.reader.spirv.tree import Term
from tint_py.reader.spirv.types import BOOL, F32

_LANES: Final = 128  # WGSL § "Subgroup Built-in Functions".
_SHUFFLES: Final = {
    "subgroupShuffle",
    "subgroupShuffleUp",
    "subgroupShuffleDown",
    "subgroupShuffleXor",
}
_TOTAL: Final = {"&", "|", "^", "~", "!", "abs", "min", "max", "select"}
_WRAPPING: Final = {"+", "-", "*"}  # These fail only for floats, which overflow.
_WITH_RULES: Final = {"clamp", "smoothstep", "extractBits", "insertBits", "ldexp", *_SHUFFLES}


def safe_divisor(dividend: Term, divisor: Term) -> Term:
    """With 1 wherever SPIR-V's result is undefined."""
    type, known = divisor.type, _numbers(divisor)
    if known and 0.0 not in known and -1.0 not in known:
        return divisor
    is_undefined = make.compare("==", divisor, make.zero(type))
    least, dividends = type.kind.least, _numbers(dividend)
    if least and (not dividends or float(least) in dividends):
        is_least = make.compare("==", dividend, make.filled(type, least))
        is_minus_one = make.compare("==", divisor, make.filled(type, -1))
        overflows = make.binary("&", is_least.type, is_least, is_minus_one)
        is_undefined = make.binary("|", is_least.type, is_undefined, overflows)
    return make.select(is_undefined, make.filled(type, 1), divisor)


def safe_count(shifted: Term, count: Term) -> Term:
    greatest = shifted.type.kind.bits - 1
    if _is_within(count, 0, greatest):
        return count
    return make.binary("&", count.type, count, make.filled(count.type, greatest))


def safe_left_shift(value: Term, count: Term) -> Term:
    """WGSL refuses to shift out a bit that is set, so those are cleared first."""
    kind = value.type.kind
    is_known = _is_within(count, 0, kind.bits - 1)
    if is_known and _is_within(value, 0, kind.greatest >> int(max(_numbers(count)))):
        return make.binary("<<", value.type, value, count)
    bits, count = make.with_sign(value, False), safe_count(value, count)
    if not _is_within(value, 0, 1):
        ones = make.unary("~", make.zero(bits.type))
        bits = make.binary("&", bits.type, bits, make.binary(">>", bits.type, ones, count))
    return make.convert(make.binary("<<", bits.type, bits, count), value.type)


def faulty_operand(value: Term, operands: list[Term]) -> int:
    """The index of an operand that must not be a constant, or -1. In doubt, there is one."""
    form = value.form
    if not operands or (not operands[0].is_early and not operands[-1].is_early):
        return -1 if form != tree.CALL or len(operands) < 3 else _by_rule(value, operands)
    if form == tree.INDEX:
        count = operands[0].type.count or 1 << 31
        return -1 if not operands[1].is_early or _is_within(operands[1], 0, count - 1) else 1
    if form < tree.UNARY or form == tree.CONSTRUCT:
        return -1
    if all(operand.is_early for operand in operands):
        return -1 if _cannot_fail(value, operands) else 0
    if form == tree.BINARY and operands[1].is_early and value.type.kind.is_integer:
        operator, right = value.text, operands[1]
        if operator == "/" or operator == "%":
            divisors = _numbers(right)
            return -1 if divisors and 0.0 not in divisors else 1
        if operator == "<<" or operator == ">>":
            return -1 if _is_within(right, 0, value.type.kind.bits - 1) else 1
    return _by_rule(value, operands) if form == tree.CALL else -1


def _cannot_fail(value: Term, operands: list[Term]) -> bool:
    if value.type is BOOL and value.form != tree.CALL:
        return True
    first, kind = operands[0], value.type.kind
    if not all(operand.is_constant for operand in operands):
        wraps = value.text in _WRAPPING and kind.is_integer
        if wraps or value.text in _TOTAL or value.form == tree.UNARY:
            return True
    if value.form == tree.CONVERT:
        if first.type.kind is BOOL.kind:
            return True
        return first.type.kind.is_integer and (kind.is_integer or kind is F32.kind)
    # What is known to run later: a function of the module, or a built-in that is never `@const`.
    return value.form == tree.CALL and value.is_called_at_run_time and value.text not in _SHUFFLES


def _by_rule(value: Term, operands: list[Term]) -> int:
    function, last = value.text, len(operands) - 1
    if function not in _WITH_RULES or last < 1:
        return -1
    if function == "smoothstep" or function == "clamp":
        low = 0 if function == "smoothstep" else last - 1
        if not (operands[low].is_early and operands[low + 1].is_early):
            return -1
        lows, highs = _numbers(operands[low]), _numbers(operands[low + 1])
        if not lows or not highs:
            return low
        for index in range(max(len(lows), len(highs))):
            a, b = lows[min(index, len(lows) - 1)], highs[min(index, len(highs) - 1)]
            if a == b if function == "smoothstep" else a > b:
                return low
        return -1
    if not operands[last].is_early:
        return -1
    if function == "ldexp":
        return -1 if _is_within(operands[last], -1 << 31, value.type.kind.exponent_limit) else last
    if function in _SHUFFLES:
        return -1 if _is_within(operands[last], 0, _LANES - 1) else last
    offset = operands[last - 1]
    if not offset.is_early:
        return -1
    room = 32 - (33 if offset.integer is None or not offset.is_constant else offset.integer)
    return -1 if _is_within(operands[last], 0, room) else last


def _numbers(constant: Term) -> list[float]:
    """Its components, or one for all of them. None, if they would have to be worked out."""
    if not constant.is_constant:
        return []
    if constant.integer is not None:
        return [float(constant.integer)]
    if constant.form == tree.LITERAL:
        return [constant.real]
    found: list[float] = []
    for operand in constant.operands if constant.form == tree.CONSTRUCT else []:
        numbers = _numbers(operand) if operand.type.is_scalar else []
        if not numbers:
            return []
        found += numbers
    return found


def _is_within(constant: Term, least: int, greatest: int) -> bool:
    numbers = _numbers(constant)
    return bool(numbers) and float(least) <= min(numbers) and max(numbers) <= float(greatest)
