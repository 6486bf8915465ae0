"""The digits of a float."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.evaluation.arithmetic import fit
from tint_py.core.typesystem.kinds import Kind

_LARGEST_PLAIN: Final = 1e9
_MARGIN: Final = 2.0**-50


def digits(value: float, kind: Kind) -> str:
    """The fewest that give the number back, with a point or an exponent."""
    if value.is_integer() and abs(value) < _LARGEST_PLAIN:
        return repr(value)
    for count in (4, 6, 7, 8):
        short = float(format(value, f".{count}g"))
        # Some compilers round by way of a double and some do not, so stay clear of a tie.
        low, high = short * (1.0 - _MARGIN), short * (1.0 + _MARGIN)
        if abs(high) <= kind.largest and fit(low, kind) == value and fit(high, kind) == value:
            return _spelled(short)
    short = float(format(value, ".9g"))
    return _spelled(short if abs(short) <= kind.largest else value)


def _spelled(value: float) -> str:
    text = repr(value)
    if abs(value) >= _LARGEST_PLAIN and "e" not in text:
        mantissa, _, exponent = format(value, ".8e").partition("e")
        return f"{mantissa.rstrip('0').rstrip('.')}e{exponent}"
    return text
