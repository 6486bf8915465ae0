"""The invocations of a dispatch, and the chunks in which they run."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.builtin_values import BuiltinValue
from tint_py.core.typesystem.types import round_up
from tint_py.simulator.executing.lanes import LaneBatch
from tint_py.simulator.values import Numbers, spell, stack

Triple = tuple[int, int, int]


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


class Chunk(LaneBatch):
    """Consecutive workgroups that run together, or the same whole subgroups of each of them."""

    def __init__(self, grid: Grid, groups: range, members: range | None = None) -> None:
        self.grid = grid
        self.groups = groups
        self.members = members or range(grid.group_size)  # Local invocation indices.
        super().__init__(len(groups) * len(self.members), grid.subgroup_size)
        self.is_one_workgroup = self.width == grid.group_size and len(groups) == 1

    @cached_property
    def local(self) -> Numbers:
        """Each lane's local invocation index."""
        members = np.arange(self.members.start, self.members.stop, dtype=np.uint32)
        return np.tile(members, len(self.groups))

    @cached_property
    def group(self) -> Numbers:
        """Each lane's workgroup index."""
        groups = np.arange(self.groups.start, self.groups.stop, dtype=np.uint32)
        return groups.repeat(len(self.members)) if len(groups) > 1 else groups

    def name(self, lane: int) -> str:
        group, member = divmod(lane, len(self.members))
        return self.grid.name(self.groups[group] * self.grid.group_size + self.members[member])

    @cached_property
    def identities(self) -> Numbers:
        return stack(self.grid.global_id(self.group, self.local))

    def slots(self) -> Numbers:
        """The last subgroup of each workgroup may be short of invocations."""
        group, member = np.divmod(np.arange(self.width), len(self.members))
        return np.asarray(group * round_up(self.subgroup_size, len(self.members)) + member)

    def builtin_value(self, value: BuiltinValue | None) -> Numbers:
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
