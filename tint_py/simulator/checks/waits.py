"""Finds the loops that wait for an invocation which a device need never run.

    atomicAdd(&arrived, 1);
    while atomicLoad(&arrived) < workgroups {}

WGSL promises a workgroup nothing of the later ones, which a device may start only once it has
ended. In lockstep they are all there, so this loop ends. But it is seen to read what a later
workgroup wrote, and so `schedules.py` runs its workgroup again, alone.
"""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.atomic_patterns import run_by
from tint_py.simulator.checks.races import Detector, Touch
from tint_py.simulator.checks.work_limit import Halt
from tint_py.simulator.executing.grid import Grid
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.survey import Usage, is_write
from tint_py.simulator.values import Data, leaves

_PATIENCE = 64  # Iterations in which nothing has changed.


class Stall(Halt):
    """A loop waits for an invocation that cannot run until the loop ends."""


class _Repeats:
    """Counts the iterations for which some instructions have given the same values."""

    def __init__(self, watched: list[Value]) -> None:
        self.watched = watched
        self.found: list[bytes] = []
        self.count = 0

    def is_stuck(self, held: dict[Value, Data], lanes: Lanes) -> bool:
        results = [held[each] for each in self.watched if held.get(each) is not None]
        found = [lanes.pick(leaf).tobytes() for result in results for leaf in leaves(result)]
        self.count = self.count + 1 if found and found == self.found else 0
        self.found = found
        return self.count > _PATIENCE


class Wait:
    """Watches one run of a loop whose end depends on what atomic functions find."""

    def __init__(self, loop: ir.Loop, awaited: list[Value]) -> None:
        self.loop = loop
        self.awaited = _Repeats(awaited)
        self.everything: _Repeats | None = None

    def has_stalled(self, held: dict[Value, Data], lanes: Lanes) -> bool:
        return lanes.count > 0 and self.awaited.is_stuck(held, lanes)

    def is_endless(self, held: dict[Value, Data], lanes: Lanes) -> bool:
        """A loop that counts its tries may yet give up. One in which nothing changes cannot."""
        self.everything = self.everything or _Repeats([*run_by(self.loop)])
        return self.everything.is_stuck(held, lanes)


class WaitDetector(Detector):
    """Adds to `waiters` each workgroup whose loop reads an atomic that a later one has written."""

    def __init__(
        self, usage: Usage, cells: int, grid: Grid, awaited: Collection[Value], waiters: set[int]
    ) -> None:
        super().__init__(usage, cells, grid)
        self.awaited = awaited
        self.waiters = waiters

    def _allocate(self) -> None:
        self.last_writers = np.zeros(self.cells, self.dtype)

    def _forget(self) -> None:
        pass  # No barrier lies between workgroups.

    def access(self, touch: Touch) -> None:
        cells, groups = touch.cells[0], touch.lanes.pick(self.clock) >> self.group_shift
        if touch.instruction in self.awaited:
            self.waiters.update(np.unique(groups[self.last_writers[cells] > groups]).tolist())
        if is_write(touch.instruction):
            np.maximum.at(self.last_writers, cells, groups)
