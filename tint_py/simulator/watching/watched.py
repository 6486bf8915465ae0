"""The interpreter of a run that has watchers."""

from __future__ import annotations

from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.ir.native import MatrixAccess
from tint_py.simulator.executing.interpreter import Interpreter, Steps
from tint_py.simulator.executing.lanes import LaneBatch, Lanes
from tint_py.simulator.executing.state import RunState
from tint_py.simulator.executing.survey import variable_of
from tint_py.simulator.resources.memory import Address, Reach, SharedMemory
from tint_py.simulator.values import Data
from tint_py.simulator.watching.hooks import Hook


def interpreter_for(
    state: RunState, batch: LaneBatch, function: ir.Function, arguments: list[Data]
) -> Interpreter:
    kind = Interpreter if state.hooks is None else _WatchedInterpreter
    return kind(state, batch, function, arguments)


class _WatchedInterpreter(Interpreter):
    """Its methods run very often, so they name the class that `super` would be slow to find."""

    def __init__(
        self, state: RunState, batch: LaneBatch, function: ir.Function, arguments: list[Data]
    ) -> None:
        super().__init__(state, batch, function, arguments)
        assert state.hooks is not None
        self.hooks = state.hooks
        self.hooked = {*self.hooks.before, *self.hooks.after}
        self.plans: dict[int, tuple[list[Hook], bool]] = {}  # By the `id` of a block.
        for hook in self.hooks.started:
            hook(self)

    def _block(self, block: ir.Block, lanes: Lanes) -> Steps:
        if (plan := self.plans.get(key := id(block))) is None:
            plan = self.hooks.entered.get(key, []), not self.hooked.isdisjoint(block)
            self.plans[key] = plan
        at_start, has_more = plan
        self.active = lanes
        for hook in at_start:
            hook(self)
        steps = Interpreter._block(self, block, lanes)
        return self._with_hooks(steps) if has_more else steps

    def _with_hooks(self, steps: Steps) -> Steps:
        before, after = self.hooks.before, self.hooks.after
        for instruction in steps:
            if instruction in before:
                for hook in before[instruction]:
                    hook(self, instruction)
            yield instruction
            if instruction in after:
                for hook in after[instruction]:
                    hook(self, instruction)

    def _condition(self, value: Value, at: ir.Instruction) -> Data:
        if at in self.hooks.decided:
            for hook in self.hooks.decided[at]:
                hook(self, at, self.values[value])
        return Interpreter._condition(self, value, at)

    def address(self, access: ir.Access) -> Address:
        address = Interpreter.address(self, access)
        for hook in self.hooks.addressed.get(access, ()):
            hook(self, access, address)
        if access in self.hooks.touched and not isinstance(access, MatrixAccess):
            held, lanes = self.memories[variable_of(access.place)], self.acting
            if lanes.count:
                self.touch(access, held, lanes, held.scalars_at(address, access.place.type, lanes))
        return address

    def touch(
        self, access: ir.Access, held: SharedMemory, lanes: Lanes, reaches: list[Reach]
    ) -> None:
        for hook in self.hooks.touched.get(access, ()):
            hook(self, access, held, lanes, reaches)
