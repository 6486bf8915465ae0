"""WGSL § "Subgroup Built-in Functions" and § "Quad Operations".

A value is laid out with a row for each subgroup, so that each function is an operation along rows.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.simulator.lanes import Chunk, Lanes
from tint_py.simulator.values import Data, Numbers

_REDUCTIONS: dict[Builtin, np.ufunc] = {
    fn.SUBGROUP_ADD: np.add,
    fn.SUBGROUP_MUL: np.multiply,
    fn.SUBGROUP_MIN: np.fmin,
    fn.SUBGROUP_MAX: np.fmax,
    fn.SUBGROUP_AND: np.bitwise_and,
    fn.SUBGROUP_OR: np.bitwise_or,
    fn.SUBGROUP_XOR: np.bitwise_xor,
    fn.SUBGROUP_ALL: np.logical_and,
    fn.SUBGROUP_ANY: np.logical_or,
}
# Each with whether it leaves out the invocation's own value.
_SCANS: dict[Builtin, tuple[np.ufunc, bool]] = {
    fn.SUBGROUP_INCLUSIVE_ADD: (np.add, False),
    fn.SUBGROUP_INCLUSIVE_MUL: (np.multiply, False),
    fn.SUBGROUP_EXCLUSIVE_ADD: (np.add, True),
    fn.SUBGROUP_EXCLUSIVE_MUL: (np.multiply, True),
}
# The id to read from, given the invocation's own and the function's second argument.
_SHUFFLES: dict[Builtin, Callable[..., Numbers]] = {
    fn.SUBGROUP_BROADCAST: lambda own, id: id,
    fn.SUBGROUP_SHUFFLE: lambda own, id: id,
    fn.SUBGROUP_SHUFFLE_UP: lambda own, delta: own - delta,
    fn.SUBGROUP_SHUFFLE_DOWN: lambda own, delta: own + delta,
    fn.SUBGROUP_SHUFFLE_XOR: lambda own, mask: own ^ mask,
    fn.QUAD_BROADCAST: lambda own, id: own & ~3 | id,
    fn.QUAD_SWAP_X: lambda own: own ^ 1,
    fn.QUAD_SWAP_Y: lambda own: own ^ 2,
    fn.QUAD_SWAP_DIAGONAL: lambda own: own ^ 3,
}
_BALLOT_BYTES = 16


class Subgroups:
    """The subgroups of a chunk. The last of each workgroup may be short of invocations."""

    def __init__(self, chunk: Chunk) -> None:
        grid = chunk.grid
        self.size = grid.subgroup_size
        self.count = len(chunk.groups) * grid.subgroup_count
        group, local = np.divmod(np.arange(chunk.width), grid.group_size)
        self.row = group * grid.subgroup_count + local // self.size
        self.id = local % self.size
        self.slot = self.row * self.size + self.id

    def call(self, function: Builtin, arguments: list[Numbers], active: Lanes) -> Data:
        if function in (fn.SUBGROUP_ELECT, fn.SUBGROUP_BROADCAST_FIRST):
            first = self._rows(active.mask, active, False).argmax(-1)[self.row]
            return self._read(arguments[0], active, first) if arguments else self.id == first
        value, *others = arguments
        if function in _SHUFFLES:
            return self._read(value, active, _SHUFFLES[function](self.id, *others))
        if function in _REDUCTIONS:
            combine = _REDUCTIONS[function]
            rows = self._rows(value, active, _identity(combine, value.dtype))
            return combine.reduce(rows, -1, value.dtype).take(self.row, -1)
        if function in _SCANS:
            combine, is_exclusive = _SCANS[function]
            rows = self._rows(value, active, combine.identity)
            if is_exclusive:
                rows = np.insert(rows[..., :-1], 0, combine.identity, -1)
            return combine.accumulate(rows, -1, value.dtype)[..., self.row, self.id]
        assert function is fn.SUBGROUP_BALLOT
        votes = np.packbits(self._rows(value, active, False), -1, bitorder="little")
        words = np.pad(votes, [(0, 0), (0, _BALLOT_BYTES - votes.shape[1])]).view(np.uint32)
        return words.T.take(self.row, -1)

    def _rows(self, value: Numbers, active: Lanes, missing: Any) -> Numbers:
        """`missing` stands in for the invocations that are not active."""
        components = value.shape[:-1]
        slots = np.full((*components, self.count * self.size), missing, value.dtype)
        slots[..., active.pick(self.slot)] = active.pick(value)
        return slots.reshape(*components, self.count, self.size)

    def _read(self, value: Numbers, active: Lanes, id: Numbers) -> Numbers:
        """WGSL leaves the result open if `id` is no active invocation's. Ids wrap around."""
        return self._rows(value, active, 0)[..., self.row, id % self.size]


def _identity(combine: np.ufunc, dtype: np.dtype[Any]) -> Any:
    if combine.identity is not None:
        return np.array(combine.identity).astype(dtype)
    if dtype.kind == "f":
        return np.nan  # Which `fmin` and `fmax` pass over.
    return np.iinfo(dtype).max if combine is np.fmin else np.iinfo(dtype).min
