"""Runs a function for one batch of invocations, of any stage. Control flow is a mask of lanes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.diagnostics.problems import ERROR
from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.ir.native import MatrixAccess
from tint_py.simulator import values
from tint_py.simulator.builtins import matrices
from tint_py.simulator.checks.findings import WORK
from tint_py.simulator.checks.open_values import unmarked
from tint_py.simulator.checks.waits import Stall, Wait
from tint_py.simulator.checks.work_limit import ITERATION_PRICE, Halt, Meter, Pace
from tint_py.simulator.executing.binding_arrays import by_element
from tint_py.simulator.executing.lanes import NO_LANES, LaneBatch, Lanes
from tint_py.simulator.executing.operations import OPERATIONS, Machine
from tint_py.simulator.executing.state import RunState
from tint_py.simulator.executing.survey import barrier_space, name_of
from tint_py.simulator.resources.memory import LocalMemory
from tint_py.simulator.values import Data

Steps = Iterator[ir.Instruction]


class _Exit:
    """The lanes that have jumped to one point, and the value that each brought."""

    def __init__(self, name: str = "") -> None:
        self.name = name  # Of the function, if they return from one.
        self.lanes = NO_LANES
        self.value: Data = None
        self.marks: Data = None

    def admit(self, lanes: Lanes, value: Data = None, marks: Data = None) -> None:
        if value is not None and self.lanes.count:
            self.value = values.blend(lanes.mask, value, self.value)
            if marks is not None or self.marks is not None:
                new, old = (unmarked(value) if m is None else m for m in (marks, self.marks))
                self.marks = values.blend(lanes.mask, new, old)
        elif value is not None:
            self.value, self.marks = value, marks
        self.lanes = self.lanes.join(lanes)


class Interpreter(Machine):
    """A parameter that is a variable takes a `LocalMemory` among the `arguments`."""

    def __init__(
        self, state: RunState, batch: LaneBatch, function: ir.Function, arguments: list[Data]
    ) -> None:
        super().__init__(state, batch)
        # Where each kind of jump leads from here.
        self.breaks: _Exit = _Exit()
        self.continues: _Exit = _Exit()
        self.yields: _Exit = _Exit()
        self.returns: _Exit = _Exit()
        self.meter = Meter(state.checks.allowance)
        self.loops: list[tuple[ir.Loop, float]] = []  # Under way, each with the work at its start.
        self.has_float_fault = False
        self.function, self.arguments = function, arguments
        self.outcome = _Exit(function.name)
        # A control instruction gives the steps within it, to go on this stack rather than on
        # Python's, which a long chain of calls would overflow.
        self.stack = [self._function(function, arguments, self.outcome)]

    def run(self) -> Data:
        """Run to the end, and give the function's result."""
        self.resume(stops_at_barriers=False)
        for argument in self.arguments:
            if isinstance(argument, LocalMemory) and argument.marks is not None:
                at = name_of(self.function)
                self.open_values.require_marks(
                    argument.marks.value, at, "is given back", self.acting
                )
        return self.outcome.value

    def resume(self, stops_at_barriers: bool) -> None:
        """Run to the end, when `stack` is empty, or else to the next barrier."""
        stack, held, open_values = self.stack, self.values, self.open_values
        operations = _WITH_BINDING_ARRAYS if self.survey.has_binding_arrays else _OPERATIONS
        with np.errstate(all="call", under="ignore", call=self._note_float_fault):
            while stack:
                for instruction in stack[-1]:
                    kind = type(instruction)
                    if kind in _CONTROLS:
                        stack.append(_CONTROLS[kind](self, instruction))
                        break
                    if stops_at_barriers and barrier_space(instruction):
                        stack.append(self._pass_barrier(instruction))
                        return
                    held[instruction] = operations[kind](self, instruction)
                    if self.has_float_fault:
                        self.check_finite(instruction)
                        self.has_float_fault = False
                    if open_values.is_live:
                        open_values.follow(instruction, self.active)
                else:
                    stack.pop()

    def _pass_barrier(self, call: ir.Instruction) -> Steps:
        """`workgroupUniformLoad` loads once all have arrived, and then has another barrier."""
        if isinstance(call, ir.PointerCall):
            self.values[call] = self._load(call)
            yield ir.BuiltinCall(fn.WORKGROUP_BARRIER, call.type, ())

    def _note_float_fault(self, kind: str, flags: int) -> None:
        """The processor flags an overflow or a NaN for free, so results are searched only then."""
        self.has_float_fault = True

    def _block(self, block: ir.Block, lanes: Lanes) -> Steps:
        """Afterwards, `active` has the lanes that reached its end."""
        self.active = lanes
        if block and lanes.count:
            fixed, per_lane = self.survey.prices[id(block)]
            self.meter.spent += fixed + per_lane * self.batch.width
            for instruction in block:
                yield instruction
                if not self.active.count:
                    return

    def _function(self, function: ir.Function, arguments: list[Data], outcome: _Exit) -> Steps:
        for parameter, argument in zip(function.parameters, arguments, strict=True):
            if isinstance(parameter, ir.Variable):
                self.memories[parameter] = argument
            else:
                self.values[parameter] = argument
        callers, outer, self.returns = self.active, self.returns, outcome
        yield from self._block(function.body, callers)
        self.active, self.returns = callers, outer

    def _call(self, call: ir.Call) -> Steps:
        if self.meter.spent > self.meter.limit:
            raise self._out_of_work(call)
        arguments = [
            self.memories[argument.root]
            if isinstance(argument, ir.Place)
            else self.values[argument]
            for argument in call.arguments
        ]
        if self.open_values.is_live:
            for parameter, argument in zip(call.function.parameters, call.arguments, strict=True):
                self.open_values.set(parameter, self.open_values.marks.get(argument))
        outcome = _Exit(call.function.name)
        yield from self._function(call.function, arguments, outcome)
        self._receive(call, outcome)

    def _receive(self, instruction: ir.Instruction, exit: _Exit) -> None:
        self.values[instruction] = exit.value
        if self.open_values.is_live:
            self.open_values.set(instruction, exit.marks)

    def _condition(self, value: Value, at: ir.Instruction) -> Data:
        if self.open_values.is_live:
            self.require(value, at, "decides a branch")
        return self.values[value]

    def _if(self, branch: ir.If) -> Steps:
        before = self.active
        sides = before.split(self._condition(branch.condition, branch))
        if not branch.blocks[0 if sides[0].count else 1] and not (
            sides[0].count and sides[1].count
        ):
            return  # As at the top of most loops, every lane takes an empty side.
        outer, self.yields = self.yields, _Exit()
        merge = self.yields
        for block, lanes in zip(branch.blocks, sides):  # noqa: B905
            if lanes.count:
                yield from self._block(block, lanes)
                merge.admit(self.active)
        self.active = before if merge.lanes.count == before.count else merge.lanes
        self.yields = outer
        if merge.value is not None:
            self._receive(branch, merge)

    def _switch(self, switch: ir.Switch) -> Steps:
        selector, rest = self._condition(switch.selector, switch), self.active
        outer, self.breaks = self.breaks, _Exit()
        for index, block in enumerate(switch.blocks):
            if index != switch.default and rest.count:
                cases = np.array(switch.cases[index], selector.dtype)[:, None]
                lanes, rest = rest.split((selector == cases).any(0))
                yield from self._block(block, lanes)
                self.breaks.admit(self.active)
        yield from self._block(switch.blocks[switch.default], rest)
        self.active, self.breaks = self.breaks.lanes.join(self.active), outer

    def _loop(self, loop: ir.Loop) -> Steps:
        outer, meter = (self.breaks, self.continues), self.meter
        self.breaks = _Exit()
        start, pace = (meter.spent, meter.limit), None
        next_look = meter.spent + meter.stride
        wait = Wait(loop, self.state.awaited[loop]) if loop in self.state.awaited else None
        self.loops.append((loop, meter.spent))
        while self.active.count:
            if meter.spent > next_look:
                pace, next_look = pace or Pace(loop, meter, *start), meter.spent + meter.stride
                pace.look(self.values, self.active)
                if meter.spent > meter.limit:
                    raise self._out_of_work(loop)
            self.continues = _Exit()
            meter.spent += ITERATION_PRICE
            yield from self._block(loop.blocks[0], self.active)
            yield from self._block(loop.blocks[1], self.active.join(self.continues.lanes))
            if wait is not None and wait.has_stalled(self.values, self.active):
                if not self.batch.is_one_workgroup or WORK in self.findings.ignored:
                    raise Stall
                if wait.is_endless(self.values, self.active):
                    raise self._endless_wait(loop)
            if self.helpers is not self.batch.helpers:
                self._release_discarded_quads()
        self.loops.pop()
        self.active = self.breaks.lanes
        self.breaks, self.continues = outer

    def _release_discarded_quads(self) -> None:
        """A device may end a quad that has only helpers left, so a loop may end by `discard`."""
        assert self.helpers is not None
        size = 1 if self.batch.helpers is None else 4
        is_over = self.helpers.reshape(-1, size).all(1).repeat(size)
        leaving, self.active = self.active.split(is_over)
        self.breaks.admit(leaving)

    def _endless_wait(self, loop: ir.Loop) -> Halt:
        who = self.batch.name(int(self.active.indices[0]))
        message = f"this loop waits for an invocation that may never run, in {who}"
        self.findings.add(WORK, loop, ERROR, message).help(
            "a device need not start a later workgroup until this one has ended, nor run the rest "
            "of this one meanwhile: use two dispatches, or a barrier"
        )
        return Halt()

    def _out_of_work(self, at: ir.Instruction) -> Halt:
        """The innermost loop that has had most of the allowance is to blame, if there is one."""
        allowance = self.meter.allowance
        long = [loop for loop, start in self.loops if self.meter.spent - start > allowance / 2]
        at = long[-1] if long else at
        what = "this loop did not end" if isinstance(at, ir.Loop) else "the calls did not end"
        message = f"{what} within the allowance of about {allowance:g} seconds' work"
        who = self.batch.name(int(self.active.indices[0]))
        self.findings.add(WORK, at, ERROR, f"{message}, in {who}").help(
            "if it only needs longer, raise 'max_work' or '--max-work'"
        )
        return Halt()

    def _leave(self, exit: _Exit, value: Value | None = None) -> None:
        if value is None:
            exit.admit(self.active)
        else:
            exit.admit(self.active, self.values[value], self.open_values.marks.get(value))
        self.active = NO_LANES

    def _break_if(self, jump: ir.BreakIf) -> None:
        leaving, self.active = self.active.split(self._condition(jump.condition, jump))
        self.breaks.admit(leaving)

    def _return(self, jump: ir.Return) -> None:
        self.trace(jump, "return", self.returns.name, jump.value)
        if self.returns is self.outcome and jump.value is not None:
            self.require(jump.value, jump, "is returned")
        self._leave(self.returns, jump.value)

    def _discard(self, discard: ir.Discard) -> None:
        self.trace_at(discard.position, "discard", "", None)
        self.helpers = self.active.mask | (False if self.helpers is None else self.helpers)


_CONTROLS: dict[type, Callable[[Interpreter, Any], Steps]] = {
    ir.Call: Interpreter._call,
    ir.If: Interpreter._if,
    ir.Switch: Interpreter._switch,
    ir.Loop: Interpreter._loop,
}

_OPERATIONS: dict[type, Callable[[Interpreter, Any], Data]] = {
    **OPERATIONS,
    **matrices.OPERATIONS,
    ir.Break: lambda run, _: run._leave(run.breaks),
    ir.Continue: lambda run, _: run._leave(run.continues),
    ir.Yield: lambda run, it: run._leave(run.yields, it.value),
    ir.BreakIf: Interpreter._break_if,
    ir.Return: Interpreter._return,
    ir.Discard: Interpreter._discard,
}


_WITH_BINDING_ARRAYS = _OPERATIONS | {
    kind: by_element(_OPERATIONS[kind])
    for kind in (ir.Load, ir.Store, ir.PointerCall, ir.TextureCall, MatrixAccess)
}
KNOWN_INSTRUCTIONS = {*_CONTROLS, *_OPERATIONS}
