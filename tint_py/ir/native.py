"""The instructions for cooperative matrices, ray queries and meshes: those of native dialects.

A cooperative matrix is one value that a whole subgroup holds, and every operand of these
instructions is the same throughout that subgroup. It is loaded, stored, passed and kept in arrays
as any value is. Its only constant is zero: a `Composite` with no elements.

The rest of the native dialects needs no instruction of its own:

- Wide and narrow numbers go through the usual ones. Lowering narrows each index to 32 bits, and
  one that does not fit stays out of bounds.
- An element of a binding array is a place whose first index picks it.
- `textureAtomicAdd` and the like are `TextureCall`s with no result. Out of bounds they do nothing.
- `subgroupBarrier` is a `BuiltinCall`, and an atomic that is read or assigned a `PointerCall`.
"""

from __future__ import annotations

from tint_py.core.builtins.operators import BinaryOperator
from tint_py.core.evaluation.constants import Value
from tint_py.core.typesystem.types import VOID, CooperativeMatrix, Type
from tint_py.ir.nodes import Access, Instruction, Place, Terminator, Values


class MatrixAccess(Access):
    """Loads a matrix from an array of scalars or vectors or, given a `value`, stores one there.

    `place` is the whole array, and `offset` and `stride` are u32s that count its elements. The
    matrix lies there line by line, a line being a column if `is_column_major` and else a row. Line
    `n` starts at element `offset + n * stride`, and its components follow one another with no
    gaps, in the bytes of however many elements they take.

    If any of it would lie outside the array, or a store's stride is 0, a load gives zeros and a
    store does nothing.
    """

    def __init__(
        self,
        matrix: CooperativeMatrix,
        place: Place,
        offset: Value,
        stride: Value,
        is_column_major: bool,
        value: Value | None,
    ) -> None:
        Access.__init__(self, matrix if value is None else VOID, place)
        self.matrix = matrix
        self.offset = offset
        self.stride = stride
        self.is_column_major = is_column_major
        self.value = value

    def operands(self) -> Values:
        address = (self.place, self.offset, self.stride)
        return (*address, self.value) if self.value else address


class MatrixFill(Instruction):
    """The matrix with `value` in every component. That has the component's type, even an i8."""

    def __init__(self, type: Type, value: Value) -> None:
        Instruction.__init__(self, type)
        self.value = value

    def operands(self) -> Values:
        return (self.value,)


class MatrixArithmetic(Instruction):
    """`+`, `-` or `*` of two matrices of one type, component by component. Integers wrap."""

    def __init__(self, operator: BinaryOperator, left: Value, right: Value) -> None:
        Instruction.__init__(self, left.type)
        self.operator = operator
        self.left = left
        self.right = right

    def operands(self) -> Values:
        return (self.left, self.right)


class MatrixMultiplyAdd(Instruction):
    """The matrix product of `left` and `right`, plus `addend`, whose type the result has.

    Components are first converted to the result's, an integer by its own sign. Integers wrap.
    """

    def __init__(self, left: Value, right: Value, addend: Value) -> None:
        Instruction.__init__(self, addend.type)
        self.left = left
        self.right = right
        self.addend = addend

    def operands(self) -> Values:
        return (self.left, self.right, self.addend)


class ResetQuery(Access):
    """Stands where a ray query is declared, and leaves it as one that was never initialized."""

    def __init__(self, place: Place) -> None:
        Access.__init__(self, VOID, place)


class QueryOperation(Access):
    """SPIR-V's `OpRayQuery{name}KHR`, with its operands after the query. Transforms make these.

    An acceleration structure among them is a place.
    """

    def __init__(self, name: str, type: Type, place: Place, arguments: Values) -> None:
        Access.__init__(self, type, place)
        self.name = name
        self.arguments = arguments

    def operands(self) -> Values:
        return (self.place, *self.arguments)


class SetMeshCounts(Instruction):
    """Says how many vertices and primitives a mesh has, before any is written. Transforms make it.

    Both are u32s, within their arrays, and the same throughout the workgroup.
    """

    def __init__(self, vertices: Value, primitives: Value) -> None:
        Instruction.__init__(self, VOID)
        self.vertices = vertices
        self.primitives = primitives

    def operands(self) -> Values:
        return (self.vertices, self.primitives)


class LaunchMeshes(Terminator):
    """Ends a task entry point, and starts a grid of mesh workgroups. Transforms make it.

    `sizes` are three u32s, of which the first invocation's count. It is a workgroup barrier too.
    """

    def __init__(self, sizes: Values, payload: Place) -> None:
        Terminator.__init__(self)
        self.sizes = sizes
        self.payload = payload

    def operands(self) -> Values:
        return (*self.sizes, self.payload)
