"""WebGPU § "Blend State". Colours have the shape (4, lanes)."""

from __future__ import annotations

from typing import Any

import numpy as np

from tint_py.simulator.drawing.canvas import BlendComponent, BlendState
from tint_py.simulator.values import Data, Numbers

_PLAIN_FACTORS = ["src", "src-alpha", "dst", "dst-alpha", "constant", "src1", "src1-alpha"]
SATURATED = "src-alpha-saturated"
FACTORS = [
    *("zero", "one", SATURATED),
    *(prefix + factor for factor in _PLAIN_FACTORS for prefix in ("", "one-minus-")),
]
OPERATIONS: dict[str, Any] = {
    "add": np.add,
    "subtract": np.subtract,
    "reverse-subtract": lambda src, dst, result: np.subtract(dst, src, result),
    "min": np.fmin,
    "max": np.fmax,
}
_OVER = BlendComponent("one", "one-minus-src-alpha")
PRESETS = {
    "alpha": BlendState(BlendComponent("src-alpha", "one-minus-src-alpha"), _OVER),
    "premultiplied": BlendState(_OVER, _OVER),
    "additive": BlendState(BlendComponent("one", "one"), BlendComponent("one", "one")),
}
_COLOR, _ALPHA = slice(0, 3), slice(3, 4)


def blended(blend: BlendState, operands: dict[str, Numbers]) -> Numbers:
    """`operands` has "src", "dst" and "constant", and "src1" if a factor names it."""
    result = np.empty(operands["dst"].shape, np.float32)
    # One component for both serves all four channels at once, unless it treats alpha apart.
    is_one = blend.color == blend.alpha and SATURATED not in blend.color
    for component, part in zip(blend, [slice(4)] if is_one else [_COLOR, _ALPHA], strict=False):
        src = _scaled(operands["src"][part], component.src_factor, operands, part)
        dst = _scaled(operands["dst"][part], component.dst_factor, operands, part)
        OPERATIONS[component.operation](src, dst, result[part])
    return result


def _scaled(value: Numbers, factor: str, operands: dict[str, Numbers], part: slice) -> Data:
    if factor == "zero":
        return np.float32(0)  # Even of an infinity.
    if factor == "one" or (factor == SATURATED and part is _ALPHA):
        return value
    if factor == SATURATED:
        return value * np.minimum(operands["src"][_ALPHA], 1 - operands["dst"][_ALPHA])
    plain = factor.removeprefix("one-minus-")
    operand, _, alpha = plain.partition("-")
    scale = operands[operand][_ALPHA if alpha else part]
    return value * (scale if plain == factor else 1 - scale)
