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
from tint_py.core.evaluation.constants import Int, Value, int_value
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import VOID, Atomic, Struct
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.survey import Survey, instructions_in, is_write, variable_of

# What an atomic function does, in the order of how likely it is to be the one at fault.
LOAD, SWAP, STORE, UPDATE = range(4)
# Whatever the order of these, the same value is reached in the end.
_SETTLING = (fn.ATOMIC_MIN, fn.ATOMIC_MAX, fn.ATOMIC_OR, fn.ATOMIC_AND)


def is_atomic(instruction: Value) -> bool:
    return isinstance(instruction, ir.PointerCall) and isinstance(instruction.place.type, Atomic)


def _role(call: ir.Instruction, is_used: bool) -> int:
    """By what it does, and not by its name: `atomicOr(&a, 0)` is a load."""
    assert isinstance(call, ir.PointerCall)
    function, operand = call.function, call.arguments[0] if call.arguments else None
    if not is_write(call):
        return LOAD
    replaces = function is fn.ATOMIC_STORE or function is fn.ATOMIC_EXCHANGE
    if isinstance(operand, Int):
        kind, number = operand.type.kind, operand.value
        idle = {fn.ATOMIC_MAX: kind.least, fn.ATOMIC_MIN: kind.greatest}
        idle |= {fn.ATOMIC_AND: -1 if kind.is_signed else kind.mask}
        idle |= dict.fromkeys([fn.ATOMIC_ADD, fn.ATOMIC_SUB, fn.ATOMIC_OR, fn.ATOMIC_XOR], 0)
        if is_used and idle.get(function) == number:
            return LOAD
        replaces |= function is fn.ATOMIC_AND and number == 0
    return UPDATE if not replaces else SWAP if is_used else STORE


def field_of(access: object) -> tuple[object, ...]:
    """The variable and the members that an access goes through, whatever its other indices."""
    assert isinstance(access, ir.Access)
    path: list[object] = [variable_of(access.place)]
    type = access.place.root.type
    for index in access.place.indices:
        member = int_value(index) if isinstance(type, Struct) else -1
        path.append(member)
        type = types.component_type(type, member)
    return tuple(path)


def _single_tries(
    shader: ir.Shader, atomics: list[ir.Instruction], survey: Survey
) -> Iterator[ir.Instruction]:
    """The compare-exchanges that are not tried again, and so read what other updates have left."""
    tries = [call for call in atomics if _is_compare_exchange(call) and call in survey.used]
    if tries:
        everything = [it for each in shader.functions for it in instructions_in(each.body)]
        repeated = {it for loop in everything if isinstance(loop, ir.Loop) for it in run_by(loop)}
        updated = {
            field_of(c)
            for c in atomics
            if not _is_compare_exchange(c) and _role(c, False) == UPDATE
        }
        yield from (call for call in tries if call not in repeated and field_of(call) in updated)


def _is_compare_exchange(call: ir.Instruction) -> bool:
    return isinstance(call, ir.PointerCall) and call.function is fn.ATOMIC_COMPARE_EXCHANGE_WEAK


def stored_constant(call: ir.Instruction) -> int | None:
    """What a call leaves in its atomic, if that is always the same."""
    assert isinstance(call, ir.PointerCall)
    is_store = call.function is fn.ATOMIC_STORE or call.function is fn.ATOMIC_EXCHANGE
    return call.arguments[0].value if is_store and isinstance(call.arguments[0], Int) else None


class AtomicPatterns:
    def __init__(self, shader: ir.Shader, survey: Survey) -> None:
        self.atomics = [a for u in survey.usages.values() for a in u.accesses if is_atomic(a)]
        self.roles = roles = {call: _role(call, call in survey.used) for call in self.atomics}
        roles.update(dict.fromkeys(_single_tries(shader, self.atomics, survey), SWAP))
        updates = [call for call in self.atomics if roles[call] in (SWAP, UPDATE)]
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
        # A relaxation, which is run until it settles, gets further in some orders than in others.
        for call in updates:
            if isinstance(call, ir.PointerCall) and call.function in _SETTLING:
                loads = [c for c in self.guesses & self._behind([call]) if c is not call]
                self.takes_turns |= any(field_of(load) == field_of(call) for load in loads)
        for loop in self._loops:
            if within := [call for call in run_by(loop) if is_atomic(call)]:
                causes = self._behind([loop])
                if awaited := [call for call in within if call in causes and call in survey.used]:
                    self.awaited[loop] = [*awaited]
                    if any(roles[call] in (LOAD, SWAP) for call in awaited):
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


def run_by(loop: ir.Loop) -> Iterator[ir.Instruction]:
    blocks, called = [*loop.blocks], set()
    for block in blocks:
        for instruction in instructions_in(block):
            yield instruction
            if isinstance(instruction, ir.Call) and instruction.function not in called:
                called.add(instruction.function)
                blocks.append(instruction.function.body)
