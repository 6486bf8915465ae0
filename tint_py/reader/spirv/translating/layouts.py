"""Finds the WGSL type that has a buffer's bytes where the module has them.

Most often that is the type of its value, perhaps with `@size` on a member. Otherwise:

    float weights[4], 16 bytes apart    array<Padded_f32, 4>, each with one member
    row_major mat3x4                    mat4x3f
    mat2, its columns 16 bytes apart    array<Padded_vec2f, 2>
    a vec3 at offset 4                  a structure of x, y and z
    an array in push constants          a structure, since immediate data cannot hold an array
    an integer with atomic operations   atomic<u32>

Push constants that become a uniform buffer may have arrays and structures that are closer together
than a uniform buffer's must be. The parts of those become members of the block itself.
"""

from __future__ import annotations

import operator
from typing import Final

from tint_py.core.limits import MAX_MEMBERS, MAX_TYPE_SIZE
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.kinds import BOOL_KIND, F16_KIND, U32_KIND
from tint_py.core.typesystem.types import round_up
from tint_py.reader.spirv import types
from tint_py.reader.spirv.decoding.binary import Decorations, Refusal, member_id
from tint_py.reader.spirv.expressions import COMPONENTS
from tint_py.reader.spirv.printing.names import Names, identifier
from tint_py.reader.spirv.translating import context
from tint_py.reader.spirv.translating.context import PLAIN, Layout, Reader
from tint_py.reader.spirv.types import ArrayType, StructType, ValueType

Paths = list[list[int]]  # The ids of the indices that lead from a value to its atomic parts.

_ANY_ALIGNMENT: Final = 256
_TIGHT: Final = 1  # Nothing may be aligned beyond its scalars, nor padded at its end.
_NO_MATRIX: Final[Decorations] = {}
_ATOMICS: Final[dict[ValueType, ValueType]] = {}


def _aligned_to(alignment: int, step: int) -> int:
    """What is left of an alignment after any number of steps."""
    return min(alignment, step & -step) if step else alignment


def _padding(size: int) -> ValueType:
    return types.numeric(F16_KIND if size < 4 else U32_KIND)


def _label(type: ValueType) -> str:
    if isinstance(type, ArrayType):
        return f"{_label(type.parts[0])}_{type.count}"
    return type.label if isinstance(type, StructType) else identifier(type.name, "")


def _stored_as(stored: StructType, block: Layout, size: int, alignment: int) -> Layout:
    """In another structure, which has all its members in the same places."""
    old, layout = block.stored, Layout(context.MEMBERS, stored, size, alignment)
    layout.parts = block.parts or [Layout(PLAIN, part, 0, 1) for part in old.parts]
    layout.members = block.members or stored.members[: old.count]
    return layout


def _unwrapped(member: Layout) -> Layout:
    layout = Layout(context.UNWRAPPED, member.stored, member.size, member.alignment)
    layout.parts = [member]
    return layout


class Planner:
    """Lays out one variable. Workgroup memory has no offsets, and changes only for atomics."""

    def __init__(self, r: Reader, space: str, is_writable: bool) -> None:
        self.r = r
        self.has_offsets = space != "workgroup"
        self.has_arrays = space != "immediate"
        self.is_writable = is_writable

    def variable(self, type_id: int, atomics: Paths) -> Layout:
        return self._layout(type_id, _ANY_ALIGNMENT, _NO_MATRIX, atomics)

    def only_member(self, block: int, atomics: Paths) -> Layout:
        module = self.r.module
        member, decorations = (
            module.definition(block).operands[0],
            module.decorations_of(member_id(block, 0)),
        )
        inner = self._layout(member, _ANY_ALIGNMENT, decorations, [path[1:] for path in atomics])
        return _unwrapped(inner)

    def word(self, is_atomic: bool) -> Layout:
        return self._numeric(types.U32, _ANY_ALIGNMENT, is_atomic)

    def is_too_close_for_a_uniform(self, id: int, offset: int) -> bool:
        """WGSL § "Address Space Layout Constraints". Any structure inside another may be."""
        module, at = self.r.module, self.r.module.definition(id)
        self.r.work.spend(1 + len(at.operands))
        if at.code == op.OpTypeArray:
            stride = module.decorations_of(id).get("ArrayStride", 0)
            is_close = bool((stride | offset) & 15) and id not in module.stored_matrices
            return is_close or self.is_too_close_for_a_uniform(at.operands[0], 0)
        for index, member in enumerate(at.operands if at.code == op.OpTypeStruct else []):
            start = offset + module.decorations_of(member_id(id, index)).get("Offset", 0)
            if self.r.type(member).form == types.STRUCT:
                return True
            if self.is_too_close_for_a_uniform(member, start):
                return True
        return False

    def spread_out(self, block: int) -> Layout:
        leaves: list[tuple[int, str, Layout]] = []
        layout = self._spread(block, 0, "", _NO_MATRIX, leaves, Names(are_members=True))
        if not leaves:
            raise Refusal("push constants cannot hold a runtime-sized array")
        leaves.sort(key=lambda leaf: leaf[0])
        if leaves[0][0]:
            padding = self._numeric(_padding(leaves[0][0]), _ANY_ALIGNMENT, False)
            avoided = {leaf[1] for leaf in leaves}
            leaves.insert(0, (0, Names(True, avoided).take("padding"), padding))
        attributes = [""] * len(leaves)
        for index in range(len(leaves) - 1):
            (start, name, part), (end, _, following) = leaves[index], leaves[index + 1]
            if start + part.size > end:
                raise Refusal(f"the member '{name}' overlaps, or is not aligned")
            if round_up(following.alignment, start + part.size) != end:
                attributes[index] = f"@size({end - start}) "
        names, stored = [leaf[1] for leaf in leaves], [leaf[2].stored for leaf in leaves]
        label = _label(self.r.type(block))
        layout.stored = self.r.aggregates.struct(label, names, stored, attributes)
        layout.alignment = max([leaf[2].alignment for leaf in leaves])
        layout.size = round_up(layout.alignment, leaves[-1][0] + leaves[-1][2].size)
        return layout

    def least_size(self, block: int, layout: Layout) -> int:
        """Of a binding. WebGPU counts one element of a runtime-sized array."""
        module, members = self.r.module, self.r.module.definition(block).operands
        if self.r.type(members[-1]).count:
            return layout.size
        start = module.decorations_of(member_id(block, len(members) - 1)).get("Offset", 0)
        stride = module.decorations_of(members[-1]).get("ArrayStride", 0)
        return round_up(layout.alignment, start + stride)

    def grown(self, block: int, atomics: Paths, layout: Layout, size: int) -> Layout:
        """With this least size, if WGSL can say that.

        Nothing can follow a runtime-sized array, so only its structure's alignment can add to it.
        """
        extra, alignment = size - self.least_size(block, layout), size & -size
        last = self.r.type(block).parts[-1]
        if extra <= 0 or (not last.count and extra >= alignment):
            return layout
        if layout.form == context.UNWRAPPED:
            if last.form == types.STRUCT:
                return _unwrapped(self._padded(layout.parts[0], size))
            layout = self.variable(block, atomics)
        return self._padded(layout, size) if last.count else self._aligned(layout, alignment)

    def _padded(self, block: Layout, size: int) -> Layout:
        """With one more member at its end."""
        old, extra = block.stored, size - block.size
        assert isinstance(old, StructType)
        name = Names(True, set(old.members)).take("padding")
        attributes = [*old.attributes, f"@align({block.alignment}) @size({extra}) "]
        parts = [*old.parts, _padding(min(extra, block.alignment))]
        stored = self.r.aggregates.struct(old.label, [*old.members, name], parts, attributes)
        return _stored_as(stored, block, size, block.alignment)

    def _aligned(self, block: Layout, alignment: int) -> Layout:
        old = block.stored
        assert isinstance(old, StructType)
        attributes = [f"@align({alignment}) {old.attributes[0]}", *old.attributes[1:]]
        stored = self.r.aggregates.struct(old.label, old.members, old.parts, attributes)
        return _stored_as(stored, block, round_up(alignment, block.size), alignment)

    def _spread(
        self,
        id: int,
        offset: int,
        prefix: str,
        matrix: Decorations,
        leaves: list[tuple[int, str, Layout]],
        names: Names,
    ) -> Layout:
        module, type = self.r.module, self.r.type(id)
        operands, layout = module.definition(id).operands, Layout(context.MEMBERS, type, 0, 1)
        stride = module.decorations_of(id).get("ArrayStride", 0)
        self.r.work.spend(type.count)
        for index in range(type.count):
            if isinstance(type, StructType):
                part, name = operands[index], prefix + type.members[index]
                own = module.decorations_of(member_id(id, index))
                start = offset + own.get("Offset", 0)
            else:
                part, name, own = operands[0], f"{prefix}{index}", self._of_matrices(id, matrix)
                start = offset + operator.mul(index, stride)
            if self.r.type(part).form == types.STRUCT or self.is_too_close_for_a_uniform(
                part, start
            ):
                layout.parts.append(
                    self._spread(part, start, name[-255:] + "_", own, leaves, names)
                )
                layout.members.append("")
            else:
                layout.parts.append(self._layout(part, _aligned_to(_ANY_ALIGNMENT, start), own, []))
                layout.members.append(names.take(identifier(name, "member")))
                leaves.append((start, layout.members[-1], layout.parts[-1]))
        return layout

    def _of_matrices(self, array: int, outer: Decorations) -> Decorations:
        module = self.r.module
        return module.decorations_of(member_id(array, 0)) if array in module.unwrapped else outer

    def _layout(self, id: int, alignment: int, matrix: Decorations, atomics: Paths) -> Layout:
        """Its position allows `alignment` at most. `matrix` has its member's decorations."""
        r = self.r
        type = r.type(id)
        r.work.spend(1 + len(atomics))
        if not self.has_offsets and not atomics:
            return Layout(PLAIN, type, 0, 1)
        if type.form == types.NUMERIC:
            return self._numeric(type, alignment, bool(atomics))
        if isinstance(type, StructType):
            return self._struct(id, type, alignment, atomics)
        is_array = type.form == types.ARRAY or id in r.module.matrix_values
        if type.form == types.MATRIX and self.has_offsets and not is_array:
            return self._matrix(type, alignment, matrix)
        if not is_array:
            raise Refusal("a buffer cannot hold this type")
        element_id = r.module.definition(id).operands[0]
        stride = r.module.decorations_of(id).get("ArrayStride", 0) if self.has_offsets else 0
        if self.has_offsets and not stride:
            raise Refusal("an array in a buffer has no ArrayStride")
        if id in r.module.stored_matrices and not atomics:
            return self._matrix(type, alignment, {"MatrixStride": stride})
        inner, matrix = [path[1:] for path in atomics if path], self._of_matrices(id, matrix)
        element = self._layout(element_id, _aligned_to(alignment, stride), matrix, inner)
        if stride and element.size > stride:
            element = self._layout(element_id, _TIGHT, matrix, inner)
        return self._sequence(type, element, stride, alignment == _TIGHT)

    def _numeric(self, type: ValueType, alignment: int, is_atomic: bool) -> Layout:
        kind, count = type.kind, type.count
        size = operator.mul(kind.size, count)
        natural = size + kind.size if count == 3 else size
        if count == 1 and is_atomic:
            atomic = ValueType(types.OTHER, f"atomic<{type.name}>", kind, [], 0)
            return Layout(context.ATOMIC, _ATOMICS.setdefault(type, atomic), size, size)
        if count > 1 and (is_atomic or natural > alignment):
            scalar = self._numeric(type.parts[0], alignment, is_atomic)
            if self.is_writable:  # Only an array can be written at an index that varies.
                return self._sequence(type, scalar, kind.size, False)
            return self._unrolled(type, scalar, kind.size, False)
        if kind is BOOL_KIND:
            return Layout(context.BOOLEAN, types.with_kind(type, U32_KIND), size, natural)
        return Layout(PLAIN, type, size, natural)

    def _matrix(self, type: ValueType, alignment: int, decorations: Decorations) -> Layout:
        stride = decorations.get("MatrixStride", 0)
        if not stride:
            raise Refusal("a matrix in a buffer has no MatrixStride")
        shape = types.transposed(type) if "RowMajor" in decorations else type
        column = self._numeric(shape.parts[0], _aligned_to(alignment, stride), False)
        if column.form == PLAIN and stride == column.alignment:
            layout = Layout(PLAIN, shape, operator.mul(stride, shape.count), stride)
        else:
            layout = self._sequence(shape, column, stride, alignment == _TIGHT)
        if "RowMajor" not in decorations:
            return layout
        transposed = Layout(context.TRANSPOSED, layout.stored, layout.size, layout.alignment)
        transposed.parts = [layout]
        return transposed

    def _sequence(self, type: ValueType, element: Layout, stride: int, is_tight: bool) -> Layout:
        natural = round_up(element.alignment, element.size)
        stride = stride if self.has_offsets else natural
        if stride < natural or stride & (element.alignment - 1):
            raise Refusal(f"elements of {element.size} bytes cannot be {stride} bytes apart")
        size = operator.mul(stride, type.count)
        if size > MAX_TYPE_SIZE:
            raise Refusal("an array is too large for WGSL")
        if type.count and (not self.has_arrays or (is_tight and stride > natural)):
            return self._unrolled(type, element, stride, is_tight)
        form, stored = context.ELEMENTS, element.stored
        if stride > natural:
            form, label = context.PADDED_ELEMENTS, f"Padded_{_label(stored)}"
            stored = self.r.aggregates.struct(label, ["value"], [stored], [f"@size({stride}) "])
        length = type.length if isinstance(type, ArrayType) else ""
        array = self.r.aggregates.array(stored, type.count, length)
        layout = Layout(PLAIN if array is type else form, array, size, element.alignment)
        if element.form != PLAIN and array is type:
            layout.form = form
        layout.parts = [element]
        return layout

    def _unrolled(self, type: ValueType, element: Layout, stride: int, is_tight: bool) -> Layout:
        count = type.count
        if count > MAX_MEMBERS:
            raise Refusal("an array is too long to be written as a structure")
        self.r.work.spend(count)
        names = [COMPONENTS[i] if type.is_vector else f"element{i}" for i in range(count)]
        is_padded = stride > round_up(element.alignment, element.size)
        attributes = [f"@size({stride}) " if is_padded else "" for _ in names]
        size = operator.mul(stride, count)
        if is_tight:
            attributes[-1] = ""
            size = round_up(element.alignment, size - stride + element.size)
        label = f"{'Packed' if type.is_vector else 'Array'}_{_label(type)}"
        stored = self.r.aggregates.struct(label, names, [element.stored for _ in names], attributes)
        layout = Layout(context.MEMBERS, stored, size, element.alignment)
        layout.parts, layout.members = [element for _ in names], names
        return layout

    def _struct(self, id: int, type: StructType, alignment: int, atomics: Paths) -> Layout:
        module, count = self.r.module, type.count
        self.r.work.spend(count)
        inner: dict[int, Paths] = {}
        for path in atomics:
            if path:
                inner.setdefault(module.number(path[0]), []).append(path[1:])
        decorations = [module.decorations_of(member_id(id, index)) for index in range(count)]
        if self.has_offsets and not all("Offset" in each for each in decorations):
            raise Refusal("a member of a structure in a buffer has no Offset")
        offsets = [each["Offset"] if self.has_offsets else 0 for each in decorations]
        order = [pair[1] for pair in sorted([(offsets[i], i) for i in range(count)])]
        member_ids = module.definition(id).operands
        parts: list[Layout] = []  # These three are in the order of the offsets.
        attributes: list[str] = []
        for position, index in enumerate(order):
            offset, paths = offsets[index], inner.get(index, [])
            room = offsets[order[position + 1]] - offset if position + 1 < count else MAX_TYPE_SIZE
            allowed = _aligned_to(alignment, offset)
            part = self._layout(member_ids[index], allowed, decorations[index], paths)
            if part.size > room and self.has_offsets:
                part = self._layout(member_ids[index], _TIGHT, decorations[index], paths)
            if self.has_offsets and (part.size > room or offset & (part.alignment - 1)):
                raise Refusal(f"the member '{type.members[index]}' overlaps, or is not aligned")
            if position and self.has_offsets:
                start = offsets[order[position - 1]]
                if round_up(part.alignment, start + parts[-1].size) != offset:
                    attributes[-1] = f"@size({offset - start}) "
            parts.append(part)
            attributes.append("")
        widest = max([part.alignment for part in parts])
        size = round_up(widest, offsets[order[-1]] + parts[-1].size)

        start = offsets[order[0]]
        is_plain = not start and order == sorted(order) and all(p.form == PLAIN for p in parts)
        if is_plain and (not type.attributes or type.attributes == attributes):
            type.attributes = attributes  # They do not change what its values mean.
            return Layout(PLAIN, type, size, widest)
        names, stored = [type.members[index] for index in order], [part.stored for part in parts]
        if start:
            taken = Names(are_members=True, avoided=set(names))
            names.insert(0, taken.take("padding"))
            stored.insert(0, _padding(start))
            attributes.insert(0, f"@size({start}) ")
            widest = max(widest, stored[0].kind.size)
        struct = self.r.aggregates.struct(type.label, names, stored, attributes)
        layout = Layout(context.MEMBERS, struct, round_up(widest, size), widest)
        by_index = dict(zip(order, parts))  # noqa: B905
        layout.parts, layout.members = [by_index[i] for i in range(count)], type.members
        return layout
