"""Runs the instructions that are not control flow, for one batch.

An instruction is computed for every lane, active or not, which is cheaper than picking them out.
Only what leaves a mark heeds the mask: stores, atomics, subgroup functions and the checks.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.operators import is_division
from tint_py.core.diagnostics.problems import WARNING
from tint_py.core.evaluation.constants import Constant, Int, Value, int_value
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Indexable, Struct
from tint_py.ir import nodes as ir
from tint_py.simulator import values
from tint_py.simulator.builtins import derivatives, operators, sampling
from tint_py.simulator.builtins.functions import FUNCTIONS
from tint_py.simulator.builtins.subgroups import Subgroups
from tint_py.simulator.checks import open_floats
from tint_py.simulator.checks.findings import BOUNDS, DERIVATIVE, NAN, ZERO_DIVISION
from tint_py.simulator.checks.open_values import Fault, OpenValues
from tint_py.simulator.executing.lanes import LaneBatch, Lanes
from tint_py.simulator.executing.state import RunState
from tint_py.simulator.executing.survey import barrier_space, is_write, variable_of
from tint_py.simulator.resources.host import to_host
from tint_py.simulator.resources.memory import (
    Address,
    Index,
    LocalMemory,
    Reach,
    SharedMemory,
    subscript,
)
from tint_py.simulator.values import Data, Numbers

_SCRAMBLER = np.uint64(0x9E37_79B9_7F4A_7C15)  # Any large odd number.


class _Values(dict[Value, Data]):
    """The latest result of each instruction. WGSL has no recursion, so one table serves all."""

    def __missing__(self, constant: Value) -> Data:
        assert isinstance(constant, Constant)
        self[constant] = values.from_constant(constant)
        return self[constant]


class Machine:
    """The values and variables of a batch, and the lanes that are active."""

    def __init__(self, state: RunState, batch: LaneBatch) -> None:
        self.state = state
        self.survey = state.survey
        self.findings = state.findings
        self.batch = batch
        self.active = batch.everyone
        self.helpers = batch.helpers
        self.values: _Values = _Values()
        self.open_values = OpenValues(self.findings, batch, self.values)
        self.memories: dict[ir.Variable, Any] = dict(state.resources)
        for variable in self.survey.privates:
            assert variable.initializer is not None
            self.memories[variable] = LocalMemory(self.values[variable.initializer], self.active)

    @property
    def acting(self) -> Lanes:
        """The active lanes whose writes and faults count, as a helper invocation's do not."""
        return self.active if self.helpers is None else self.active.without(self.helpers)

    def require(self, value: Value, at: ir.Instruction, use: str) -> None:
        """Report the value if WGSL has left it open, since it matters here."""
        if value in self.open_values.marks:
            self.open_values.require(value, at, use, self.acting)

    def trace(
        self, at: ir.Instruction, kind: str, name: str | Callable[[int], str], value: Value | None
    ) -> None:
        """Record a step, if it is one that was written, for each traced lane that takes part."""
        if self.batch.traces and at in self.survey.spans:
            self.trace_at(self.survey.spans[at].start, kind, name, value)

    def trace_at(
        self, offset: int, kind: str, name: str | Callable[[int], str], value: Value | None
    ) -> None:
        for lane, trace in self.batch.traces.items():
            if self.active.count and self.active.mask[lane] and self.state.is_traced(offset):
                held = None if value is None else to_host(value.type, self.values[value], lane)
                what = name if isinstance(name, str) else name(lane)
                trace.append(self.state.step(offset, kind, what, held))

    def touch(
        self, access: ir.Access, held: SharedMemory, lanes: Lanes, reaches: list[Reach]
    ) -> None:
        """For watchers: these lanes are about to access these scalars."""

    def check_finite(self, it: ir.Instruction) -> None:
        is_arithmetic = isinstance(it, ir.Binary | ir.Convert | ir.BuiltinCall)
        if is_arithmetic and self.findings.wants(NAN, it, WARNING):
            operands = [self.values[operand] for operand in it.operands()]
            fault = open_floats.made_by(it, operands, self.values[it])
            self.open_values.suspect(it, fault, self._sure(it))
        elif isinstance(it, ir.TextureCall) and "value" in it.arguments:
            format = self.memories[variable_of(it.arguments["texture"])].format
            if format.dtype == np.float16:
                texel = self.values[it.arguments["value"]][: format.channels]
                self.open_values.report(it, open_floats.too_large_for_halves(texel), self._sure(it))

    def _sure(self, instruction: ir.Instruction) -> Lanes:
        return self.acting.without(self.open_values.in_operands(instruction))

    def add_fault(self, at: ir.Instruction, fault: Fault) -> None:
        if is_write(at):
            self.open_values.report(at, fault, self.acting)
        else:
            self.open_values.suspect(at, fault, self.active)

    # Values.

    def _let(self, let: ir.Let) -> Data:
        if self.batch.traces:
            self.trace(let, "let", let.label, let.value)
        return self.values[let.value]

    def _binary(self, binary: ir.Binary) -> Data:
        right = self.values[binary.right]
        if right.dtype.kind != "f" and is_division(binary.operator):
            self._check_divisor(binary, right)
        return operators.BINARY[binary.operator](self.values[binary.left], right)

    def _check_divisor(self, binary: ir.Binary, divisor: Numbers) -> None:
        if self.findings.wants(ZERO_DIVISION, binary, WARNING) and not divisor.all():
            self.findings.check_divisor(binary, divisor, self._sure(binary), self.batch)

    def _extract(self, extract: ir.Extract) -> Data:
        composite, type = extract.composite, extract.composite.type
        if isinstance(extract.index, Int):  # Lowering has held it within bounds.
            index: Index = extract.index.value
        else:
            assert isinstance(type, Indexable)
            index, _ = self.clamp(extract, extract.index, type.count, lambda _: type.name)
        if composite in self.open_values.marks:
            self.open_values.inherit(_component(type, self.open_values.marks[composite], index))
        return _component(type, self.values[composite], index)

    @cached_property
    def subgroups(self) -> Subgroups:
        return Subgroups(self.batch)

    def _builtin(self, call: ir.BuiltinCall) -> Data:
        function, arguments = call.function, [self.values[a] for a in call.arguments]
        if function.traits & traits.COLLECTIVE:
            return self._collective(call, arguments)
        if function is fn.BITCAST:
            return operators.bitcast(arguments[0], call.type)
        has_domain = function in open_floats.OUTSIDE_THE_DOMAIN and call.type.kind.is_float
        if has_domain and self.findings.wants(NAN, call, WARNING):
            fault = open_floats.outside_the_domain(call, arguments)
            if fault.where.any():
                self.open_values.suspect(call, fault, self._sure(call))
        return FUNCTIONS[function](*arguments)

    def _collective(self, call: ir.BuiltinCall, arguments: list[Numbers]) -> Data:
        function, open_values = call.function, self.open_values
        if function.traits & traits.BARRIER:
            return self._barrier(call)
        marks = open_values.marks.get(call.arguments[0]) if arguments else None
        if function.traits & traits.DERIVATIVE:
            if not self._has_quads(call):
                return values.zeros(call.type)
            if marks is not None:
                open_values.inherit(derivatives.derivative(function, marks, np.maximum))
            return derivatives.derivative(function, arguments[0])
        for argument in call.arguments[1:]:
            self.require(argument, call, "chooses a lane")
        for fault in self.subgroups.faults(function, arguments, self.active):
            open_values.suspect(call, fault, self.active)
        if marks is not None:
            open_values.inherit(self.subgroups.marks(function, marks, arguments[1:], self.active))
        return self.subgroups.call(function, arguments, self.active)

    def _has_quads(self, call: ir.BuiltinCall | ir.TextureCall) -> bool:
        if self.batch.helpers is None and self.findings.wants(DERIVATIVE, call, WARNING):
            message = f"'{call.function}' takes derivatives, which are zero in a call"
            self.findings.add(DERIVATIVE, call, WARNING, message).help("draw it to get real ones")
        return self.batch.helpers is not None

    # Memory.

    def _barrier(self, call: ir.Instruction) -> None:
        """In lockstep there is nothing to wait for."""
        space = barrier_space(call)
        for detector in self.state.detectors:
            if space is None:
                detector.subgroup_barrier(self.active)
            elif detector.space is space:
                detector.barrier(self.active)

    def clamp(
        self, at: ir.Instruction, index: Value, length: Index, composite: Callable[[int], str]
    ) -> tuple[Index, Numbers | None]:
        """An index held within bounds, as our SPIR-V holds it, and the lanes where it was not."""
        if self.open_values.is_live:
            self.require(index, at, "is used as an index")
        given = self.values[index]
        if isinstance(length, int) and len(given) == 1 and 0 <= (only := given.item()) < length:
            return only, None
        unsigned = values.unsigned(given)
        if isinstance(length, int) and unsigned.max() < length:
            return unsigned, None
        is_outside = unsigned >= length

        def describe(lane: int, stray: int, count: int) -> str:
            return (
                f"index {stray} is out of bounds for '{composite(lane)}', whose length is {count}"
            )

        self.add_fault(
            at, Fault(BOUNDS, index, is_outside, describe, [given, np.atleast_1d(length)])
        )
        clamped = np.minimum(unsigned, length - 1)
        return clamped.item() if len(clamped) == 1 else clamped, is_outside

    def address(self, access: ir.Access) -> Address:
        root, indices = access.place.root, access.place.indices
        if isinstance(root.type, types.BindingArray):  # `binding_arrays.py` has chosen the element.
            root, indices = self.memories[root].usage.variable, indices[1:]
        start = self.values[root.extent][0] if isinstance(root, ir.View) else None
        address, type = Address(root, [], start, self.acting), root.type
        for operand in indices:
            if isinstance(type, Struct):
                member = int_value(operand)
                address.path.append((type, member))
                type = type.members[member].type
                continue
            assert isinstance(type, Indexable)
            length = type.count or self.array_length(root)
            index, is_outside = self.clamp(access, operand, length, address.element)
            if is_outside is not None:  # A fault keeps the path so far, to name what was indexed.
                in_bounds = address.in_bounds.without(is_outside)
                address = Address(root, address.path.copy(), start, in_bounds)
            address.path.append((type, index))
            type = type.element
        return address

    def array_length(self, root: ir.Variable) -> Any:
        """WGSL § "Buffer Binding Determines Runtime-Sized Array Element Count"."""
        size = (
            self.values[root.extent][1] if isinstance(root, ir.View) else self.memories[root].size
        )
        offset, stride = types.runtime_array(types.bound_type(root.type))
        return (size - offset) // stride

    def _load(self, load: ir.Access) -> Data:
        if load in self.survey.whole_locals and not self.open_values.is_live:
            return self.memories[load.place.root].whole()  # The commonest instruction of all.
        held = self.memories[variable_of(load.place)]
        address = self.address(load)
        if held.marks is not None:
            self.open_values.inherit(held.marks.load(load, address))
        return held.load(load, address)

    def _store(self, store: ir.Store) -> None:
        value = self.values[store.value]
        if store in self.survey.whole_locals and not (
            self.open_values.is_live or self.batch.traces
        ):
            self.memories[store.place.root].assign(value, self.active)
            return
        variable = variable_of(store.place)
        if store in self.survey.declarations:
            self.memories[variable] = held = LocalMemory(value, self.active)
            if store.value in self.open_values.marks:
                held.marks = LocalMemory(self.open_values.marks[store.value], self.active)
            self.trace(store, "var", variable.name, store.value)
            return
        address, held = self.address(store), self.memories[variable]
        lanes = self.acting if variable.space is memory.STORAGE else self.active
        if self.open_values.is_live:
            self._store_marks(store, held, address)
        if lanes.count:
            held.store(store, address, value, lanes)
        if self.batch.traces:
            self.trace(store, "store", address.element, store.value)

    def _store_marks(self, store: ir.Store, held: Any, address: Address) -> None:
        if store.place.root.space is memory.STORAGE:
            self.require(store.value, store, "is stored")
            return
        if held.marks is None and store.value in self.open_values.marks:
            held.add_marks()
        if held.marks is not None:
            held.marks.store(store, address, self.open_values.of(store.value), self.active)

    def _pointer_call(self, call: ir.PointerCall) -> Data:
        function, held = call.function, self.memories[variable_of(call.place)]
        if function is fn.BUFFER_LENGTH:
            return np.array([held.size], np.uint32)
        if function is fn.ARRAY_LENGTH:
            return np.array(self.array_length(call.place.root), np.uint32, ndmin=1)
        if function is fn.WORKGROUP_UNIFORM_LOAD:
            self._barrier(call)  # It has one on each side, so the load itself cannot race.
            result = self._load(call)
            self._barrier(call)
            return result
        result = self._update(call, held) if call.arguments else self._load(call)
        observed = self.state.observed
        if observed is not None and call in self.survey.used:
            found = values.unsigned(self.active.pick(values.leaves(result)[0]))
            scrambled = (found.astype(np.uint64) + 1) * _SCRAMBLER
            digest = observed.get(call, 0) + int((scrambled ^ scrambled >> 29).sum())
            observed[call] = digest % (1 << 64)
        return result

    def _update(self, call: ir.PointerCall, held: Any) -> Data:
        address, operands = self.address(call), [self.values[a] for a in call.arguments]
        for argument in call.arguments:
            self.require(argument, call, "is stored")
        self.trace(call, call.function.name, address.element, call.arguments[-1])
        if not self.acting.count:
            return None if call.type is types.VOID else _idle_result(call)
        return held.atomic(call, address, operands, self.acting, call in self.survey.used)

    def _view_extent(self, view: ir.ViewExtent) -> Numbers:
        for operand in view.operands():
            self.require(operand, view, "places a view")
        length, asked = (self.values[v].astype(np.int64) for v in (view.length, view.offset))
        offset, least = asked & -view.viewed.align, types.minimum_size(view.viewed)
        size = length - offset if view.size is None else self.values[view.size].astype(np.int64)
        is_outside = (offset + size > length) | (size < least)

        def describe(lane: int, offset: int, size: int, length: int) -> str:
            what = f"a '{view.viewed}'" + ("" if view.size is None else f" of {size} bytes")
            return f"{what} at byte {offset} is out of bounds for a buffer whose length is {length}"

        fault = Fault(BOUNDS, "", is_outside, describe, [offset, size, length])
        self.open_values.report(view, fault, self.acting)
        pair = [np.where(is_outside, 0, offset), np.where(is_outside, least, size)]
        return values.stack(pair).astype(np.uint32)

    def _texture_call(self, call: ir.TextureCall) -> Data:
        texture, given = self.memories[variable_of(call.arguments["texture"])], {}
        for role, argument in call.arguments.items():
            if not isinstance(argument, ir.Place):
                self.require(argument, call, "is stored" if role == "value" else "chooses a texel")
                given[role] = self.values[argument]
        if "sampler" in call.arguments:
            if call.function.traits & traits.DERIVATIVE:
                coords = given["coords"] if self._has_quads(call) else given["coords"][..., :1] * 0
                given["ddx"] = derivatives.across(coords, is_coarse=True)
                given["ddy"] = derivatives.down(coords, is_coarse=True)
            sampler = self.memories[variable_of(call.arguments["sampler"])]
            return sampling.sample(call.function, texture, sampler, given)
        if "value" in given:
            at = [*np.atleast_2d(given["coords"]), *np.atleast_2d(given.get("array_index", ()))]
            at = at[: texture.dimensions + texture.type.is_arrayed]
            kind = "store" if call.function is fn.TEXTURE_STORE else call.function.name
            self.trace(call, kind, lambda n: texture.element(at, n), call.arguments["value"])
        return texture.call(call, given, self.acting, lambda fault: self.add_fault(call, fault))


def _component(type: types.Type, composite: Data, index: Index) -> Data:
    if not isinstance(index, int):
        return subscript(composite, [index])
    if isinstance(type, Struct) or not isinstance(composite, tuple):
        return composite[index]
    return values.each_leaf(lambda leaf: leaf[index], composite)


def _idle_result(call: ir.PointerCall) -> Data:
    """What an atomic function gives if only helper invocations call it."""
    result = values.zeros(call.type)
    return (result[0], ~result[1]) if isinstance(result, tuple) else result


OPERATIONS: dict[type, Callable[[Any, Any], Data]] = {
    ir.Let: Machine._let,
    ir.Unary: lambda run, it: operators.UNARY[it.operator](run.values[it.operand]),
    ir.Binary: Machine._binary,
    ir.Convert: lambda run, it: operators.convert(run.values[it.value], it.value.type, it.type),
    ir.Construct: lambda run, it: values.construct(it.type, [run.values[c] for c in it.components]),
    ir.Extract: Machine._extract,
    ir.Shuffle: lambda run, it: values.shuffle(
        run.values[it.first], run.values[it.second], it.indices
    ),
    ir.BuiltinCall: Machine._builtin,
    ir.Load: Machine._load,
    ir.Store: Machine._store,
    ir.PointerCall: Machine._pointer_call,
    ir.ViewExtent: Machine._view_extent,
    ir.TextureCall: Machine._texture_call,
}
