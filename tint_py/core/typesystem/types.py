"""WGSL's types and their memory layout. Types are interned: compare them with `is`."""

from __future__ import annotations

from operator import mul

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import abbreviate
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.memory import STORAGE, AccessMode, AddressSpace
from tint_py.core.native import i64
from tint_py.core.typesystem.kinds import (
    ABSTRACT_FLOAT_KIND,
    ABSTRACT_INT_KIND,
    BOOL_KIND,
    F16_KIND,
    F32_KIND,
    I32_KIND,
    I64_KIND,
    INFEASIBLE,
    KINDS,
    NO_KIND,
    U32_KIND,
    U64_KIND,
    Kind,
    kind_rank,
    word_kind,
)
from tint_py.core.words import Word

# Footprints: when a type's size becomes known.
CREATION_FIXED: Final = 0
PIPELINE_FIXED: Final = 1
RUNTIME_SIZED: Final = 2

_WIDTHS: Final = 4  # A scalar and its three vectors.


def round_up(multiple: int, size: int) -> int:
    """`multiple` is a power of two, as every alignment is."""
    return (size + multiple - 1) & -multiple


def _part(name: str) -> str:
    """Any number of types can be built on one long name, and each holds a copy."""
    return abbreviate(name, 200)


class Type:
    def __init__(self, name: str, size: int = 0, align: int = 1) -> None:
        self.name = name  # As WGSL spells it.
        self.size = size
        self.align = align
        self.kind = NO_KIND  # The scalar at the bottom of a vector, matrix or array.
        self.width: i64 = 0  # 1 for a scalar, N for a vecN, 0 for the rest.
        self.index: i64 = 0  # Of a scalar or vector in `VECTORS`, for tables that are lists.
        self.depth: i64 = 0
        self.footprint: i64 = CREATION_FIXED
        self.is_plain = False
        self.is_abstract = False
        self.is_constructible = False
        self.is_host_shareable = False
        self.has_atomic = False
        self.has_wide_atomic = False
        self.has_array = False
        self.has_16_bits = False
        # A cooperative matrix or float atomic that it is or holds, which few address spaces can.
        self.confined: Type | None = None
        self.is_permanent = False  # It outlives a program, so caches may key on it.
        self.pointers: dict[Word, Pointer] = {}

    def __repr__(self) -> str:
        return self.name


class Scalar(Type):
    def __init__(self, kind: Kind) -> None:
        # An abstract type counts as the one that it becomes by default.
        size = I32_KIND.size if kind.is_abstract else kind.size
        Type.__init__(self, kind.name, size, size)
        self.kind = kind
        self.width = 1
        self.index = kind.index * _WIDTHS
        self.has_16_bits = kind.bits == 16
        self.is_plain = self.is_constructible = True
        self.is_abstract = kind.is_abstract
        self.is_host_shareable = kind is not BOOL_KIND and not kind.is_abstract
        self.is_permanent = True


class Indexable(Type):
    """A vector, a matrix of columns, or an array."""

    def __init__(self, name: str, element: Type, count: int) -> None:
        stride = round_up(element.align, element.size)
        Type.__init__(self, name, mul(count, stride), element.align)
        self.element = element
        self.count = count
        self.stride = stride
        self.kind = element.kind
        self.depth = element.depth + 1
        self.is_plain = True
        self.is_abstract = element.is_abstract
        self.is_constructible = element.is_constructible
        self.is_host_shareable = element.is_host_shareable
        self.has_16_bits = element.has_16_bits
        self.has_atomic = element.has_atomic
        self.has_wide_atomic = element.has_wide_atomic
        self.confined = element.confined


class Vector(Indexable):
    def __init__(self, element: Scalar, count: int) -> None:
        Indexable.__init__(self, f"vec{count}<{element.name}>", element, count)
        self.width = count
        self.index = element.index + count - 1
        self.align = element.size << (1 if count == 2 else 2)
        self.is_permanent = True


class Matrix(Indexable):
    def __init__(self, element: Scalar, columns: int, rows: int) -> None:
        name = f"mat{columns}x{rows}<{element.name}>"
        Indexable.__init__(self, name, vector(element.kind, rows), columns)
        self.rows = rows
        self.is_permanent = True


class PendingCount:
    """An element count or byte size that is an override-expression."""

    def __init__(self, spelling: str, expression: object) -> None:
        self.spelling = spelling
        self.expression = expression


class Array(Indexable):
    """`count` is 0 if the array is sized at run time or by an override."""

    def __init__(self, element: Type, count: int, pending: PendingCount | None) -> None:
        size = f", {_part(pending.spelling)}" if pending else f", {count}" if count else ""
        Indexable.__init__(self, f"array<{_part(element.name)}{size}>", element, count)
        self.pending = pending
        self.has_array = True
        if not count:
            self.footprint = PIPELINE_FIXED if pending else RUNTIME_SIZED
            self.is_constructible = False
            self.is_host_shareable = element.is_host_shareable and not pending


class BindingArray(Indexable):
    """Textures, samplers or buffers in one binding. `count` is 0 if unsized or an override."""

    def __init__(self, element: Type, count: int, pending: PendingCount | None) -> None:
        size = f", {_part(pending.spelling)}" if pending else f", {count}" if count else ""
        Indexable.__init__(self, f"binding_array<{_part(element.name)}{size}>", element, count)
        self.pending = pending
        self.size = 0
        self.is_plain = self.is_constructible = self.is_host_shareable = False
        self.footprint = PIPELINE_FIXED if pending else CREATION_FIXED


def bound_type(type: Type) -> Type:
    """What a resource variable of this type binds, once or many times."""
    return type.element if isinstance(type, BindingArray) else type


# The parts that a cooperative matrix can play in `left * right + result`, as SPIR-V numbers them.
LEFT: Final = 0
RIGHT: Final = 1
RESULT: Final = 2
SUBGROUP_MATRICES: Final = [f"subgroup_matrix_{role}" for role in ("left", "right", "result")]
COOP_MAT_ROLES: Final = ["A", "B", "C"]
COOP_MAT_SIDES: Final = {"coop_mat8x8": 8, "coop_mat16x16": 16}


class CooperativeMatrix(Type):
    """A matrix that a subgroup holds together: wgpu's `coop_mat`, or Dawn's `subgroup_matrix`."""

    def __init__(self, name: str, component: Kind, columns: int, rows: int, role: int) -> None:
        Type.__init__(self, name, mul(mul(columns, rows), component.size), component.size)
        self.component = component
        self.columns = columns
        self.rows = rows
        self.role = role
        self.is_dawns = name.startswith("subgroup")
        self.is_plain = self.is_constructible = True
        self.confined = self

    def shader_scalar(self) -> Type:
        """What a shader gives for a component. No expression has eight bits."""
        return scalar(word_kind(self.component) if self.component.size == 1 else self.component)

    def lines(self, is_column_major: bool) -> int:
        """How many rows or columns memory holds, one after another."""
        return self.columns if is_column_major else self.rows

    def line_length(self, is_column_major: bool, array: Array) -> int:
        """How many of an array's elements one of those covers."""
        size = i64(self.rows if is_column_major else self.columns) * self.component.size
        return (size + array.stride - 1) // array.stride


class Buffer(Type):
    """Untyped bytes. `size` is 0 if the buffer is sized at run time or by an override."""

    def __init__(self, size: int, pending: PendingCount | None) -> None:
        suffix = f"<{pending.spelling}>" if pending else f"<{size}>" if size else ""
        Type.__init__(self, "buffer" + suffix, size, 4)
        self.pending = pending
        self.is_host_shareable = not pending
        if not size:
            self.footprint = PIPELINE_FIXED if pending else RUNTIME_SIZED


class Atomic(Type):
    def __init__(self, element: Type) -> None:
        Type.__init__(self, f"atomic<{element.name}>", element.size, element.align)
        self.element = element
        self.is_plain = self.is_host_shareable = self.has_atomic = True
        self.has_wide_atomic = element.width == 2
        self.confined = self if element.kind.is_float else None
        self.is_permanent = True


class Member:
    def __init__(self, name: str, type: Type, io: StageIO | None = None) -> None:
        self.name = name
        self.type = type
        self.io = io
        self.size = type.size
        self.align = type.align
        self.offset = 0


class Struct(Type):
    """Lays its members out."""

    def __init__(self, name: str, members: list[Member]) -> None:
        Type.__init__(self, name)
        self.members = members
        self.index_of: dict[str, int] = {}
        self.is_plain = self.is_constructible = self.is_host_shareable = True
        end = 0
        for index, member in enumerate(members):
            inner = member.type
            self.index_of[member.name] = index
            member.offset = round_up(member.align, end)
            end = member.offset + member.size
            self.align = max(self.align, member.align)
            self.depth = max(self.depth, inner.depth + 1)
            self.footprint = max(self.footprint, inner.footprint)
            self.is_abstract = self.is_abstract or inner.is_abstract
            self.is_constructible = self.is_constructible and inner.is_constructible
            self.is_host_shareable = self.is_host_shareable and inner.is_host_shareable
            self.has_atomic = self.has_atomic or inner.has_atomic
            self.has_wide_atomic = self.has_wide_atomic or inner.has_wide_atomic
            self.has_16_bits = self.has_16_bits or inner.has_16_bits
            self.has_array = self.has_array or inner.has_array
            if inner.confined is not None:
                self.confined = inner.confined
        self.size = round_up(self.align, end)


class ResultStruct(Struct):
    """What a built-in returns. It converts as its first member does."""

    def __init__(self, name: str, function: str, members: list[Member]) -> None:
        Struct.__init__(self, name, members)
        self.function = function
        self.kind = members[0].type.kind
        self.is_permanent = True


class Pointer(Type):
    def __init__(self, space: AddressSpace, store: Type, access: AccessMode) -> None:
        mode = f", {access}" if space is STORAGE else ""
        Type.__init__(self, f"ptr<{space}, {_part(store.name)}{mode}>")
        self.space = space
        self.store = store
        self.access = access
        self.is_permanent = store.is_permanent


VOID: Final = Type("void")
_SCALARS: Final = [Scalar(kind) for kind in KINDS]
VECTORS: Final[list[Scalar | Vector]] = [
    element if width == 1 else Vector(element, width)
    for element in _SCALARS
    for width in range(1, _WIDTHS + 1)
]


def scalar(kind: Kind) -> Scalar:
    return _SCALARS[kind.index]


def vector(kind: Kind, width: i64) -> Type:
    """The vector of this many components; for a width of 1, the scalar."""
    return VECTORS[kind.index * _WIDTHS + width - 1]


_MATRICES: Final = {
    kind: [[Matrix(scalar(kind), columns, rows) for rows in (2, 3, 4)] for columns in (2, 3, 4)]
    for kind in KINDS
    if kind.is_float
}


def matrix(kind: Kind, columns: int, rows: int) -> Matrix:
    return _MATRICES[kind][columns - 2][rows - 2]


BOOL: Final = scalar(BOOL_KIND)
ABSTRACT_INT: Final = scalar(ABSTRACT_INT_KIND)
ABSTRACT_FLOAT: Final = scalar(ABSTRACT_FLOAT_KIND)
I32: Final = scalar(I32_KIND)
U32: Final = scalar(U32_KIND)
F32: Final = scalar(F32_KIND)
F16: Final = scalar(F16_KIND)
I64: Final = scalar(I64_KIND)
U64: Final = scalar(U64_KIND)
ATOMICS: Final[dict[Type, Atomic]] = {
    element: Atomic(element) for element in (I32, U32, vector(U32_KIND, 2), I64, U64, F32)
}
# A built-in returns this array, so every program shares it.
TRIANGLE: Final = Array(vector(F32_KIND, 3), 3, None)


_runtime_arrays: Final[dict[Type, Array]] = {}


def _runtime_array(element: Type) -> Array:
    """Of a built-in type. Programs share these as they do matrices, since there are so few."""
    found = _runtime_arrays.get(element)
    if found is None:
        found = Array(element, 0, None)
        found.is_permanent = True
        found = _runtime_arrays.setdefault(element, found)
    return found


def pointer(space: AddressSpace, store: Type, access: AccessMode) -> Pointer:
    key: Word = access if space is STORAGE else space  # Only storage has a choice of access modes.
    found = store.pointers.get(key)
    return found or store.pointers.setdefault(key, Pointer(space, store, access))


_result_structs: Final[dict[str, ResultStruct]] = {}


def result_struct(function: str, operand: Type) -> ResultStruct:
    """The result type of `modf`, `frexp` or `atomic_compare_exchange` on this operand."""
    shape = f"vec{operand.width}_" if operand.width > 1 else ""
    scalar = "abstract" if operand.is_abstract else operand.kind.name
    name = f"__{function}_result_{shape}{scalar}"
    if name in _result_structs:
        return _result_structs[name]
    if function == "modf":
        members = [Member("fract", operand), Member("whole", operand)]
    elif function == "frexp":
        exponent = vector(ABSTRACT_INT_KIND if operand.is_abstract else I32_KIND, operand.width)
        members = [Member("fract", operand), Member("exp", exponent)]
    else:
        members = [Member("old_value", operand), Member("exchanged", BOOL)]
    return _result_structs.setdefault(name, ResultStruct(name, function, members))


class TypeTable:
    """Interns a program's arrays and the like, of which there are too many to keep for ever."""

    def __init__(self) -> None:
        self._arrays: dict[tuple[Type, int, PendingCount | None], Array] = {}
        self._others: dict[tuple[object, ...], Type] = {}

    def copy(self) -> TypeTable:
        """A table with the same types, to which a pipeline can add its own."""
        table = TypeTable()
        table._arrays, table._others = self._arrays.copy(), self._others.copy()
        return table

    def array(self, element: Type, count: int, pending: PendingCount | None = None) -> Array:
        if count == TRIANGLE.count and element is TRIANGLE.element:
            return TRIANGLE
        if element.is_permanent and not count and pending is None:
            return _runtime_array(element)
        key = (element, count, pending)
        found = self._arrays.get(key)
        return found or self._arrays.setdefault(key, Array(element, count, pending))

    def buffer(self, size: int, pending: PendingCount | None = None) -> Type:
        return self._others.setdefault((size, pending), Buffer(size, pending))

    def binding_array(self, element: Type, count: int, pending: PendingCount | None = None) -> Type:
        key = (element, count, pending)
        return self._others.setdefault(key, BindingArray(element, count, pending))

    def subgroup_matrix(self, component: Kind, columns: int, rows: int, role: int) -> Type:
        name = f"{SUBGROUP_MATRICES[role]}<{component.name}, {columns}, {rows}>"
        matrix = CooperativeMatrix(name, component, columns, rows, role)
        return self._others.setdefault((name,), matrix)

    def coop_mat(self, component: Kind, side: int, role: int) -> Type:
        name = f"coop_mat{side}x{side}<{component.name}, {COOP_MAT_ROLES[role]}>"
        matrix = CooperativeMatrix(name, component, side, side, role)
        return self._others.setdefault((name,), matrix)

    def with_kind(self, type: Type, kind: Kind) -> Type:
        """The same shape around another scalar."""
        if type.width:
            return vector(kind, type.width)
        if isinstance(type, Matrix):
            return matrix(kind, type.count, type.rows)
        if isinstance(type, Array):
            return self.array(self.with_kind(type.element, kind), type.count)
        assert isinstance(type, ResultStruct)
        return result_struct(type.function, vector(kind, type.members[0].type.width))

    def concretization(self, type: Type) -> Type:
        if not type.is_abstract:
            return type
        return self.with_kind(type, I32_KIND if type.kind is ABSTRACT_INT_KIND else F32_KIND)


def component_type(composite: Type, index: int) -> Type:
    if isinstance(composite, Struct):
        return composite.members[index].type
    assert isinstance(composite, Indexable)
    return composite.element


def component_count(composite: Type) -> int:
    if isinstance(composite, Struct):
        return len(composite.members)
    assert isinstance(composite, Indexable)
    return composite.count


def runtime_array(type: Type) -> tuple[int, int]:
    """The offset and stride of the runtime-sized array that a type is, or ends with."""
    offset = 0
    if isinstance(type, Struct):
        offset, type = type.members[-1].offset, type.members[-1].type
    assert isinstance(type, Array)
    return offset, type.stride


def minimum_size(type: Type) -> int:
    """The specification's MinTypeSize: a runtime-sized array counts for one element."""
    if type.footprint != RUNTIME_SIZED or isinstance(type, Buffer):
        return type.size
    offset, stride = runtime_array(type)
    return offset + stride


def conversion_rank(source: Type, target: Type) -> int:
    if source is target:
        return 0
    if source.is_abstract and _same_shape(source, target):
        return kind_rank(source.kind, target.kind)
    return INFEASIBLE


def _same_shape(a: Type, b: Type) -> bool:
    if a.width or b.width:
        return a.width == b.width
    if isinstance(a, ResultStruct) and isinstance(b, ResultStruct):
        return a.function == b.function and _same_shape(a.members[0].type, b.members[0].type)
    if isinstance(a, Indexable) and isinstance(b, Indexable) and type(a) is type(b):
        return a.count == b.count and _same_shape(a.element, b.element)
    return False
