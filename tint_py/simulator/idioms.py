"""Recognises the atomic loads that are meant to see another invocation at work.

    let old = atomicLoad(&sum);
    atomicCompareExchangeWeak(&sum, old, old * 2);

    while atomicLoad(&flags[tile - 1]) == 0 {}

The first is a guess, which an update of the same atomic then tests. The second is a wait. Both are
told by what depends on the load, through values, variables, calls and branches, at any time.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tint_py.core.builtins import function_names as fn
from tint_py.core.evaluation.constants import Value, int_value
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import VOID, Atomic, Struct
from tint_py.ir import nodes as ir
from tint_py.simulator.survey import Survey, instructions_in, is_write, variable_of


def is_atomic(instruction: Value) -> bool:
    return isinstance(instruction, ir.PointerCall) and isinstance(instruction.place.type, Atomic)


def is_update(call: ir.Instruction) -> bool:
    """Whether an atomic function both reads and writes."""
    assert isinstance(call, ir.PointerCall)
    return is_write(call) and call.function is not fn.ATOMIC_STORE


def field_of(access: ir.Instruction) -> tuple[object, ...]:
    """The variable and the members that an access goes through, whatever its other indices."""
    assert isinstance(access, ir.Access)
    path: list[object] = [variable_of(access.place)]
    type = access.place.root.type
    for index in access.place.indices:
        member = int_value(index) if isinstance(type, Struct) else -1
        path.append(member)
        type = types.component_type(type, member)
    return tuple(path)


class Idioms:
    def __init__(self, shader: ir.Shader, survey: Survey) -> None:
        self.atomics = [a for u in survey.usages.values() for a in u.accesses if is_atomic(a)]
        updates = [call for call in self.atomics if is_update(call)]
        # If so, results may rightly depend on whose turn came first, as an append's do.
        self.takes_turns = any(call in survey.used for call in updates)
        self.guesses: set[Value] = set()
        self.waits: set[Value] = set()  # The atomic functions within the loops that wait.
        self.awaited: dict[ir.Loop, list[Value]] = {}  # What the end of each of those depends on.
        if not any(call in survey.used for call in self.atomics):
            return
        self._causes: defaultdict[object, list[object]] = defaultdict(list)
        self._loops: list[ir.Loop] = []
        for function in shader.functions:
            self._walk(function.body, (function, "call"), function, None)
        for field in set(map(field_of, updates)):
            causes = self._behind(call for call in updates if field_of(call) == field)
            self.guesses.update(c for c in self.atomics if c in causes and field_of(c) == field)
        for loop in self._loops:
            if within := [call for call in _run_by(loop) if is_atomic(call)]:
                causes = self._behind([loop])
                if awaited := [call for call in within if call in causes and call in survey.used]:
                    self.awaited[loop] = [*awaited]
                    if not all(map(is_write, awaited)):
                        self.waits.update(within)

    def _walk(
        self, block: ir.Block, guard: object, function: ir.Function, loop: ir.Loop | None
    ) -> bool:
        """`guard` stands for whatever decides that the block runs. True if it may jump out."""
        causes, jumps = self._causes, False
        for it in block:
            causes[it].append(guard)
            for operand in it.operands():
                causes[it] += operand.indices if isinstance(operand, ir.Place) else [operand]
            if isinstance(it, ir.Store):
                causes[variable_of(it.place)].append(it)
            elif isinstance(it, ir.Access) and not is_atomic(it):
                causes[it].append(variable_of(it.place))
            elif isinstance(it, ir.Call):
                self._link(it, guard)
            elif isinstance(it, ir.Terminator) and not isinstance(it, ir.Yield):
                jumps = True
                causes[function].append(it)
                if not isinstance(it, ir.Continue):
                    causes[loop].append(it)
            elif isinstance(it, ir.Control):
                decision = (it, "decision")
                causes[decision] += [guard, *it.operands()]
                if isinstance(it, ir.Loop):
                    self._loops.append(it)
                inner = it if isinstance(it, ir.Loop) else loop
                has_jumps = [self._walk(each, decision, function, inner) for each in it.blocks]
                if it.type is not VOID:
                    causes[it] += [each[-1] for each in it.blocks]
                if isinstance(it, ir.If) and any(has_jumps):
                    guard, jumps = decision, True
        return jumps

    def _link(self, call: ir.Call, guard: object) -> None:
        self._causes[call].append(call.function)
        self._causes[call.function, "call"].append(guard)
        for parameter, argument in zip(call.function.parameters, call.arguments, strict=True):
            if isinstance(argument, ir.Place):
                self._causes[argument.root].append(parameter)
                argument = argument.root
            self._causes[parameter].append(argument)

    def _behind(self, effects: Iterable[object]) -> set[object]:
        found = list(effects)
        seen = set(found)
        for effect in found:
            causes = set(self._causes.get(effect, ())) - seen
            found += causes
            seen |= causes
        return seen


def _run_by(loop: ir.Loop) -> Iterator[ir.Instruction]:
    blocks, called = [*loop.blocks], set()
    for block in blocks:
        for instruction in instructions_in(block):
            yield instruction
            if isinstance(instruction, ir.Call) and instruction.function not in called:
                called.add(instruction.function)
                blocks.append(instruction.function.body)
