"""WGSL § "Derivative Built-in Functions". Each four lanes are a quad, by rows from its top left."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from tint_py.core.builtins.function_table import Builtin
from tint_py.simulator.values import Data, Numbers

Difference = Callable[[Numbers, Numbers], Numbers]


def across(value: Numbers, is_coarse: bool, difference: Difference = np.subtract) -> Numbers:
    rows = _quads(value)[..., : 1 if is_coarse else 2, :]
    return _lanes(difference(rows[..., 1:], rows[..., :1]), value)


def down(value: Numbers, is_coarse: bool, difference: Difference = np.subtract) -> Numbers:
    columns = _quads(value)[..., : 1 if is_coarse else 2]
    return _lanes(difference(columns[..., 1:, :], columns[..., :1, :]), value)


def derivative(function: Builtin, value: Numbers, difference: Difference = np.subtract) -> Data:
    """A function that leaves the choice to the device is fine, not coarse."""
    is_coarse = function.name.endswith("Coarse")
    if function.name.startswith("fwidth"):
        x, y = (np.abs(along(value, is_coarse, difference)) for along in (across, down))
        return x + y if difference is np.subtract else difference(x, y)
    return (across if function.name.startswith("dpdx") else down)(value, is_coarse, difference)


def _quads(value: Numbers) -> Numbers:
    lanes = value if value.shape[-1] > 1 else value.repeat(4, -1)
    return lanes.reshape(*value.shape[:-1], -1, 2, 2)


def _lanes(differences: Numbers, value: Numbers) -> Numbers:
    quads = np.broadcast_to(differences, (*differences.shape[:-2], 2, 2))
    return quads.reshape(*value.shape[:-1], -1)[..., : value.shape[-1]]
