"""Finds the atomic loads and stores that no barrier orders against another invocation's write.

That alone is no fault, so these are only suspects. `schedules.py` tries them.
"""

from __future__ import annotations

import numpy as np

from tint_py.ir import nodes as ir
from tint_py.simulator.checks.atomic_patterns import LOAD, STORE, SWAP, UPDATE
from tint_py.simulator.checks.races import (
    MOST_WAITING_CELLS,
    MOST_WAITING_TOUCHES,
    Clash,
    Detector,
    Touch,
)
from tint_py.simulator.executing.grid import Grid
from tint_py.simulator.executing.survey import Usage
from tint_py.simulator.values import Numbers

# Loads may come in any order, and so may updates, and so may swaps.
_RIVALS = {
    LOAD: [SWAP, STORE, UPDATE],
    SWAP: [LOAD, STORE, UPDATE],
    STORE: [LOAD, SWAP, STORE, UPDATE],
    UPDATE: [LOAD, SWAP, STORE],
}


def order_may_matter(usage: Usage, roles: dict[ir.Instruction, int]) -> bool:
    kinds = {roles[access] for access in usage.accesses if access in roles}
    return any(kinds.intersection(_RIVALS[kind]) for kind in kinds)


class OrderDetector(Detector):
    """It keeps a crowd for each kind of access. Accesses wait to join until a rival comes."""

    def __init__(
        self, usage: Usage, cells: int, grid: Grid, roles: dict[ir.Instruction, int]
    ) -> None:
        super().__init__(usage, cells, grid)
        self.roles = roles
        self.suspects: dict[tuple[frozenset[ir.Instruction], bool], Clash] = {}

    def _allocate(self) -> None:
        self.crowds = [np.zeros((2, self.cells), self.dtype) for _ in _RIVALS]

    def _forget(self) -> None:
        self.kinds_seen: set[int] = set()
        self.waiting: list[list[tuple[Numbers, Numbers]]] = [[] for _ in _RIVALS]

    def access(self, touch: Touch) -> None:
        kind = self.roles[touch.instruction]
        if kind == STORE:  # Once these stores have joined the crowd, they may hide earlier ones.
            self._compare(touch, STORE)
        waiting = self.waiting[kind]
        waiting.append((touch.cells[0], self._stamps(touch, self.clock)))
        self.kinds_seen.add(kind)
        if len(waiting) > min(MOST_WAITING_TOUCHES, MOST_WAITING_CELLS // len(self.clock)):
            self._record(kind)
        for rival in _RIVALS[kind]:
            self._compare(touch, rival)

    def _record(self, kind: int) -> None:
        for cells, stamps in self.waiting[kind]:
            self._add_to(self.crowds[kind], cells, stamps)
        self.waiting[kind].clear()

    def _compare(self, touch: Touch, rival: int) -> None:
        if rival not in self.kinds_seen:
            return
        self._record(rival)
        for record, inversion in zip(self.crowds[rival], (0, self.inversion), strict=True):
            for clash in self._clashes(touch, record, inversion):
                pair = frozenset([clash.earlier.instruction, touch.instruction])
                self.suspects.setdefault((pair, clash.is_across_groups), clash)
