"""Finds data races from a record of accesses, since lockstep hides them from the results.

Two accesses race if different invocations make them, one writes, and no barrier lies between them.
No barrier lies between workgroups (WGSL § "Memory Model"). Atomics never race: their type
keeps plain accesses away from them. `order.py` asks another question of them, with the same stamps.

A variable is divided into cells, and an access leaves a stamp on each cell that it touches:

    | workgroup | barriers that it has passed | local index | instruction | is a write |

A cell's owner is the stamp of its last write or, until it has one, of its first read. Most cells
belong to one invocation and need no more. Of the reads by others, or after another barrier, a cell
keeps two: the greatest, and the greatest with the workgroup and local index inverted. If several
workgroups made them, those are from the last and the first. If one did, they are from its last and
first readers since the latest barrier. So if any of them races with a write, one of the two does.

If the shader has a `subgroupBarrier`, the local index is parted in the same way, to the same end:

    | subgroup | subgroup barriers that it has passed | id within the subgroup |
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from tint_py.core.diagnostics.problems import ERROR, WARNING, Span
from tint_py.core.language import memory
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.atomics import TEXEL_UPDATES
from tint_py.simulator.checks.findings import RACE, Findings
from tint_py.simulator.executing.grid import Grid
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.survey import BARRIERS, Usage, is_write
from tint_py.simulator.values import Numbers

# Reads wait to be recorded until a write needs them, as a barrier often makes them moot first.
# These bound the memory that they hold meanwhile.
MOST_WAITING_TOUCHES = 128
MOST_WAITING_CELLS = 1 << 21


class Touch(NamedTuple):
    """One instruction's access. `cells` has a column for each of `lanes`."""

    instruction: ir.Instruction
    lanes: Lanes
    cells: Numbers
    element: Callable[[int], str]  # Names what a lane accesses.


class Deed(NamedTuple):
    """One invocation's access."""

    instruction: ir.Instruction
    group: int
    local: int
    who: str

    def __str__(self) -> str:
        return f"{self.who} {'writes' if is_write(self.instruction) else 'reads'}"


class Clash(NamedTuple):
    """Two accesses to one element, which nothing orders."""

    earlier: Deed
    later: Deed
    element: str
    is_across_groups: bool


class Detector(ABC):
    """Stamps the accesses to one variable."""

    def __init__(self, usage: Usage, cells: int, grid: Grid) -> None:
        self.space = usage.variable.space
        self.cells = cells
        self.grid = grid
        self.instructions = usage.accesses
        self.tags = {a: (n + 1) * 2 + is_write(a) for n, a in enumerate(usage.accesses)}

        # Where each field of a stamp starts. Most stamps fit in 32 bits, which halves the memory.
        group_bits = max(grid.group_count - 1, 1).bit_length()
        self.local_shift = len(usage.accesses).bit_length() + 1
        local_bits = (grid.group_size - 1).bit_length()
        spare_bits = 64 - group_bits - local_bits - self.local_shift
        self.id_bits, self.turn_bits = local_bits, 0
        if usage.has_subgroup_barrier:
            self.id_bits = min(local_bits, grid.subgroup_size.bit_length() - 1)
            self.turn_bits = spare_bits // 2
        self.turn_shift = self.local_shift + self.id_bits
        self.barrier_shift = self.local_shift + local_bits + self.turn_bits
        is_short = not usage.has_barrier and not self.turn_bits and spare_bits >= 32
        self.dtype = np.dtype(np.uint32 if is_short else np.uint64)
        bits = 8 * self.dtype.itemsize
        self.group_shift = bits - group_bits
        self.turn_mask = (1 << self.turn_bits) - 1 << self.turn_shift
        self.local_mask = (1 << self.barrier_shift) - (1 << self.local_shift) - self.turn_mask
        self.inversion = (1 << bits) - (1 << self.group_shift) | self.local_mask

        self.clock = np.zeros(1, self.dtype)  # Each lane's stamp, less the instruction.
        self._allocate()
        self._forget()

    @abstractmethod
    def _allocate(self) -> None:
        """Make an empty record. The system gives it no memory until it is written."""

    @abstractmethod
    def _forget(self) -> None:
        """Nothing so far can race with what is to come, so there is no need to look."""

    def begin(self, group: Numbers, local: Numbers) -> None:
        """Take up a batch, given the workgroup and the local index of each lane."""
        group, local = group.astype(self.dtype), local.astype(self.dtype)
        local += (local >> self.id_bits << self.id_bits) * ((1 << self.turn_bits) - 1)
        self.clock = group << self.group_shift | local << self.local_shift
        if self.space is memory.WORKGROUP:  # Each batch has its own.
            self._allocate()
            self._forget()

    def barrier(self, lanes: Lanes) -> None:
        self.clock = self.clock + (lanes.mask.astype(self.dtype) << self.barrier_shift)
        if self.space is memory.WORKGROUP and lanes.is_all:
            self._forget()

    def subgroup_barrier(self, lanes: Lanes) -> None:
        later = self.clock + (lanes.mask.astype(self.dtype) << self.turn_shift)
        self.clock = self.clock ^ (self.clock ^ later) & self.turn_mask

    def _stamps(self, touch: Touch, clock: Numbers) -> Numbers:
        return touch.lanes.pick(clock) | self.tags[touch.instruction]

    def _add_to(self, crowd: Numbers, cells: Numbers, stamps: Numbers) -> None:
        """A crowd has two rows: the greatest stamp of each cell, and the greatest when inverted."""
        np.maximum.at(crowd[0], cells, stamps)
        np.maximum.at(crowd[1], cells, stamps ^ self.inversion)

    def _clashes(
        self, touch: Touch, record: Numbers, inversion: int = 0, only_writes: bool = False
    ) -> Iterator[Clash]:
        """One for each instruction in a record that no barrier keeps apart from this access."""
        earlier, stamps = record.take(touch.cells), self._stamps(touch, self.clock)
        difference = earlier ^ (stamps ^ inversion if inversion else stamps)
        difference *= earlier & 1 if only_writes else earlier != 0
        if difference.max() < 1 << self.local_shift:
            return  # The common case: nobody, or the same invocation.
        is_other_group = difference >= 1 << self.group_shift
        is_unordered = difference < 1 << self.barrier_shift
        is_neighbour = is_unordered & (difference & self.local_mask != 0)
        if self.turn_bits:
            is_other_subgroup = difference >= 1 << self.turn_shift + self.turn_bits
            is_neighbour &= is_other_subgroup | (difference & self.turn_mask == 0)
        for is_across, clashes in ((True, is_other_group), (False, is_neighbour)):
            if not clashes.any():
                continue
            rivals, columns = earlier[clashes] ^ inversion, clashes.nonzero()[1]
            tags = rivals % (1 << self.local_shift)
            for tag in np.flatnonzero(np.bincount(tags.astype(np.intp))):
                first = int((tags == tag).argmax())
                later = self._deed(int(stamps[columns[first]]))
                element = touch.element(int(touch.lanes.indices[columns[first]]))
                yield Clash(self._deed(int(rivals[first])), later, element, is_across)

    def _deed(self, stamp: int) -> Deed:
        instruction = self.instructions[stamp % (1 << self.local_shift) // 2 - 1]
        group, parted = stamp >> self.group_shift, (stamp & self.local_mask) >> self.local_shift
        subgroup, id = divmod(parted, 1 << self.id_bits + self.turn_bits)
        local = subgroup << self.id_bits | id
        return Deed(instruction, group, local, self.grid.name(group * self.grid.group_size + local))


class RaceDetector(Detector):
    def __init__(self, usage: Usage, cells: int, grid: Grid, findings: Findings) -> None:
        super().__init__(usage, cells, grid)
        self.findings = findings
        self.reported: set[tuple[str, frozenset[Span]]] = set()

    def _allocate(self) -> None:
        self.owners = np.zeros(self.cells, self.dtype)
        self.readers = np.zeros((2, self.cells), self.dtype)

    def _forget(self) -> None:
        self.has_owners = self.has_readers = False  # Any that are worth a look.
        self.waiting: list[tuple[Touch, Numbers]] = []  # Each with the clock of its time.
        self.waiting_cells = 0

    def access(self, touch: Touch) -> None:
        self.check(touch, ERROR)
        if is_write(touch.instruction):
            stamps = self._stamps(touch, self.clock)
            self.owners[touch.cells] = stamps
            self.has_owners = True
            # Of those that wrote a cell just now, all but one find another's stamp there.
            self._compare(touch, ERROR, self.owners)
            return
        self.waiting.append((touch, self.clock))
        self.waiting_cells += touch.cells.size
        if len(self.waiting) > MOST_WAITING_TOUCHES or self.waiting_cells > MOST_WAITING_CELLS:
            self._record_reads()

    def check(self, touch: Touch, severity: str) -> None:
        """Report an earlier access that races with this one."""
        writes = is_write(touch.instruction)
        if writes:
            self._record_reads()
        if self.has_owners:
            self._compare(touch, severity, self.owners)
        if writes and self.has_readers:
            self._compare(touch, severity, self.readers[0])
            self._compare(touch, severity, self.readers[1], self.inversion)

    def _record_reads(self) -> None:
        for touch, clock in self.waiting:
            cells = touch.cells.ravel()
            stamps = np.tile(self._stamps(touch, clock), len(touch.cells))
            owners = self.owners.take(cells)
            if not owners.all():
                self.owners[cells] = np.where(owners, owners, stamps)
                self.has_owners = True
                owners = self.owners.take(cells)
            others = np.flatnonzero(owners ^ stamps >= 1 << self.local_shift)
            if len(others):
                self._add_to(self.readers, cells.take(others), stamps.take(others))
                self.has_readers = True
        self.waiting, self.waiting_cells = [], 0

    def _compare(self, touch: Touch, severity: str, record: Numbers, inversion: int = 0) -> None:
        if self.findings.wants(RACE, touch.instruction, severity):
            for clash in self._clashes(touch, record, inversion, not is_write(touch.instruction)):
                if self._report(clash, severity):
                    break

    def _report(self, clash: Clash, severity: str) -> bool:
        """False if it is no race, or if these two places have been reported already."""
        that, this, element, is_across_groups = clash
        here, there = (self.findings.spans[deed.instruction] for deed in (this, that))
        pair = frozenset([here, there])
        if _is_atomic(this) and _is_atomic(that):
            return False
        if {(ERROR, pair), (severity, pair)} & self.reported:
            return False
        self.reported.add((severity, pair))
        if severity == WARNING:
            message = f"possible data race on '{element}': {this} it, and {that} another component"
            help = "a write to one component may touch the whole vector: use an array of scalars"
        else:
            message = f"data race on '{element}': {this} it, and {that} it"
            help = self._remedy(is_across_groups, here is there)
        self.findings.add(RACE, here, severity, message).note(there, f"{that} it here").help(help)
        return True

    def _remedy(self, is_across_groups: bool, is_one_place: bool) -> str:
        barrier = f"'{BARRIERS[self.space]}()'"
        atomic = "make it an 'atomic' and use 'atomicAdd', 'atomicStore' or the like"
        if self.space is memory.HANDLE:
            atomic = "write to a second texture"
        if is_across_groups:
            return f"no barrier orders two workgroups: {atomic}, or use two dispatches"
        if is_one_place:
            return f"{atomic}, or have one invocation write it between calls of {barrier}"
        return f"put {barrier} between the two accesses"


def _is_atomic(deed: Deed) -> bool:
    """A texture, unlike a buffer, takes both atomic and plain accesses."""
    return (
        isinstance(deed.instruction, ir.TextureCall) and deed.instruction.function in TEXEL_UPDATES
    )
