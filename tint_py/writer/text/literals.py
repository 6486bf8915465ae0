"""The digits of a float."""

from __future__ import annotations

import math

from tint_py.core.annotations import Final
from tint_py.core.evaluation.arithmetic import fit
from tint_py.core.native import StringWriter, i32, i64
from tint_py.core.typesystem.kinds import Kind

# Numbers between these are written with no exponent.
_LEAST_PLAIN: Final = 1e-4
_LARGEST_PLAIN: Final = 1e9
_MOST_DIGITS: Final = 9  # They tell any f32 from its neighbours.
_SAFE_DIGITS: Final = 6  # If fewer give a normal f32 back, these are the same and then zeros.
_LARGEST_DENOMINATOR: Final = 10**18  # It is exact, both as an `i64` and as a double.
_MARGIN: Final = 2.0**-50


def digits(value: float, kind: Kind, suffix: str = "") -> str:
    """The fewest that give the number back, with a point or an exponent."""
    size, text = abs(value), StringWriter()
    if math.copysign(1.0, value) < 0.0:
        text.append(ord("-"))
    numerator, denominator = _as_decimal(size, kind)
    if not denominator:
        text.write(_with_exponent(size, kind))
    elif 0.0 < size < _LEAST_PLAIN:
        figures = str(numerator)
        text.write(f"{figures[0]}.{figures[1:]}" if numerator > 9 else figures)
        text.write("e-" + str(len(str(denominator)) - len(figures)).zfill(2))
    else:
        _write_decimal(text, numerator, denominator)
    text.write(suffix)
    return text.getvalue()


def _as_decimal(value: float, kind: Kind) -> tuple[i64, i64]:
    """A fraction over the least power of ten that will do, or else zeros.

    This arithmetic takes a tenth of the time that `format` and `float` do.
    """
    if value < _LARGEST_PLAIN:
        step = max(value * kind.epsilon, kind.tiniest)
        denominator: i64 = 1
        scale = 1.0
        while denominator < _LARGEST_DENOMINATOR:
            denominator *= 10
            scale *= 10.0
            numerator = i64(value * scale + 0.5)
            is_near = abs(float(numerator) - value * scale) <= step * scale
            if is_near and _gives_back(float(numerator) / scale, value, kind):
                return numerator, denominator
    return 0, 0


def _write_decimal(text: StringWriter, numerator: i64, denominator: i64) -> None:
    place = denominator
    while place <= numerator // 10:
        place *= 10
    while place:
        digit = numerator // place
        text.append(i32(ord("0") + digit))
        if place == denominator:
            text.append(ord("."))
        numerator -= digit * place
        place //= 10


def _with_exponent(value: float, kind: Kind) -> str:
    least_digits = _SAFE_DIGITS if value >= _LARGEST_PLAIN else 1
    for places in range(least_digits - 1, _MOST_DIGITS):
        significand, _, exponent = format(value, f".{places}e").partition("e")
        text = f"{significand.rstrip('0').rstrip('.')}e{exponent}"
        if _gives_back(float(text), value, kind):
            return text
    return repr(value)  # Anything shorter rounds up, past the largest number.


def _gives_back(short: float, value: float, kind: Kind) -> bool:
    """Some compilers round by way of a double and some do not, so stay clear of a tie."""
    low, high = short * (1.0 - _MARGIN), short * (1.0 + _MARGIN)
    if short > kind.largest:
        return False
    return fit(low, kind) == value and fit(high, kind) == value
