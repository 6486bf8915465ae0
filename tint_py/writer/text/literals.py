"""The digits of a float."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.evaluation.arithmetic import fit
from tint_py.core.native import i64
from tint_py.core.typesystem.kinds import Kind

# Numbers between these are written with no exponent.
_LEAST_PLAIN: Final = 1e-4
_LARGEST_PLAIN: Final = 1e9
_MOST_DIGITS: Final = 9  # They tell any f32 from its neighbours.
_MOST_PLACES: Final = 13
_ZEROS: Final = ["0." + "0" * count for count in range(_MOST_PLACES)]
_MARGIN: Final = 2.0**-50


def digits(value: float, kind: Kind) -> str:
    """The fewest that give the number back, with a point or an exponent."""
    size = abs(value)
    if size == 0.0:
        return repr(value)
    text = _plain(size, kind) if _LEAST_PLAIN <= size < _LARGEST_PLAIN else ""
    text = text or _with_exponent(size, kind)
    return "-" + text if value < 0.0 else text


def _plain(value: float, kind: Kind) -> str:
    """By arithmetic, which takes a tenth of the time that `format` and `float` do."""
    scale = 1.0
    for places in range(i64(1), _MOST_PLACES + 1):
        scale *= 10.0
        whole = i64(value * scale + 0.5)
        if _gives_back(float(whole) / scale, value, kind):
            text = str(whole)
            point = len(text) - places
            if point > 0:
                return f"{text[:point]}.{text[point:]}"
            return _ZEROS[-point] + text
    return ""


def _with_exponent(value: float, kind: Kind) -> str:
    for places in range(_MOST_DIGITS):
        text = format(value, f".{places}e")
        if _gives_back(float(text), value, kind):
            return text
    return repr(value)  # Anything shorter rounds up, past the largest number.


def _gives_back(short: float, value: float, kind: Kind) -> bool:
    """Some compilers round by way of a double and some do not, so stay clear of a tie."""
    low, high = short * (1.0 - _MARGIN), short * (1.0 + _MARGIN)
    if short > kind.largest:
        return False
    return fit(low, kind) == value and fit(high, kind) == value
