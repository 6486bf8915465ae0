"""The shortest spellings of numbers (WGSL § "Numeric Literals")."""

from __future__ import annotations

import math
from contextlib import suppress
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, Context, Decimal

from tint_py.core.evaluation import arithmetic
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import ABSTRACT_FLOAT_KIND, ABSTRACT_INT_KIND, BY_SUFFIX
from tint_py.core.typesystem.types import Type

_F32_DIGITS = 9  # Enough to tell any two apart.
_EXACT_INTEGERS = 2**53  # From here on, an integer's digits need not be those of a double.


def parse(literal: str) -> tuple[Type, float]:
    """A literal's own type and value. The tree has them only after conversion and rounding."""
    text = literal.lower()
    is_hex = text.startswith("0x")
    has_letters = is_hex and "p" not in text  # An `f` at its end is then a digit.
    suffixes = [
        s for s, k in BY_SUFFIX.items() if text.endswith(s) and not (has_letters and k.is_float)
    ]
    suffix = max(suffixes, key=len, default="")
    is_float = "." in text or ("p" if is_hex else "e") in text
    kind = BY_SUFFIX.get(suffix, ABSTRACT_FLOAT_KIND if is_float else ABSTRACT_INT_KIND)
    text = text.removesuffix(suffix)
    if kind.is_float:
        return types.scalar(kind), float.fromhex(text) if is_hex else float(text)
    return types.scalar(kind), int(text, 0)


def within_range(literal: str, type: Type) -> str:
    """Spell a literal that only rounds to the largest float as that float, which WGSL takes."""
    own_type, value = parse(literal)
    kind = types.F32.kind if type.is_abstract else type.kind
    if not kind.largest < value < kind.overflow:
        return literal
    return repr(kind.largest) + own_type.kind.suffix


def shortest(value: float, type: Type, suffix: str, may_be_integer: bool = False) -> str:
    """A literal, negated if need be, that has this value once it is converted to this type."""
    sign, magnitude = "-" * (math.copysign(1, value) < 0), abs(value)
    if not type.kind.is_float:
        if suffix and value == type.kind.least < 0:
            return f"~{type.kind.greatest}{suffix}"  # Its type cannot hold its magnitude.
        if magnitude > ABSTRACT_INT_KIND.greatest and not sign:
            suffix = type.kind.suffix  # An abstract integer cannot hold it.
        return sign + min(str(magnitude), hex(int(magnitude)), key=len) + suffix
    _, figures, exponent = _fewest_digits(magnitude, type).as_tuple()
    assert isinstance(exponent, int)
    digits = "".join(map(str, figures)).rstrip("0") or "0"
    exponent = exponent + len(figures) - len(digits) if magnitude else 0
    if exponent < 0:
        plain = digits[:exponent] + "." + digits[exponent:].zfill(-exponent)
    else:
        # An integer has no negative zero.
        needs_point = not suffix and (not may_be_integer or (sign and not magnitude))
        plain = (
            digits + "0" * exponent + ("." if needs_point or magnitude >= _EXACT_INTEGERS else "")
        )
    return sign + min(plain, f"{digits}e{exponent}", key=len) + suffix


def _fewest_digits(magnitude: float, type: Type) -> Decimal:
    """An `f16` keeps its digits: compilers differ in which way they round to one."""
    if type is types.F32:
        wanted = arithmetic.fit(magnitude, type.kind)
        for digits in range(1, _F32_DIGITS + 1):
            for rounding in ROUND_HALF_EVEN, ROUND_DOWN:
                rounded = Context(digits, rounding).create_decimal_from_float(wanted)
                with suppress(arithmetic.EvaluationError):  # It has passed the largest `f32`.
                    if arithmetic.narrow(float(rounded), type.kind) == wanted:
                        return rounded
    return Decimal(repr(float(magnitude)))
