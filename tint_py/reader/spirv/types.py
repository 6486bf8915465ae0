"""The types of values. Two that differ only in their layouts are one object."""

from __future__ import annotations

from typing import Final

from tint_py.core.limits import MAX_TYPE_DEPTH
from tint_py.core.typesystem.kinds import (
    BOOL_KIND,
    CONCRETE_KINDS,
    F16_KIND,
    F32_KIND,
    I32_KIND,
    NO_KIND,
    U32_KIND,
    Kind,
)
from tint_py.reader.spirv.decoding.binary import Refusal

NUMERIC: Final = 0  # A scalar or a vector, of `bool` too.
MATRIX: Final = 1
ARRAY: Final = 2
STRUCT: Final = 3
POINTER: Final = 4
HANDLE: Final = 5
OTHER: Final = 6


class ValueType:
    """`parts` has a structure's members, or the one type of the elements, columns or components."""

    def __init__(
        self, form: int, name: str, kind: Kind, parts: list[ValueType], count: int
    ) -> None:
        self.form = form
        self.name = name  # A structure's or an array's is empty until it is first written.
        self.kind = kind
        self.parts = parts
        self.count = count  # 1 for a scalar, and 0 for a runtime-sized array.
        self.is_scalar = form == NUMERIC and count == 1
        self.is_vector = form == NUMERIC and count > 1
        self.depth = 0
        for part in parts:
            self.depth = max(self.depth, part.depth + 1)
        if self.depth > MAX_TYPE_DEPTH:
            raise Refusal(f"a type nests too deeply: the limit is {MAX_TYPE_DEPTH}")

    def part(self, index: int) -> ValueType:
        """A structure must have the member. Any index will do for the others."""
        if self.form == STRUCT and 0 <= index < len(self.parts):
            return self.parts[index]
        if self.form >= STRUCT or not self.parts:
            raise Refusal("this indexes a part that its operand does not have")
        return self.parts[0]


class ArrayType(ValueType):
    def __init__(
        self, element: ValueType, count: int, length: str, generator: str = "array"
    ) -> None:
        ValueType.__init__(self, ARRAY, "", NO_KIND, [element], count)
        self.generator = generator
        self.length = length  # As it is written, which may be with specialisation constants.


class StructType(ValueType):
    def __init__(self, label: str, members: list[str], parts: list[ValueType]) -> None:
        ValueType.__init__(self, STRUCT, "", NO_KIND, parts, len(parts))
        self.label = label
        self.members = members
        self.attributes: list[str] = []  # Of each member, once a layout or a stage has given them.


class PointerType(ValueType):
    def __init__(self, storage_class: str, pointee: ValueType, pointee_id: int) -> None:
        ValueType.__init__(self, POINTER, "", NO_KIND, [pointee], 0)
        self.storage_class = storage_class
        self.pointee = pointee
        self.pointee_id = pointee_id  # Which has the layout.


class OpaqueType(ValueType):
    """An image, a sampler, or both. Its WGSL type depends on how it is used."""

    def __init__(self, has_image: bool, has_sampler: bool, kind: Kind, operands: list[int]) -> None:
        ValueType.__init__(self, HANDLE, "", kind, [], 0)
        self.has_image = has_image
        self.has_sampler = has_sampler
        self.operands = operands  # Those of OpTypeImage.
        self.dim = operands[1]
        self.is_depth = operands[2] == 1
        self.is_arrayed = operands[3] == 1
        self.is_multisampled = operands[4] == 1
        self.is_storage = operands[5] == 2 and self.dim != SUBPASS_DATA
        self.format = operands[6]


def opaque_in(type: ValueType) -> OpaqueType | None:
    """The image or sampler that it is, or that it is an array of."""
    element = type.parts[0] if isinstance(type, ArrayType) else type
    return element if isinstance(element, OpaqueType) else None


SUBPASS_DATA: Final = 6  # Of `Dim`.
VOID: Final = ValueType(OTHER, "", NO_KIND, [], 0)
SAMPLER: Final = OpaqueType(False, True, NO_KIND, [0] * 7)


def _numeric_types(kind: Kind) -> list[ValueType]:
    scalar = ValueType(NUMERIC, kind.name, kind, [], 1)
    vectors = [ValueType(NUMERIC, _generic(f"vec{n}", kind), kind, [scalar], n) for n in (2, 3, 4)]
    return [scalar, *vectors]


def _generic(generator: str, kind: Kind) -> str:
    return generator + (kind.suffix if len(kind.suffix) == 1 else f"<{kind.name}>")


_NUMERIC: Final = {kind: _numeric_types(kind) for kind in CONCRETE_KINDS.values()}
_MATRICES: Final = {
    column: [
        ValueType(MATRIX, _generic(f"mat{n}x{column.count}", kind), kind, [column], n)
        for n in (2, 3, 4)
    ]
    for kind, types in _NUMERIC.items()
    for column in types[1:]
    if kind.is_float
}


def numeric(kind: Kind, count: int = 1) -> ValueType:
    if kind not in _NUMERIC or not 1 <= count <= 4:
        raise Refusal("a scalar, or a vector of up to four, is expected")
    return _NUMERIC[kind][count - 1]


def matrix(column: ValueType, count: int) -> ValueType:
    if column not in _MATRICES or not 2 <= count <= 4:
        raise Refusal("a matrix must have two to four columns of floats")
    return _MATRICES[column][count - 2]


def transposed(type: ValueType) -> ValueType:
    return matrix(numeric(type.kind, type.count), type.part(0).count)


def with_kind(type: ValueType, kind: Kind) -> ValueType:
    return numeric(kind, type.count if type.form == NUMERIC else 0)


def with_sign(type: ValueType, is_signed: bool) -> ValueType:
    kind = type.kind
    if not kind.is_integer:
        raise Refusal("an integer is expected")
    if kind.is_signed == is_signed:
        return type
    return with_kind(type, CONCRETE_KINDS[("i" if is_signed else "u") + str(kind.bits)])


BOOL: Final = numeric(BOOL_KIND)
I32: Final = numeric(I32_KIND)
U32: Final = numeric(U32_KIND)
F32: Final = numeric(F32_KIND)
TEXEL_KINDS: Final = [F32_KIND, I32_KIND, U32_KIND, F16_KIND]


class Aggregates:
    """One module's arrays and structures."""

    def __init__(self) -> None:
        self._arrays: dict[tuple[ValueType, str], ArrayType] = {}
        self._structs: dict[tuple[str, tuple[ValueType, ...]], StructType] = {}

    def array(self, element: ValueType, count: int, length: str = "") -> ArrayType:
        length = length or (str(count) if count else "")
        found = self._arrays.get((element, length))
        if found is None:
            self._arrays[element, length] = found = ArrayType(element, count, length)
        return found

    def struct(
        self, label: str, members: list[str], parts: list[ValueType], attributes: list[str]
    ) -> StructType:
        key = (" ".join([label, *members, *attributes]), tuple(parts))
        found = self._structs.get(key)
        if found is None:
            self._structs[key] = found = StructType(label, members, parts)
            found.attributes = attributes
        return found
