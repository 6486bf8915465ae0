"""Runs the instructions of one chunk of workgroups.

An instruction is computed for every lane, active or not, which is cheaper than picking them out.
Only what leaves a mark heeds the mask: stores, atomics, subgroup functions and the checks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.operators import is_division
from tint_py.core.diagnostics.problems import ERROR
from tint_py.core.evaluation.constants import Constant, Value, int_value
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Indexable, Struct
from tint_py.ir import nodes as ir
from tint_py.simulator import operators, sampling, values
from tint_py.simulator.functions import FUNCTIONS
from tint_py.simulator.host import to_host
from tint_py.simulator.lanes import NO_LANES, Chunk, Lanes
from tint_py.simulator.memory import Address, Index, LocalMemory, subscript
from tint_py.simulator.state import RunState
from tint_py.simulator.subgroups import Subgroups
from tint_py.simulator.survey import barrier_space, variable_of
from tint_py.simulator.values import Data, Numbers, in_lane

Steps = Iterator[ir.Instruction]


class EndlessLoop(Exception):
    """Stops the run. The finding has been made."""


class _Values(dict[Value, Data]):
    """The latest result of each instruction. WGSL has no recursion, so one table serves all."""

    def __missing__(self, constant: Value) -> Data:
        assert isinstance(constant, Constant)
        self[constant] = values.from_constant(constant)
        return self[constant]


class _Exit:
    """The lanes that have jumped to one point, and the value that each brought."""

    def __init__(self, name: str = "") -> None:
        self.name = name  # Of the function, if they return from one.
        self.lanes = NO_LANES
        self.value: Data = None

    def admit(self, lanes: Lanes, value: Data = None) -> None:
        if value is not None:
            self.value = values.blend(lanes.mask, value, self.value) if self.lanes.count else value
        self.lanes = self.lanes.join(lanes)


class Interpreter:
    def __init__(self, state: RunState, chunk: Chunk) -> None:
        self.state = state
        self.survey = state.survey
        self.findings = state.findings
        self.chunk = chunk
        self.active = chunk.everyone
        self.values: _Values = _Values()
        self.memories: dict[ir.Variable, Any] = dict(state.resources)
        for variable in self.survey.privates:
            assert variable.initializer is not None
            self.memories[variable] = LocalMemory(self.values[variable.initializer], self.active)
        # Where each kind of jump leads from here.
        self.breaks: _Exit = _Exit()
        self.continues: _Exit = _Exit()
        self.yields: _Exit = _Exit()
        self.returns: _Exit = _Exit()
        self.iterations = 0
        self.has_float_fault = False
        lane = state.traced - chunk.start
        self.traced = lane if 0 <= lane < chunk.width else None

    def run(self, function: ir.Function, arguments: list[Data]) -> Data:
        """A parameter that is a variable takes a `LocalMemory`."""
        outcome = _Exit(function.name)
        # A control instruction gives the steps within it, to go on this stack rather than on
        # Python's, which a long chain of calls would overflow.
        stack = [self._function(function, arguments, outcome)]
        with np.errstate(all="call", under="ignore", call=self._note_float_fault):
            while stack:
                for instruction in stack[-1]:
                    kind = type(instruction)
                    if kind in _CONTROLS:
                        stack.append(_CONTROLS[kind](self, instruction))
                        break
                    self.values[instruction] = _OPERATIONS[kind](self, instruction)
                    if self.has_float_fault:
                        self._check_finite(instruction)
                else:
                    stack.pop()
        return outcome.value

    def _note_float_fault(self, kind: str, flags: int) -> None:
        """The processor flags an overflow or a NaN for free, so results are searched only then."""
        self.has_float_fault = True

    def _check_finite(self, instruction: ir.Instruction) -> None:
        if isinstance(instruction, ir.Binary | ir.Convert | ir.BuiltinCall):
            operands = [self.values[operand] for operand in instruction.operands()]
            result = self.values[instruction]
            self.findings.check_finite(instruction, operands, result, self.active, self.chunk)
        self.has_float_fault = False

    def _traced_lane(self, instruction: ir.Instruction) -> int | None:
        """The lane to trace, if it takes part in this step and the step is one that was written."""
        lane = self.traced
        is_seen = lane is not None and self.active.mask[lane] and instruction in self.survey.spans
        return lane if is_seen else None

    def _trace(
        self, at: ir.Instruction, kind: str, name: str | Callable[[int], str], value: Value | None
    ) -> None:
        lane = self._traced_lane(at)
        if lane is not None:
            held = None if value is None else to_host(value.type, self.values[value], lane)
            self.state.record(at, kind, name if isinstance(name, str) else name(lane), held)

    # Control flow.

    def _block(self, block: ir.Block, lanes: Lanes) -> Steps:
        """Afterwards, `active` has the lanes that reached its end."""
        self.active = lanes
        for instruction in block:
            if not self.active.count:
                return
            yield instruction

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
        arguments = [
            self.memories[argument.root]
            if isinstance(argument, ir.Place)
            else self.values[argument]
            for argument in call.arguments
        ]
        outcome = _Exit(call.function.name)
        yield from self._function(call.function, arguments, outcome)
        self.values[call] = outcome.value

    def _if(self, branch: ir.If) -> Steps:
        before, outer, self.yields = self.active, self.yields, _Exit()
        merge = self.yields
        for block, lanes in zip(branch.blocks, before.split(self.values[branch.condition])):  # noqa: B905
            if lanes.count:
                yield from self._block(block, lanes)
                merge.admit(self.active)
        self.active = before if merge.lanes.count == before.count else merge.lanes
        self.values[branch], self.yields = merge.value, outer

    def _switch(self, switch: ir.Switch) -> Steps:
        selector, rest = self.values[switch.selector], self.active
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
        outer = self.breaks, self.continues
        self.breaks = _Exit()
        # Those of the loops within it count too, or nesting would multiply the limit.
        last_iteration = self.iterations + self.state.max_iterations
        while self.active.count:
            if self.iterations > last_iteration:
                raise self._endless(loop)
            self.iterations += 1
            self.continues = _Exit()
            yield from self._block(loop.blocks[0], self.active)
            yield from self._block(loop.blocks[1], self.active.join(self.continues.lanes))
        self.active = self.breaks.lanes
        self.breaks, self.continues = outer

    def _endless(self, loop: ir.Loop) -> EndlessLoop:
        who, limit = self.chunk.name(int(self.active.indices[0])), self.state.max_iterations
        message = f"this loop did not end within the limit of {limit} iterations, in {who}"
        self.findings.add("loop", loop, ERROR, message).help(
            "if it only needs longer, raise 'max_iterations' or '--max-iterations', "
            "which counts the iterations of inner loops too"
        )
        return EndlessLoop()

    def _leave(self, exit: _Exit, value: Value | None = None) -> None:
        exit.admit(self.active, None if value is None else self.values[value])
        self.active = NO_LANES

    def _break_if(self, jump: ir.BreakIf) -> None:
        leaving, self.active = self.active.split(self.values[jump.condition])
        self.breaks.admit(leaving)

    def _return(self, jump: ir.Return) -> None:
        self._trace(jump, "return", self.returns.name, jump.value)
        self._leave(self.returns, jump.value)

    # Values.

    def _let(self, let: ir.Let) -> Data:
        self._trace(let, "let", let.label, let.value)
        return self.values[let.value]

    def _binary(self, binary: ir.Binary) -> Data:
        right = self.values[binary.right]
        if is_division(binary.operator) and right.dtype.kind != "f":
            self.findings.check_divisor(binary, right, self.active, self.chunk)
        return operators.BINARY[binary.operator](self.values[binary.left], right)

    def _extract(self, extract: ir.Extract) -> Data:
        composite, type = self.values[extract.composite], extract.composite.type
        if isinstance(type, Struct):
            return composite[int_value(extract.index)]
        assert isinstance(type, Indexable)
        index, _ = self._clamp(extract, extract.index, type.count, lambda _: type.name)
        if isinstance(index, int):
            return values.each_leaf(lambda leaf: leaf[index], composite)
        return subscript(composite, [index])

    def _shuffle(self, shuffle: ir.Shuffle) -> Data:
        rows = [*self.values[shuffle.first], *self.values[shuffle.second]]
        return values.stack([rows[index] for index in shuffle.indices])

    @cached_property
    def _subgroups(self) -> Subgroups:
        return Subgroups(self.chunk)

    def _builtin(self, call: ir.BuiltinCall) -> Data:
        function, arguments = call.function, [self.values[a] for a in call.arguments]
        if function.traits & traits.BARRIER:
            return self._barrier(call)
        if function.traits & traits.SUBGROUP:
            return self._subgroups.call(function, arguments, self.active)
        if function is fn.BITCAST:
            return operators.bitcast(arguments[0], call.type)
        return FUNCTIONS[function](*arguments)

    # Memory.

    def _barrier(self, call: ir.Instruction) -> None:
        """In lockstep there is nothing to wait for."""
        space = barrier_space(call)
        for detector in self.state.detectors:
            if detector.space is space:
                detector.barrier(self.active)

    def _clamp(
        self, at: ir.Instruction, index: Value, length: Index, composite: Callable[[int], str]
    ) -> tuple[Index, Numbers | None]:
        """An index held within bounds, as our SPIR-V holds it, and the lanes where it was not."""
        given = self.values[index]
        if isinstance(length, int) and len(given) == 1 and 0 <= (only := given.item()) < length:
            return only, None
        unsigned = values.unsigned(given)
        if isinstance(length, int) and unsigned.max() < length:
            return unsigned, None
        is_outside = unsigned >= length
        lane = self.findings.first_stray(at, is_outside, self.active)
        if lane is not None:
            limit = f"'{composite(lane)}', whose length is {in_lane(length, lane)}"
            what = f"index {in_lane(given, lane)}"
            self.findings.out_of_bounds(at, what, limit, self.chunk.name(lane))
        clamped = np.minimum(unsigned, length - 1)
        return clamped.item() if len(clamped) == 1 else clamped, is_outside

    def _address(self, access: ir.Access) -> Address:
        root = access.place.root
        start = self.values[root.extent][0] if isinstance(root, ir.View) else None
        address, type = Address(root, [], start, self.active), root.type
        for operand in access.place.indices:
            if isinstance(type, Struct):
                member = int_value(operand)
                address.path.append((type, member))
                type = type.members[member].type
                continue
            assert isinstance(type, Indexable)
            length = type.count or self._array_length(root)
            index, is_outside = self._clamp(access, operand, length, address.element)
            if is_outside is not None and address.in_bounds.count:
                address = address._replace(in_bounds=address.in_bounds.split(is_outside)[1])
            address.path.append((type, index))
            type = type.element
        return address

    def _array_length(self, root: ir.Variable) -> Any:
        """WGSL § "Buffer Binding Determines Runtime-Sized Array Element Count"."""
        size = (
            self.values[root.extent][1] if isinstance(root, ir.View) else self.memories[root].size
        )
        offset, stride = types.runtime_array(root.type)
        return (size - offset) // stride

    def _load(self, load: ir.Access) -> Data:
        return self.memories[variable_of(load.place)].load(load, self._address(load))

    def _store(self, store: ir.Store) -> None:
        variable, value = variable_of(store.place), self.values[store.value]
        if store in self.survey.declarations:
            self.memories[variable] = LocalMemory(value, self.active)
            self._trace(store, "var", variable.name, store.value)
        else:
            address = self._address(store)
            self.memories[variable].store(store, address, value, self.active)
            self._trace(store, "store", address.element, store.value)

    def _pointer_call(self, call: ir.PointerCall) -> Data:
        function, memory = call.function, self.memories[variable_of(call.place)]
        if function is fn.BUFFER_LENGTH:
            return np.array([memory.size], np.uint32)
        if function is fn.ARRAY_LENGTH:
            return np.array(self._array_length(call.place.root), np.uint32, ndmin=1)
        if function is fn.WORKGROUP_UNIFORM_LOAD:
            self._barrier(call)  # It has one on each side, so the load itself cannot race.
        if not call.arguments:
            return self._load(call)
        address, operands = self._address(call), [self.values[a] for a in call.arguments]
        self._trace(call, function.name, address.element, call.arguments[-1])
        return memory.atomic(function, address, operands, self.active, call in self.survey.used)

    def _view_extent(self, view: ir.ViewExtent) -> Numbers:
        length, asked = (self.values[v].astype(np.int64) for v in (view.length, view.offset))
        offset, least = asked & -view.viewed.align, types.minimum_size(view.viewed)
        size = length - offset if view.size is None else self.values[view.size].astype(np.int64)
        is_outside = (offset + size > length) | (size < least)
        lane = self.findings.first_stray(view, is_outside, self.active)
        if lane is not None:
            extent = "" if view.size is None else f" of {in_lane(size, lane)} bytes"
            what = f"a '{view.viewed}'{extent} at byte {in_lane(offset, lane)}"
            limit = f"a buffer whose length is {in_lane(length, lane)}"
            self.findings.out_of_bounds(view, what, limit, self.chunk.name(lane))
        pair = [np.where(is_outside, 0, offset), np.where(is_outside, least, size)]
        return values.stack(pair).astype(np.uint32)

    def _texture_call(self, call: ir.TextureCall) -> Data:
        texture = self.memories[variable_of(call.arguments["texture"])]
        given = {
            r: self.values[v] for r, v in call.arguments.items() if not isinstance(v, ir.Place)
        }
        if "sampler" in call.arguments:
            sampler = self.memories[variable_of(call.arguments["sampler"])]
            return sampling.sample(call.function, texture, sampler, given)
        if call.function is fn.TEXTURE_STORE:
            at = [*np.atleast_2d(given["coords"]), *np.atleast_2d(given.get("array_index", ()))]
            at = at[: texture.dimensions + texture.type.is_arrayed]
            self._trace(call, "store", lambda n: texture.element(at, n), call.arguments["value"])
        return texture.call(call, given, self.active, self.chunk, self.findings)


_CONTROLS: dict[type, Callable[[Interpreter, Any], Steps]] = {
    ir.Call: Interpreter._call,
    ir.If: Interpreter._if,
    ir.Switch: Interpreter._switch,
    ir.Loop: Interpreter._loop,
}

_OPERATIONS: dict[type, Callable[[Interpreter, Any], Data]] = {
    ir.Break: lambda run, _: run._leave(run.breaks),
    ir.Continue: lambda run, _: run._leave(run.continues),
    ir.Yield: lambda run, it: run._leave(run.yields, it.value),
    ir.BreakIf: Interpreter._break_if,
    ir.Return: Interpreter._return,
    ir.Let: Interpreter._let,
    ir.Unary: lambda run, it: operators.UNARY[it.operator](run.values[it.operand]),
    ir.Binary: Interpreter._binary,
    ir.Convert: lambda run, it: operators.convert(run.values[it.value], it.value.type, it.type),
    ir.Construct: lambda run, it: values.construct(it.type, [run.values[c] for c in it.components]),
    ir.Extract: Interpreter._extract,
    ir.Shuffle: Interpreter._shuffle,
    ir.BuiltinCall: Interpreter._builtin,
    ir.Load: Interpreter._load,
    ir.Store: Interpreter._store,
    ir.PointerCall: Interpreter._pointer_call,
    ir.ViewExtent: Interpreter._view_extent,
    ir.TextureCall: Interpreter._texture_call,
}
