"""Finds reads of workgroup memory that nothing has written.

WGSL zeroes that memory, so such a read is valid, and is looked for only on request. But it is how
a dropped store shows. As with a read out of bounds, it is a finding only if its value matters.
"""

from __future__ import annotations

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.findings import UNWRITTEN
from tint_py.simulator.checks.open_values import Fault
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.operations import Machine
from tint_py.simulator.executing.survey import is_write
from tint_py.simulator.resources.memory import Address, Reach, SharedMemory
from tint_py.simulator.values import Numbers, any_component
from tint_py.simulator.watching.hooks import Hooks, Watcher

_HELP = "it is zero, as all workgroup memory starts: if that is meant, store the zero first"


class UnwrittenReads(Watcher):
    is_check = True

    def __init__(self, memories: list[SharedMemory]) -> None:
        self.is_written = {
            held: np.zeros(len(held.data) // held.unit, np.bool_) for held in memories
        }
        self.address: Address | None = None  # That of the access under way.

    def attach(self, hooks: Hooks) -> None:
        hooks.started.append(lambda _: self.clear())
        for held in self.is_written:
            for access in held.usage.accesses:
                hooks.addressed[access].append(self._locate)
                hooks.touched[access].append(self._touch)

    def clear(self) -> None:
        for is_written in self.is_written.values():
            is_written.fill(False)

    def _locate(self, machine: Machine, access: ir.Access, address: Address) -> None:
        self.address = address

    def _touch(
        self,
        machine: Machine,
        access: ir.Access,
        held: SharedMemory,
        lanes: Lanes,
        reaches: list[Reach],
    ) -> None:
        is_written = self.is_written[held]
        is_update = isinstance(access, ir.PointerCall) and access.function is not fn.ATOMIC_STORE
        if (is_update or not is_write(access)) and machine.findings.wants(UNWRITTEN, access):
            missing = [~is_written[starts // held.unit] for _, starts in reaches]
            if any(part.any() for part in missing):
                machine.add_fault(access, self._fault(access, lanes, missing))
        for size, starts in reaches if is_write(access) else []:
            for step in range(0, size, held.unit):
                is_written[(starts + step) // held.unit] = True

    def _fault(self, access: ir.Access, lanes: Lanes, missing: list[Numbers]) -> Fault:
        """The members of a structure are not told apart."""
        address = self.address
        assert address is not None
        is_componentwise = (
            len(missing) == 1 and isinstance(access, ir.Load) and access.type.width > 0
        )
        picked = missing[0] if is_componentwise else np.any([*map(any_component, missing)], 0)
        where = np.zeros((*picked.shape[:-1], len(lanes.mask)), np.bool_)
        where[..., lanes.indices] = picked

        def describe(lane: int, *indices: int) -> str:
            path = [(type, int(n)) for (type, _), n in zip(address.path, indices, strict=True)]
            return f"nothing has written '{address._replace(path=[*path]).element(lane)}'"

        facts = [np.atleast_1d(index) for _, index in address.path]
        return Fault(
            UNWRITTEN, "", where, describe, facts, _HELP, is_componentwise=is_componentwise
        )
