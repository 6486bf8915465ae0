"""Finds the atomic loads and stores that no barrier orders against another invocation's write.

That alone is no fault, so these are only suspects. `schedules.py` tries them.
"""

from __future__ import annotations

import numpy as np

from tint_py.ir import nodes as ir
from tint_py.simulator.grid import Grid
from tint_py.simulator.idioms import is_atomic, is_update
from tint_py.simulator.races import MOST_WAITING_CELLS, MOST_WAITING_TOUCHES, Clash, Detector, Touch
from tint_py.simulator.survey import Usage, is_write
from tint_py.simulator.values import Numbers

_LOAD, _STORE, _UPDATE = range(3)
# Loads may come in any order, and so may updates.
_RIVALS = {_LOAD: [_STORE, _UPDATE], _STORE: [_LOAD, _STORE, _UPDATE], _UPDATE: [_LOAD, _STORE]}


def _kind(call: ir.Instruction) -> int:
    return _UPDATE if is_update(call) else _STORE if is_write(call) else _LOAD


def order_may_matter(usage: Usage) -> bool:
    kinds = {_kind(access) for access in usage.accesses if is_atomic(access)}
    return any(kinds.intersection(_RIVALS[kind]) for kind in kinds)


class OrderDetector(Detector):
    """It keeps a crowd for each kind of access. Accesses wait to join until a rival comes."""

    def __init__(self, usage: Usage, cells: int, grid: Grid) -> None:
        super().__init__(usage, cells, grid)
        self.suspects: dict[tuple[frozenset[ir.Instruction], bool], Clash] = {}

    def _allocate(self) -> None:
        self.crowds = [np.zeros((2, self.cells), self.dtype) for _ in _RIVALS]

    def _forget(self) -> None:
        self.kinds_seen: set[int] = set()
        self.waiting: list[list[tuple[Numbers, Numbers]]] = [[] for _ in _RIVALS]

    def access(self, touch: Touch) -> None:
        kind = _kind(touch.instruction)
        if kind == _STORE:  # Once these stores have joined the crowd, they may hide earlier ones.
            self._compare(touch, _STORE)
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
