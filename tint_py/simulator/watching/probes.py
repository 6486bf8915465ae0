"""Gathers the values that a name or a line gets: in rows, or for fragments in a picture."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from tint_py.core.diagnostics.problems import WARNING, Span
from tint_py.core.evaluation.constants import Int, Value, int_value
from tint_py.core.language import memory
from tint_py.core.typesystem.types import VOID, Array, BindingArray, Struct, Type, component_type
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.operations import Machine
from tint_py.simulator.executing.survey import Survey, instructions_in, name_of, variable_of
from tint_py.simulator.resources import host
from tint_py.simulator.values import Data, Numbers, each_leaf
from tint_py.simulator.watching.hooks import Hooks, Watcher
from tint_py.simulator.watching.outline import Outlines, decisions_in

MOST_PROBED_BYTES = 256 << 20  # Of all the probes of a run together.
PROBE = "probe"  # The code of the warning that they are full.
_OWN_SPACES = (memory.FUNCTION, memory.PRIVATE)


class ProbeSite(NamedTuple):
    """A moment at which a value can be taken."""

    function: ir.Function
    instruction: ir.Instruction | None  # None for the start of the function.
    value: Value  # If it is a variable, what that holds.
    name: str  # What gets the value, if that has a name.
    at: Span
    members: tuple[int, ...] = ()  # The way to the part of the value that is wanted.
    # If the value is stored in a part of what is named: each composite on the way, and its index.
    # Arrays are left out, so that `particles.position` is that of any particle.
    route: tuple[tuple[Type, Value], ...] = ()
    only_if: tuple[Value, int] | None = None  # A run-time index must choose this component.

    @property
    def type(self) -> Type:
        type = self.value.type
        for member in self.members:
            type = component_type(type, member)
        return type

    @property
    def named_type(self) -> Type:
        return self.route[0][0] if self.route else self.type

    def index_of(self, name: str) -> int:
        """That of a member or a component of what is named, or -1."""
        type = self.named_type
        if isinstance(type, Struct):
            return type.index_of.get(name, -1)
        if type.width > 1 and len(name) == 1:
            return max(letters[: type.width].find(name) for letters in ("xyzw", "rgba"))
        return -1

    def part(self, index: int) -> ProbeSite | None:
        """That of a member or a component, unless it is another that is stored here."""
        if not self.route:
            return self._replace(members=(*self.members, index))
        (_, stored), rest = self.route[0], self.route[1:]
        if isinstance(stored, Int):
            return self._replace(route=rest) if stored.value == index else None
        return self._replace(route=rest, only_if=(stored, index))

    def stored_member(self) -> str:
        """The name of a part that this sets, if it does not set the whole."""
        if not self.route:
            return ""
        type, index = self.route[0]
        number = index.value if isinstance(index, Int) else 0
        if isinstance(type, Struct):
            return type.members[number].name
        return "xyzw"[number] if type.width > 1 else ""

    def stores_an_array(self) -> bool:
        it = self.instruction
        return (
            isinstance(it, ir.Store)
            and self.value is it.value
            and isinstance(self.named_type, Array)
        )


def _route(place: ir.Place) -> tuple[tuple[Type, Value], ...]:
    steps, type = [], place.root.type
    for index in place.indices:
        if isinstance(type, Array | BindingArray):
            type = type.element
        else:
            steps.append((type, index))
            type = component_type(type, int_value(index) if isinstance(type, Struct) else 0)
    return tuple(steps)


def named_sites(outlines: Outlines, spans: dict[Value, Span]) -> Iterator[ProbeSite]:
    """Each place where a name gets a value. An invocation's own variable is taken whole.

    An atomic update gives its operand.
    """
    for function in outlines:
        for parameter in function.parameters:
            yield ProbeSite(function, None, parameter, parameter.name, name_of(function))
        for it in instructions_in(function.body):
            if it not in spans:
                continue
            if isinstance(it, ir.Let):
                yield ProbeSite(function, it, it, it.label, spans[it])
            elif isinstance(it, ir.Store) and it.place.root.space in _OWN_SPACES:
                yield ProbeSite(function, it, it.place.root, it.place.root.name, spans[it])
            elif isinstance(it, ir.Store) or (isinstance(it, ir.PointerCall) and it.arguments):
                value, name = it.operands()[-1], it.place.root.name
                yield ProbeSite(function, it, value, name, spans[it], route=_route(it.place))
            elif isinstance(it, ir.TextureCall) and "value" in it.arguments:
                name = variable_of(it.arguments["texture"]).name
                yield ProbeSite(function, it, it.arguments["value"], name, spans[it])
            elif isinstance(it, ir.Call):
                for place in (each for each in it.arguments if isinstance(each, ir.Place)):
                    yield ProbeSite(function, it, place.root, place.root.name, spans[it])


def line_sites(outlines: Outlines, survey: Survey) -> Iterator[ProbeSite]:
    """What statements set or return, then their conditions, then the results of their calls.

    An atomic update whose result is dropped gives its operand.
    """
    calls = []
    for function in outlines:
        for it in instructions_in(function.body):
            value, name = _value_set(it, survey)
            at = Span(it.position, it.position + 1)
            if value is not None and it in survey.spans:
                yield ProbeSite(function, it, value, name, at)
            elif isinstance(it, ir.Call | ir.PointerCall) and it.type is not VOID:
                calls.append(ProbeSite(function, it, it, f"call {it.position}", at))
    for function, outline in outlines.items():
        for it, decision in decisions_in({function: outline}):
            at = Span(decision.start, decision.start + 1)
            yield ProbeSite(function, it, it.operands()[0], f"test {at.start}", at)
    yield from reversed(calls)  # The outermost of a statement is the last.


def _value_set(it: ir.Instruction, survey: Survey) -> tuple[Value | None, str]:
    if isinstance(it, ir.Let):
        return it, it.label
    if isinstance(it, ir.Store):
        return it.value, it.place.root.name
    if isinstance(it, ir.Return):
        return it.value, "return"
    if isinstance(it, ir.TextureCall):
        return it.arguments.get("value"), "texel"
    if isinstance(it, ir.PointerCall) and it.arguments and it not in survey.used:
        return it.arguments[-1], it.place.root.name
    return None, ""


class Room:
    """The bytes that probes may still take."""

    def __init__(self) -> None:
        self.left = MOST_PROBED_BYTES


class Probe(Watcher):
    def __init__(self, sites: list[ProbeSite], room: Room) -> None:
        self.sites = sites
        self.room = room
        self.type = sites[0].type
        self.dtype = host.dtype_of(self.type)

    def attach(self, hooks: Hooks) -> None:
        for site in self.sites:
            hook, it = partial(self._visit, site), site.instruction
            if it is None:
                hooks.entered[id(site.function.body)].append(hook)
            else:  # Afterwards, the lanes that ran a jump or a branch are elsewhere.
                is_jump = isinstance(it, ir.Terminator | ir.Control)
                (hooks.before if is_jump else hooks.after)[it].append(hook)

    def _visit(self, site: ProbeSite, machine: Machine, _: object = None) -> None:
        lanes = machine.acting
        if site.only_if is not None:
            index, component = site.only_if
            lanes = lanes.without(machine.values[index] != component)
        if lanes.count:
            if isinstance(site.value, ir.Variable):
                value = machine.memories[site.value].value
            else:
                value = machine.values[site.value]
            for member in site.members:
                value = value[member]
            self.record(site, machine, lanes, value)

    def write(self, target: Numbers, lanes: Lanes, value: Data) -> None:
        fields = host.fields(self.type, target, "")
        host.write(fields, range(lanes.count), each_leaf(lanes.pick, value))

    @abstractmethod
    def record(self, site: ProbeSite, machine: Machine, lanes: Lanes, value: Data) -> None: ...

    @abstractmethod
    def result(self) -> Numbers: ...


class RowProbe(Probe):
    """`axes` is how many numbers tell an invocation."""

    def __init__(self, sites: list[ProbeSite], room: Room, axes: int) -> None:
        super().__init__(sites, room)
        self.row = np.dtype([("invocation", np.uint32, (axes,)), ("value", self.dtype)])
        self.rows = bytearray()  # An array for each visit would take more than a few rows do.
        self.is_full = False

    def clear(self) -> None:
        self.room.left += len(self.rows)
        self.rows, self.is_full = bytearray(), False

    def record(self, site: ProbeSite, machine: Machine, lanes: Lanes, value: Data) -> None:
        size = lanes.count * self.row.itemsize
        if self.is_full:
            return
        if size > self.room.left:
            self.is_full = True
            limit = f"probes hold at most {MOST_PROBED_BYTES >> 20} MiB"
            message = (
                f"{limit}, so this one stops after {len(self.rows) // self.row.itemsize:,} rows"
            )
            machine.findings.add(PROBE, site.at, WARNING, message).help("run fewer invocations")
            return
        self.room.left -= size
        rows = np.empty(lanes.count, self.row)
        rows["invocation"] = lanes.pick(machine.batch.identities).T
        self.write(rows["value"], lanes, value)
        self.rows += rows.tobytes()

    def result(self) -> Numbers:
        """By invocation, with x running fastest. Those of one are in the order that it set them."""
        rows = np.frombuffer(self.rows, self.row)
        return rows.take(np.lexsort(rows["invocation"].T))


class PictureProbe(Probe):
    """For each pixel, the last value in the last fragment that was written there."""

    def __init__(self, sites: list[ProbeSite], room: Room, size: tuple[int, int]) -> None:
        super().__init__(sites, room)
        self.shape = size[::-1]
        room.left -= size[0] * size[1] * self.dtype.itemsize
        if room.left < 0:
            raise ValueError(
                f"probes hold at most {MOST_PROBED_BYTES >> 20} MiB, which is too little for "
                f"a '{self.type}' in each of {size[0]:,} by {size[1]:,} pixels"
            )
        self.clear()

    def clear(self) -> None:
        pixels = self.shape[0] * self.shape[1]
        self.picture, self.is_set = np.zeros(pixels, self.dtype), np.zeros(pixels, np.bool_)

    def attach(self, hooks: Hooks) -> None:
        super().attach(hooks)
        hooks.started.append(self._start)
        hooks.shown.append(self._show)

    def _start(self, machine: Machine) -> None:
        self.latest = np.zeros(machine.batch.width, self.dtype)
        self.has_latest = np.zeros(machine.batch.width, np.bool_)

    def record(self, site: ProbeSite, machine: Machine, lanes: Lanes, value: Data) -> None:
        picked = np.empty(lanes.count, self.dtype)
        self.write(picked, lanes, value)
        self.latest[lanes.indices], self.has_latest[lanes.indices] = picked, True

    def _show(self, pixels: Numbers, lanes: Numbers) -> None:
        self.picture[pixels], self.is_set[pixels] = self.latest[lanes], self.has_latest[lanes]

    def result(self) -> Numbers:
        """Pixels that got no value are masked, and hold zeros."""
        picture = np.ma.masked_array(
            self.picture, np.ma.make_mask_none(self.picture.shape, self.picture.dtype)
        )
        picture[~self.is_set] = np.ma.masked
        shaped: Numbers = picture.reshape(self.shape + picture.shape[1:])
        return shaped
