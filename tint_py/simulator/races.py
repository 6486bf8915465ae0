"""Finds data races from a record of accesses, since lockstep hides them from the results.

Two accesses race if different invocations make them, one writes, and no barrier lies between them.
No barrier lies between workgroups (WGSL § "Memory Model"). Atomics need no record: their type
keeps plain accesses away from them.

A variable is divided into cells, and an access leaves a stamp on each cell that it touches:

    | workgroup | barriers that it has passed | local index | instruction | is a write |

A cell's owner is the stamp of its last write or, until it has one, of its first read. Most cells
belong to one invocation and need no more. Of the reads by others, or after another barrier, a cell
keeps two: the greatest, and the greatest with the workgroup and local index inverted. If several
workgroups made them, those are from the last and the first. If one did, they are from its last and
first readers since the latest barrier. So if any of them races with a write, one of the two does.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tint_py.core.diagnostics.problems import ERROR, WARNING, Span
from tint_py.core.language import memory
from tint_py.ir import nodes as ir
from tint_py.simulator.findings import Findings
from tint_py.simulator.lanes import Chunk, Grid, Lanes
from tint_py.simulator.survey import BARRIERS, Usage, is_write
from tint_py.simulator.values import Numbers

# Reads wait to be recorded until a write needs them, as a barrier often makes them moot first.
# These bound the memory that they hold meanwhile.
_MOST_WAITING_READS = 128
_MOST_WAITING_CELLS = 1 << 21


class Touch(NamedTuple):
    """One instruction's access. `cells` has a column for each of `lanes`."""

    instruction: ir.Instruction
    lanes: Lanes
    cells: Numbers
    element: Callable[[int], str]  # Names what a lane accesses.


class RaceDetector:
    """Watches one variable."""

    def __init__(self, usage: Usage, cells: int, grid: Grid, findings: Findings) -> None:
        self.space = usage.variable.space
        self.cells = cells
        self.grid = grid
        self.findings = findings
        self.instructions = usage.accesses
        self.tags = {a: (n + 1) * 2 + is_write(a) for n, a in enumerate(usage.accesses)}
        self.reported: set[tuple[str, frozenset[Span]]] = set()

        # Where each field of a stamp starts. Most stamps fit in 32 bits, which halves the memory.
        group_bits = max(grid.group_count - 1, 1).bit_length()
        self.local_shift = len(usage.accesses).bit_length() + 1
        self.barrier_shift = self.local_shift + (grid.group_size - 1).bit_length()
        is_short = not usage.has_barrier and self.barrier_shift + group_bits <= 32
        self.dtype = np.dtype(np.uint32 if is_short else np.uint64)
        bits = 8 * self.dtype.itemsize
        self.group_shift = bits - group_bits
        self.local_mask = (1 << self.barrier_shift) - (1 << self.local_shift)
        self.inversion = (1 << bits) - (1 << self.group_shift) | self.local_mask

        self.clock = np.zeros(1, self.dtype)  # Each lane's stamp, less the instruction.
        self.waiting: list[tuple[Touch, Numbers]] = []  # Each with the clock of its time.
        self.waiting_cells = 0
        self.has_owners = self.has_readers = False  # Any that are worth a look.
        self._allocate()

    def _allocate(self) -> None:
        """The system gives these no memory until they are written."""
        self.owners = np.zeros(self.cells, self.dtype)
        self.readers = np.zeros((2, self.cells), self.dtype)

    def begin(self, chunk: Chunk) -> None:
        group, local = chunk.group.astype(self.dtype), chunk.local.astype(self.dtype)
        self.clock = group << self.group_shift | local << self.local_shift
        if self.space is memory.WORKGROUP:  # Each chunk has its own.
            self._allocate()
            self._forget()

    def barrier(self, lanes: Lanes) -> None:
        self.clock = self.clock + (lanes.mask.astype(self.dtype) << self.barrier_shift)
        if self.space is memory.WORKGROUP and lanes.is_all:
            self._forget()

    def _forget(self) -> None:
        """Nothing so far can race with what is to come, so there is no need to look."""
        self.has_owners = self.has_readers = False
        self.waiting, self.waiting_cells = [], 0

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
        if len(self.waiting) > _MOST_WAITING_READS or self.waiting_cells > _MOST_WAITING_CELLS:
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

    def _stamps(self, touch: Touch, clock: Numbers) -> Numbers:
        return touch.lanes.pick(clock) | self.tags[touch.instruction]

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
                cells, stamps = cells.take(others), stamps.take(others)
                np.maximum.at(self.readers[0], cells, stamps)
                np.maximum.at(self.readers[1], cells, stamps ^ self.inversion)
                self.has_readers = True
        self.waiting, self.waiting_cells = [], 0

    def _compare(self, touch: Touch, severity: str, record: Numbers, inversion: int = 0) -> None:
        earlier, stamps = record.take(touch.cells), self._stamps(touch, self.clock)
        difference = earlier ^ (stamps ^ inversion if inversion else stamps)
        difference *= earlier != 0 if is_write(touch.instruction) else earlier & 1
        if difference.max() < 1 << self.local_shift:
            return  # The common case: nobody, or the same invocation.
        is_other_group = difference >= 1 << self.group_shift
        is_unordered = difference < 1 << self.barrier_shift
        races = is_other_group | is_unordered & (difference & self.local_mask != 0)
        if races.any() and self.findings.wants(f"race {severity}", touch.instruction):
            rivals, columns = earlier[races] ^ inversion, races.nonzero()[1]
            _, firsts = np.unique(rivals % (1 << self.local_shift), return_index=True)
            for first in firsts:
                column = columns[first]
                if self._report(touch, severity, int(rivals[first]), int(stamps[column]), column):
                    break

    def _report(self, touch: Touch, severity: str, earlier: int, later: int, column: int) -> bool:
        """False if these two places have been reported already, in either order."""
        mine = touch.instruction
        theirs = self.instructions[earlier % (1 << self.local_shift) // 2 - 1]
        here, there = self.findings.spans[mine], self.findings.spans[theirs]
        pair = frozenset([here, there])
        if {(ERROR, pair), (severity, pair)} & self.reported:
            return False
        self.reported.add((severity, pair))
        element = touch.element(int(touch.lanes.indices[column]))
        this, that = self._deed(later, mine), self._deed(earlier, theirs)
        if severity == WARNING:
            message = f"possible data race on '{element}': {this} it, and {that} another component"
            help = "a write to one component may touch the whole vector: use an array of scalars"
        else:
            message = f"data race on '{element}': {this} it, and {that} it"
            help = self._remedy((earlier ^ later) >> self.group_shift != 0, here is there)
        problem = self.findings.add(f"race {severity}", mine, severity, message)
        problem.note(there, f"{that} it here").help(help)
        return True

    def _deed(self, stamp: int, instruction: ir.Instruction) -> str:
        group, local = stamp >> self.group_shift, (stamp & self.local_mask) >> self.local_shift
        who = self.grid.name(group * self.grid.group_size + local)
        return f"{who} {'writes' if is_write(instruction) else 'reads'}"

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
