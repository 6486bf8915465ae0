"""Clamps every index that might be out of bounds (WGSL § "Out-of-Bounds Access").

fixed[i]      becomes    fixed[min(u32(i), 7)]                       for an array<T, 8>
growing[i]    becomes    growing[min(u32(i), arrayLength(&growing) - 1)]
fixed[i & 7]  stays as it is: see `ranges.py`
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import SUBTRACT
from tint_py.core.evaluation.constants import Int, Value, int_value, u32
from tint_py.core.typesystem.types import BindingArray, Indexable, Struct, Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects


class RobustAccess(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Access, ir.Extract, ir.TextureCall]
    ESTABLISHES: ClassVar[int] = guarantees.INDICES_IN_BOUNDS

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        # By buffer: its runtime-sized array's last index, in the function that last needed it.
        self.last_indices: dict[ir.Variable, tuple[ir.Function, Value]] = {}
        self.is_needed = not b.options.disable_robustness

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if isinstance(instruction, ir.Extract):
            width = instruction.composite.type.width
            if width:
                instruction.index = self.clamp(instruction.index, width)
        elif isinstance(instruction, (ir.Load, ir.Store)):
            self.clamp_path(instruction.place)
        else:
            for operand in instruction.operands():
                if isinstance(operand, ir.Place):
                    self.clamp_path(operand)
        return None

    def clamp(self, index: Value, count: int) -> Value:
        if maximum(index) < count:
            return index
        if isinstance(index, Int):
            return u32(count - 1)
        return self.b.apply(fn.MIN, self.b.unsigned(index), u32(count - 1))

    def clamp_path(self, place: ir.Place) -> None:
        if place.is_in_bounds or not place.indices:
            return
        b, type = self.b, place.root.type
        for depth, given in enumerate(place.indices):
            index = given
            if isinstance(type, Struct):
                type = type.members[int_value(index)].type
            else:
                assert isinstance(type, Indexable)
                if type.count:
                    index = self.clamp(index, type.count)
                elif isinstance(type, BindingArray):
                    pass  # Only the host knows its length.
                elif maximum(index) > 0:  # A binding always has room for one element.
                    last = self.last_index(place, depth, type)
                    index = b.apply(fn.MIN, b.unsigned(index), last)
                type = type.element
            if index is not given:
                place.indices = place.indices[:depth] + (index,) + place.indices[depth + 1 :]
        place.is_in_bounds = True

    def last_index(self, place: ir.Place, depth: int, array: Type) -> Value:
        """A function works out a buffer's once, as it starts. A view does not exist so early,
        nor does the index into a binding array."""
        b, root = self.b, place.root
        known = self.last_indices.get(root)
        if known is not None and known[0] is b.function:
            return known[1]
        is_fixed = root.is_global and not isinstance(root.type, BindingArray)
        with b.inside(b.prologue if is_fixed else b.block):
            length = b.array_length(ir.Place(root, place.indices[:depth], array))
            last = b.with_number(SUBTRACT, length, 1)
        if is_fixed:
            self.last_indices[root] = (b.function, last)
        return last
