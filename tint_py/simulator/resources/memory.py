"""Variables: those of one invocation, held as values, and shared ones, held as bytes."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.diagnostics.problems import WARNING
from tint_py.core.evaluation.constants import int_value
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import BOOL_KIND
from tint_py.core.typesystem.types import Atomic, Indexable, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.ir.native import MatrixAccess
from tint_py.simulator.builtins import atomics
from tint_py.simulator.checks.findings import Findings
from tint_py.simulator.checks.open_values import unmarked
from tint_py.simulator.checks.order import OrderDetector
from tint_py.simulator.checks.races import RaceDetector, Touch
from tint_py.simulator.checks.waits import WaitDetector
from tint_py.simulator.executing.grid import Chunk, Grid
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.survey import Usage, is_write
from tint_py.simulator.values import DTYPES, Data, Numbers, blend, each_leaf, in_lane, leaves

Index = int | Numbers  # A plain number if it is the same in every lane.


class Address(NamedTuple):
    """A place whose indices have been evaluated and clamped."""

    root: ir.Variable
    path: list[tuple[Type, Index]]  # Each index, with the composite that it indexes.
    start: Numbers | None  # A view's offset in its buffer.
    in_bounds: Lanes  # The active lanes that needed no clamping.

    def element(self, lane: int) -> str:
        """As WGSL spells it, such as `bodies[3].position.x`."""
        text = self.root.name
        if self.start is not None:
            text += f"<{self.root.type.name} at byte {in_lane(self.start, lane)}>"
        for composite, index in self.path:
            number = in_lane(index, lane)
            if isinstance(composite, Struct):
                text += f".{composite.members[number].name}"
            else:
                text += f".{'xyzw'[number]}" if composite.width else f"[{number}]"
        return text


class Reach(NamedTuple):
    """Scalars of one size in shared memory, shaped as the components and lanes of a value."""

    size: int
    starts: Numbers  # In bytes.


class LocalMemory:
    """A function-scope or private variable of every lane.

    A whole value moves in and out without a copy. It is copied if part of it is then changed.
    """

    def __init__(self, value: Data, owners: Lanes) -> None:
        self.value = value
        self.owners = owners  # The lanes that reached its declaration. No other will use it.
        self.is_own_copy = False
        self.marks: LocalMemory | None = None  # See `open_values.py`.

    def add_marks(self) -> None:
        self.marks = LocalMemory(unmarked(self.value), self.owners)

    def whole(self) -> Data:
        self.is_own_copy = False
        return self.value

    def load(self, instruction: ir.Instruction, address: Address) -> Data:
        if not address.path:
            return self.whole()
        members, indices = self._select(address)
        return each_leaf(lambda leaf: subscript(leaf, indices), members)

    def assign(self, value: Data, active: Lanes) -> None:
        # Keeping clear of `blend` lets a loop's counter stay one number for all lanes.
        is_everyone = active.count == self.owners.count
        self.value = value if is_everyone else blend(active.mask, value, self.value)
        self.is_own_copy = False

    def store(self, instruction: ir.Store, address: Address, value: Data, active: Lanes) -> None:
        if not address.path:
            self.assign(value, active)
            return
        if not self.is_own_copy:
            shape = active.mask.shape
            self.value = each_leaf(
                lambda leaf: np.broadcast_to(leaf, leaf.shape[:-1] + shape).copy(), self.value
            )
            self.is_own_copy = True
        members, indices = self._select(address)
        for leaf, new in zip(leaves(members), leaves(value), strict=True):
            if all(isinstance(index, int) for index in indices):
                np.copyto(leaf[tuple(indices)], new, where=active.is_all or active.mask)
            else:
                picked = [i if isinstance(i, int) else active.pick(i) for i in indices]
                leaf[(*picked, ..., active.indices)] = np.moveaxis(active.pick(new), -1, 0)

    def _select(self, address: Address) -> tuple[Data, list[Index]]:
        """The members that a path leads to, and what is left of it: indices into their axes."""
        value, indices = self.value, []
        for composite, index in address.path:
            if isinstance(composite, Struct):
                value = value[index]
            else:
                indices.append(index)
        return value, indices


def subscript(numbers: Numbers, indices: list[Index]) -> Data:
    """A copy of what each lane's indices pick from the first axes."""
    if all(isinstance(index, int) for index in indices):
        return numbers[tuple(indices)].copy()
    return np.moveaxis(numbers[(*indices, ..., np.arange(numbers.shape[-1]))], 0, -1)


class _Scalars(NamedTuple):
    """Some of the scalars of a type in memory: those of one array of its value."""

    type: Type
    offsets: Numbers  # In bytes, and shaped as that array is.


def layout(type: Type, offsets: Numbers) -> list[_Scalars]:
    """WGSL § "Memory Layout", in the order of `leaves`."""
    if isinstance(type, Struct):
        return [part for m in type.members for part in layout(m.type, offsets + m.offset)]
    if isinstance(type, Indexable):
        steps = np.arange(type.count)[:, None] * type.stride
        return layout(type.element, offsets[..., None] + steps)
    return layout(type.element, offsets) if isinstance(type, Atomic) else [_Scalars(type, offsets)]


def _assemble(type: Type, arrays: list[Numbers]) -> Data:
    """The inverse of `leaves`. It takes the arrays off the end of the list."""
    while isinstance(type, Indexable):
        type = type.element
    if isinstance(type, Struct):
        return tuple(_assemble(member.type, arrays) for member in type.members)
    return arrays.pop()


class SharedMemory:
    """A buffer, or a workgroup variable of each of a chunk's workgroups, laid end to end.

    Positions count words, or half-words if the variable has any 16-bit scalar.
    """

    def __init__(self, usage: Usage, data: Numbers, size: int) -> None:
        self.usage = usage
        self.data = data
        self.size = size  # In bytes, and for one workgroup.
        places = usage.places
        self.unit = 2 if any(place.root.type.has_16_bits for place in places) else 4
        has_matrices = any(isinstance(access, MatrixAccess) for access in usage.accesses)
        self.cell = self.unit if has_matrices else _cell_size(places) or self.unit
        self.group_starts: Numbers | None = None
        self.detector: RaceDetector | None = None
        self.atomic_detectors: list[OrderDetector | WaitDetector] = []
        self.marks: _SharedMarks | None = None  # See `open_values.py`.
        self.has_component_stores = any(
            isinstance(access, ir.Store) and _is_component(access.place)
            for access in usage.accesses
        )
        self._layouts: dict[Type, list[tuple[Type, Numbers]]] = {}
        self._cells: dict[Type, Numbers] = {}
        self._views = {
            kind: self._view(np.dtype(np.uint32) if kind is BOOL_KIND else dtype)
            for kind, dtype in DTYPES.items()
        }

    @property
    def cells(self) -> int:
        return -(-len(self.data) // self.cell)

    def race_detector(self, grid: Grid, findings: Findings) -> RaceDetector | None:
        has_store = any(
            is_write(a) and not isinstance(a, ir.PointerCall) for a in self.usage.accesses
        )
        return RaceDetector(self.usage, self.cells, grid, findings) if has_store else None

    def add_marks(self) -> None:
        self.marks = _SharedMarks(self)

    def clear(self) -> None:
        self.data.fill(0)
        self.marks = None

    def share_out(self, chunk: Chunk) -> None:
        """Give each lane its own workgroup's copy."""
        groups = chunk.group.astype(np.intp) - chunk.groups.start
        self.group_starts = groups * (self.size // self.unit)

    def load(self, instruction: ir.Instruction, address: Address) -> Data:
        position, type = self._position(address), instruction.type
        if isinstance(instruction, ir.Load):
            self._watch(instruction, address, position)
        elif isinstance(instruction, ir.Access) and isinstance(instruction.place.type, Atomic):
            self._watch_order(instruction, address, position)
        arrays = []
        for scalar, offsets in reversed(self._layout(type)):
            found = self._views[scalar.kind].take(self._indices(position, offsets, scalar.size))
            arrays.append(found != 0 if scalar is types.BOOL else found)
        return _assemble(type, arrays)

    def store(self, instruction: ir.Store, address: Address, value: Data, active: Lanes) -> None:
        position = self._position(address)
        self._watch(instruction, address, position)
        position = active.pick(position)
        parts = self._layout(instruction.place.type)
        for (scalar, offsets), leaf in zip(parts, leaves(value), strict=True):
            indices = self._indices(position, offsets, scalar.size)
            self._views[scalar.kind][indices] = active.pick(leaf)

    def atomic(
        self,
        call: ir.PointerCall,
        address: Address,
        operands: list[Numbers],
        active: Lanes,
        used: bool,
    ) -> Data:
        """Any atomic function that writes. `used` tells whether anything needs its result."""
        function, position = call.function, self._position(address)
        self._watch_order(call, address, position)
        if operands[0].ndim > 1:  # A vec2<u32> is one number, with its low half first.
            operands = [np.ascontiguousarray(operands[0].T).view(np.uint64)[:, 0]]
        words = self._view(operands[0].dtype)
        at = active.pick(position) // (words.itemsize // self.unit)
        picked = [active.pick(operand) for operand in operands]
        if function is fn.ATOMIC_COMPARE_EXCHANGE_WEAK:
            old = active.spread(atomics.compare_exchange(words, at, *picked))
            # A helper invocation's result is open. Were it false, a loop could retry for ever.
            return old, (old == operands[0]) | ~active.mask
        found = atomics.modify(function, words, at, picked[0], used)
        return None if found is None else active.spread(found)

    def reach(
        self, access: ir.Access, address: Address, lanes: Lanes, offsets: Numbers, size: int
    ) -> Data:
        """The bytes at which some scalars start, given their offsets from an address in `lanes`."""
        starts = lanes.pick(self._position(address)) * self.unit + offsets
        if self.detector is not None:
            steps = np.arange(0, size, self.unit)[:, None, None]
            cells = (starts.reshape(-1, lanes.count) + steps) // self.cell
            self.detector.access(
                Touch(access, lanes, cells.reshape(-1, lanes.count), address.element)
            )
        return starts

    def scalars_at(self, address: Address, type: Type, lanes: Lanes) -> list[Reach]:
        position = lanes.pick(self._position(address))
        return [
            Reach(s.size, (position + offsets) * self.unit) for s, offsets in self._layout(type)
        ]

    def _view(self, dtype: np.dtype[Any]) -> Numbers:
        return self.data[: len(self.data) // dtype.itemsize * dtype.itemsize].view(dtype)

    def _layout(self, type: Type) -> list[tuple[Type, Numbers]]:
        if type not in self._layouts:
            parts = layout(type, np.zeros(1, np.intp))
            self._layouts[type] = [(part.type, part.offsets // self.unit) for part in parts]
        return self._layouts[type]

    def _position(self, address: Address) -> Numbers:
        fixed, terms = 0, [] if self.group_starts is None else [self.group_starts]
        if address.start is not None:
            terms.append(address.start.astype(np.intp) // self.unit)
        for composite, index in address.path:
            if isinstance(composite, Struct):
                fixed += composite.members[index].offset // self.unit
            else:
                assert isinstance(composite, Indexable)
                stride = composite.stride // self.unit
                if isinstance(index, int):
                    fixed += index * stride
                else:
                    wide = index.astype(np.intp)
                    terms.append(wide * stride if stride > 1 else wide)
        if fixed or not terms:
            terms.append(np.array([fixed]))
        return sum(terms[1:], terms[0])

    def _indices(self, position: Numbers, offsets: Numbers, size: int) -> Numbers:
        """Where some scalars are, in the view of the memory as scalars of their size."""
        if offsets.ndim > 1 or offsets[0]:
            position = position + offsets
        return position // (size // self.unit) if size > self.unit else position

    def _watch(self, access: ir.Access, address: Address, position: Numbers) -> None:
        """An access out of bounds is left out: it has been reported, and would race falsely."""
        if self.detector is None or not address.in_bounds.count:
            return
        self.detector.access(self._touch(access, address, position, access.place.type))
        if self.has_component_stores and address.path and address.path[-1][0].width:
            # WGSL § "Memory Operation": a write to a component may access all of the vector.
            vector = address._replace(path=address.path[:-1])
            touch = self._touch(access, vector, self._position(vector), address.path[-1][0])
            self.detector.check(touch, WARNING)

    def _watch_order(self, call: ir.Access, address: Address, position: Numbers) -> None:
        for detector in self.atomic_detectors if address.in_bounds.count else []:
            detector.access(self._touch(call, address, position, call.place.type))

    def _touch(self, access: ir.Access, address: Address, position: Numbers, type: Type) -> Touch:
        per_cell = self.cell // self.unit
        if type not in self._cells:
            units = [
                offsets.ravel() + half
                for scalar, offsets in self._layout(type)
                for half in range(scalar.size // self.unit)
            ]
            self._cells[type] = np.unique(np.concatenate(units) // per_cell)[:, None]
        first, steps = address.in_bounds.pick(position), self._cells[type]
        if per_cell > 1:
            first = first // per_cell
        cells = first + steps if len(steps) > 1 else first[None]
        return Touch(access, address.in_bounds, cells, address.element)


class _SharedMarks:
    """The marks of a workgroup variable: one for each position."""

    def __init__(self, shared: SharedMemory) -> None:
        self.shared = shared
        self.marks = np.zeros(len(shared.data) // shared.unit, np.int64)

    def load(self, instruction: ir.Instruction, address: Address) -> Data:
        position, parts = self.shared._position(address), self.shared._layout(instruction.type)
        arrays = [self.marks.take(position + offsets) for _, offsets in reversed(parts)]
        return _assemble(instruction.type, arrays)

    def store(self, instruction: ir.Store, address: Address, marks: Data, active: Lanes) -> None:
        position = active.pick(self.shared._position(address))
        parts = self.shared._layout(instruction.place.type)
        for (_, offsets), leaf in zip(parts, leaves(marks), strict=True):
            self.marks[position + offsets] = active.pick(leaf)


def _is_component(place: ir.Place) -> bool:
    composite = type = place.root.type
    for index in place.indices:
        composite = type
        type = types.component_type(type, int_value(index) if isinstance(type, Struct) else 0)
    return bool(place.indices) and composite.width > 1


def padded_size(type: Type) -> int:
    return types.round_up(type.align, type.size)


def _cell_size(places: list[ir.Place]) -> int:
    """The largest block of bytes that no access divides, or 0 if views leave that open.

    The race detector need not tell apart what is always accessed together, such as the components
    of an `array<vec4f>`. Padding counts with what it follows.
    """
    size = 0
    for place in places:
        type = place.root.type
        if isinstance(place.root, ir.View) or isinstance(type, types.Buffer):
            return 0
        room = 0 if type.footprint == types.RUNTIME_SIZED else padded_size(type)
        size = math.gcd(size, room)
        for index in place.indices:
            if isinstance(type, Struct):
                number = int_value(index)
                following = type.members[number + 1 : number + 2]
                start, type = type.members[number].offset, type.members[number].type
                room = (following[0].offset if following else room) - start
                size = math.gcd(size, start, room)
            else:
                assert isinstance(type, Indexable)
                room, type = type.stride, type.element
                size = math.gcd(size, room)
    return size
