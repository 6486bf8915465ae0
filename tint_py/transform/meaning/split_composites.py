"""Loads and stores a buffer's structures and arrays one part at a time.

    particles[i] = p;    becomes    particles[i].position = p.position;  particles[i].mass = p.mass;

A long array is copied in a loop. No value then has a laid-out type, and no store touches padding,
as WGSL § "Memory Locations" requires.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.evaluation.constants import Composite, Value, u32, zero
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Array, Matrix
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Spaces, Subjects

# Workgroup memory can hold untyped buffers.
BUFFER_SPACES: Final = [memory.UNIFORM, memory.STORAGE, memory.IMMEDIATE, memory.WORKGROUP]
_LONGEST_UNROLLED: Final = 4  # Beyond this many elements, a loop is less code.


class SplitComposites(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Load, ir.Store]
    SPACES: ClassVar[Spaces] = BUFFER_SPACES
    ESTABLISHES: ClassVar[int] = guarantees.UNTOUCHED_PADDING

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, (ir.Load, ir.Store))
        place = instruction.place
        if place.type.width or not self.is_split(instruction):
            return None
        if not isinstance(instruction, ir.Store):
            return self.load(place)
        self.store(place, instruction.value)
        return instruction

    def is_split(self, access: ir.Access) -> bool:
        root = access.place.root
        return root.space.is_host_visible or isinstance(root, ir.View)

    def load(self, place: ir.Place) -> Value:
        b, type = self.b, place.type
        if type.width or isinstance(type, Matrix):
            return b.load(place)
        if isinstance(type, Array) and _needs_loop(type):
            copy = ir.whole(b.local("", type))
            body, index = b.counted_loop(u32(0), type.count, 1)
            with b.inside(body):
                b.store(copy.then(index, type.element), self.load(place.then(index, type.element)))
            return b.load(copy)
        return b.construct(type, *[self.load(part) for part in parts(place)])

    def store(self, place: ir.Place, value: Value) -> None:
        b, type = self.b, place.type
        if type.width or (isinstance(type, Matrix) and type.rows != 3):
            b.store(place, value)
        elif isinstance(type, Array) and _needs_loop(type):
            copy: ir.Place | None = None
            if not isinstance(value, Composite) or value.elements:
                copy = ir.whole(b.local("", type))
                b.store(copy, value)
            body, index = b.counted_loop(u32(0), type.count, 1)
            with b.inside(body):
                element = b.load(copy.then(index, type.element)) if copy else zero(type.element)
                self.store(place.then(index, type.element), element)
        else:
            for position, part in enumerate(parts(place)):
                self.store(part, b.component(value, position))


def _needs_loop(array: Array) -> bool:
    return array.count > _LONGEST_UNROLLED or array.element.has_array


def parts(place: ir.Place) -> list[ir.Place]:
    """The places of a composite's components."""
    count = types.component_count(place.type)
    return [place.then(u32(i), types.component_type(place.type, i)) for i in range(count)]
