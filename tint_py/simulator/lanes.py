"""The invocations of a dispatch, the chunks in which they run, and which of them are active."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.builtin_values import BuiltinValue
from tint_py.simulator.values import Numbers, spell, stack

Triple = tuple[int, int, int]


class Lanes:
    """A set of a chunk's invocations."""

    def __init__(self, mask: Numbers, count: int) -> None:
        self.mask = mask
        self.count = count
        self.is_all = count == len(mask)

    @cached_property
    def indices(self) -> Numbers:
        return np.flatnonzero(self.mask)

    def split(self, condition: Numbers) -> tuple[Lanes, Lanes]:
        """Those for which a condition holds, and the rest."""
        if len(condition) == 1:
            count = self.count if condition[0] else 0
        else:
            mask = self.mask & condition
            count = int(np.count_nonzero(mask))
            if 0 < count < self.count:
                return Lanes(mask, count), Lanes(self.mask ^ mask, self.count - count)
        return (self, NO_LANES) if count else (NO_LANES, self)

    def join(self, others: Lanes) -> Lanes:
        """The union with a set that shares no lane with this one."""
        if self.count and others.count:
            return Lanes(self.mask | others.mask, self.count + others.count)
        return self if self.count else others

    def pick(self, numbers: Numbers) -> Numbers:
        """The array with a lane for each of this set, and no others."""
        if numbers.shape[-1] == self.count:
            return numbers
        if numbers.shape[-1] == 1:
            return numbers.repeat(self.count, -1)
        return numbers.take(self.indices, -1)

    def spread(self, picked: Numbers) -> Numbers:
        """The inverse of `pick`, for scalars."""
        if self.is_all:
            return picked
        numbers = np.zeros(len(self.mask), picked.dtype)
        numbers[self.indices] = picked
        return numbers

    def first(self, condition: Numbers) -> int | None:
        """The first of these lanes in which a condition holds of any component."""
        holds = self.mask & condition.reshape(-1, condition.shape[-1]).any(0)
        lane = int(holds.argmax())
        return lane if holds[lane] else None


NO_LANES = Lanes(np.zeros(1, np.bool_), 0)


def _coordinates(index: Any, extent: Triple) -> list[Any]:
    """The x, y and z of an index, or of an array of them."""
    width, height, _ = extent
    row = index // width
    plane = row // height
    return [index - row * width, row - plane * height, plane]


@dataclass(frozen=True)
class Grid:
    """The shape of a dispatch. Invocations are numbered by workgroup, then by local index."""

    workgroups: Triple
    workgroup_size: Triple
    subgroup_size: int

    @cached_property
    def group_count(self) -> int:
        return math.prod(self.workgroups)

    @cached_property
    def group_size(self) -> int:
        return math.prod(self.workgroup_size)

    @property
    def subgroup_count(self) -> int:
        return -(-self.group_size // self.subgroup_size)

    @property
    def extent(self) -> list[int]:
        return [a * b for a, b in zip(self.workgroups, self.workgroup_size, strict=True)]

    def global_id(self, group: Any, local: Any) -> list[Any]:
        groups = _coordinates(group, self.workgroups)
        locals = _coordinates(local, self.workgroup_size)
        return [groups[i] * self.workgroup_size[i] + locals[i] for i in range(3)]

    def number(self, global_id: Triple) -> int:
        group = local = 0
        for axis in (2, 1, 0):
            outer, inner = divmod(global_id[axis], self.workgroup_size[axis])
            group = group * self.workgroups[axis] + outer
            local = local * self.workgroup_size[axis] + inner
        return group * self.group_size + local

    def name(self, number: int) -> str:
        return "invocation " + spell(tuple(self.global_id(*divmod(number, self.group_size))))


@dataclass(frozen=True)
class CallGrid(Grid):
    """For a function run over arrays: each element of `shape` is a workgroup of one."""

    shape: tuple[int, ...]

    def name(self, number: int) -> str:
        index = np.unravel_index(number, self.shape)
        return f"the call for element {spell(index)}" if index else "the call"


class Chunk:
    """Consecutive workgroups that run together."""

    def __init__(self, grid: Grid, groups: range) -> None:
        self.grid = grid
        self.groups = groups
        self.start = groups.start * grid.group_size  # The number of the invocation in lane 0.
        self.width = len(groups) * grid.group_size
        self.everyone = Lanes(np.ones(self.width, np.bool_), self.width)

    @cached_property
    def local(self) -> Numbers:
        """Each lane's local invocation index."""
        return np.tile(np.arange(self.grid.group_size, dtype=np.uint32), len(self.groups))

    @cached_property
    def group(self) -> Numbers:
        """Each lane's workgroup index."""
        groups = np.arange(self.groups.start, self.groups.stop, dtype=np.uint32)
        return groups.repeat(self.grid.group_size) if len(groups) > 1 else groups

    def name(self, lane: int) -> str:
        return self.grid.name(self.start + lane)

    def builtin_value(self, value: BuiltinValue) -> Numbers:
        """WGSL § "Built-in Inputs and Outputs". A subgroup has consecutive local indices."""
        grid = self.grid
        match value:
            case builtin.LOCAL_INVOCATION_INDEX:
                return self.local
            case builtin.LOCAL_INVOCATION_ID:
                return stack(_coordinates(self.local, grid.workgroup_size))
            case builtin.WORKGROUP_INDEX:
                return self.group
            case builtin.WORKGROUP_ID:
                return stack(_coordinates(self.group, grid.workgroups))
            case builtin.GLOBAL_INVOCATION_ID:
                return stack(grid.global_id(self.group, self.local))
            case builtin.GLOBAL_INVOCATION_INDEX:
                x, y, z = grid.global_id(self.group, self.local)
                return np.asarray((z * grid.extent[1] + y) * grid.extent[0] + x, np.uint32)
            case builtin.NUM_WORKGROUPS:
                return np.array(grid.workgroups, np.uint32)[:, None]
            case builtin.SUBGROUP_SIZE:
                return np.array([grid.subgroup_size], np.uint32)
            case builtin.NUM_SUBGROUPS:
                return np.array([grid.subgroup_count], np.uint32)
            case builtin.SUBGROUP_ID:
                return self.local // grid.subgroup_size
        assert value is builtin.SUBGROUP_INVOCATION_ID
        return self.local % grid.subgroup_size
