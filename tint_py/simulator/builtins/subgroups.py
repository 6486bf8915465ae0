"""WGSL § "Subgroup Built-in Functions" and § "Quad Operations".

A value is laid out with a row for each subgroup, so that each function is an operation along rows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.simulator.checks.findings import UNDEFINED
from tint_py.simulator.checks.open_values import Fault
from tint_py.simulator.executing.lanes import LaneBatch, Lanes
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
_RELATIVE = (fn.SUBGROUP_SHUFFLE_UP, fn.SUBGROUP_SHUFFLE_DOWN)
_BALLOT_BYTES = 16


class Subgroups:
    """The subgroups of a batch."""

    def __init__(self, batch: LaneBatch) -> None:
        self.size = batch.subgroup_size
        self.slot = batch.slots()
        self.row, self.id = np.divmod(self.slot, self.size)
        self.count = int(self.row[-1]) + 1

    def call(self, function: Builtin, arguments: list[Numbers], active: Lanes) -> Data:
        if function is fn.SUBGROUP_ELECT:
            return self.elect(active)
        if function is fn.SUBGROUP_BROADCAST_FIRST:
            return self._read(arguments[0], active, self._first(active))
        value, *others = arguments
        if function in _SHUFFLES:
            # As in our SPIR-V, an id wraps around, but a distance that leaves the subgroup gives 0.
            source = _SHUFFLES[function](self.id, *others)
            found = self._read(value, active, source)
            if function in _RELATIVE:
                found = np.where(self._exists(source), found, np.zeros(1, found.dtype))
            return found
        if function in _REDUCTIONS:
            combine = _REDUCTIONS[function]
            rows = self._rows(value, active, _identity(combine, value.dtype))
            return combine.reduce(rows, -1, value.dtype).take(self.row, -1)
        if function in _SCANS:
            combine, is_exclusive = _SCANS[function]
            return self._scan(combine, is_exclusive, value, active, combine.identity)
        assert function is fn.SUBGROUP_BALLOT
        votes = np.packbits(self._rows(value, active, False), -1, bitorder="little")
        words = np.pad(votes, [(0, 0), (0, _BALLOT_BYTES - votes.shape[1])]).view(np.uint32)
        return words.T.take(self.row, -1)

    def elect(self, active: Lanes) -> Data:
        return self.id == self._first(active)

    def _first(self, active: Lanes) -> Data:
        return self._rows(active.mask, active, False).argmax(-1)[self.row]

    def faults(self, function: Builtin, arguments: list[Numbers], active: Lanes) -> Iterator[Fault]:
        """The reasons for which WGSL leaves some lanes' results open."""
        if function not in _SHUFFLES:
            return
        source = _SHUFFLES[function](self.id, *arguments[1:])
        exists = self._exists(source)
        reads = f"'{function}' reads lane"
        yield Fault(
            UNDEFINED,
            "missing",
            ~exists,
            lambda _, id: f"{reads} {id}, which a subgroup of {self.size} does not have",
            [source],
            "test the lane against '@builtin(subgroup_size)', or require one '@subgroup_size'",
        )
        is_inactive = exists & ~self._read(active.mask, active, source)
        yield Fault(
            UNDEFINED,
            "inactive",
            is_inactive,
            lambda _, id: f"{reads} {id}, which is not active",
            [source],
        )
        if function in (*_RELATIVE, fn.SUBGROUP_SHUFFLE_XOR) and len(arguments[1]) > 1:
            least, greatest = (
                self.call(extreme, arguments[1:], active)
                for extreme in (fn.SUBGROUP_MIN, fn.SUBGROUP_MAX)
            )
            yield Fault(
                UNDEFINED,
                "distance",
                least != greatest,
                lambda _, a, b: f"'{function}' is given both {a} and {b} within one subgroup",
                [least, greatest],
                "use 'subgroupShuffle', whose lane may differ",
            )

    def marks(
        self, function: Builtin, marks: Numbers, others: list[Numbers], active: Lanes
    ) -> Data:
        """Those of the result, given those of the first argument. See `open_values.py`."""
        if function in _SHUFFLES or function is fn.SUBGROUP_BROADCAST_FIRST:
            return self.call(function, [marks, *others], active)
        if function in _SCANS:
            return self._scan(np.maximum, _SCANS[function][1], marks, active, 0)
        return self._rows(marks, active, 0).max(-1).take(self.row, -1)

    def _scan(
        self, combine: np.ufunc, is_exclusive: bool, value: Numbers, active: Lanes, identity: Any
    ) -> Data:
        rows = self._rows(value, active, identity)
        if is_exclusive:
            rows = np.insert(rows[..., :-1], 0, identity, -1)
        return combine.accumulate(rows, -1, value.dtype)[..., self.row, self.id]

    def _exists(self, id: Numbers) -> Numbers:
        return (id >= 0) & (id < self.size)

    def _rows(self, value: Numbers, active: Lanes, missing: Any) -> Numbers:
        """`missing` stands in for the invocations that are not active."""
        components = value.shape[:-1]
        slots = np.full((*components, self.count * self.size), missing, value.dtype)
        slots[..., active.pick(self.slot)] = active.pick(value)
        return slots.reshape(*components, self.count, self.size)

    def _read(self, value: Numbers, active: Lanes, id: Numbers) -> Numbers:
        return self._rows(value, active, 0)[..., self.row, id % self.size]


def _identity(combine: np.ufunc, dtype: np.dtype[Any]) -> Any:
    if combine.identity is not None:
        return np.array(combine.identity).astype(dtype)
    if dtype.kind == "f":
        return np.nan  # Which `fmin` and `fmax` pass over.
    return np.iinfo(dtype).max if combine is np.fmin else np.iinfo(dtype).min
