"""WGSL's types as a host sees them: offsets, sizes, strides and NumPy dtypes."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tint_py.core.recursion import with_deep_recursion
from tint_py.core.typesystem import rays, textures, types
from tint_py.core.typesystem.kinds import CONCRETE_KINDS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_LARGEST_DTYPE = 2**31 - 1  # NumPy keeps item sizes in a C int.
_CLASSES: list[tuple[type[types.Type], str]] = [
    (types.Scalar, "scalar"),
    (types.Vector, "vector"),
    (types.Matrix, "matrix"),
    (types.Array, "array"),
    (types.Atomic, "atomic"),
    (types.Struct, "struct"),
    (types.Buffer, "buffer"),
    (textures.Texture, "texture"),
    (textures.Sampler, "sampler"),
    (types.BindingArray, "binding-array"),
    (types.CooperativeMatrix, "cooperative-matrix"),
    (rays.AccelerationStructure, "acceleration-structure"),
]


@dataclass(frozen=True)
class HostMember:
    """A structure member. `size` and `align` take `@size` and `@align` into account."""

    name: str
    type: HostType
    offset: int
    size: int | None
    align: int


# A structure that doubles at each level is a small graph but an enormous tree, so types compare by
# identity and print by name.
@dataclass(frozen=True, eq=False, repr=False)
class HostType:
    """A type and its layout.

    Attributes:
        name: As WGSL spells it, with aliases resolved.
        kind: "scalar", "vector", "matrix", "array", "atomic", "struct", "buffer", "texture",
            "sampler", "binding-array", "cooperative-matrix" or "acceleration-structure".
        size: In bytes. None if the type is runtime-sized, abstract, a texture or a sampler.
        align: In bytes. None if the type is abstract, a texture or a sampler.
        host_shareable: Whether a buffer can hold it, and so whether it has a dtype.
        element: The type of a component, a column, an array element or an atomic's value.
        count: How many elements there are. None for a runtime-sized array.
        stride: The bytes from one element to the next.
        members: A structure's, by name.
    """

    name: str
    kind: str
    size: int | None
    align: int | None
    host_shareable: bool
    element: HostType | None = None
    count: int | None = None
    stride: int | None = None
    members: Mapping[str, HostMember] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Type {self.name}>"

    def __str__(self) -> str:
        return self.name

    def dtype(self, length: int | None = None) -> np.dtype[Any]:
        """The NumPy dtype with exactly this layout.

        A matrix is indexed by column first. An array element or a column that is a `vec3` is
        followed by padding, so it is a record whose one field is "xyz".

        Args:
            length: For a runtime-sized type only: its array's elements, or a `buffer`'s bytes.
        """
        if not self.host_shareable:
            raise ValueError(f"'{self}' is not host-shareable, so it has no dtype")
        if self.size is not None:
            if length is not None:
                raise ValueError(f"'{self}' has a fixed size, so it takes no length")
        elif length is None or operator.index(length) < 0:
            raise ValueError(f"'{self}' is runtime-sized, so it needs a length of 0 or more")
        if length is None:
            return with_deep_recursion(lambda: self._fixed_dtype)
        count = operator.index(length)
        return with_deep_recursion(lambda: self._make_dtype(count))

    def zeros(self, length: int | None = None) -> NDArray[Any]:
        """A zeroed value of `dtype(length)`, to fill by field name and upload."""
        import numpy as np

        dtype = self.dtype(length)
        # NumPy 2 makes nothing of an empty subarray dtype, so the shape is given apart.
        return np.zeros(dtype.shape, dtype.base)

    @cached_property
    def _fixed_dtype(self) -> np.dtype[Any]:
        return self._make_dtype(self.count or self.size or 0)

    def _make_dtype(self, length: int) -> np.dtype[Any]:
        import numpy as np

        size = self.size_with(length)
        if size > _LARGEST_DTYPE:
            raise ValueError(f"'{self}' takes {size} bytes, and a NumPy dtype holds under 2 GiB")
        if self.kind == "scalar":
            return np.dtype("<" + CONCRETE_KINDS[self.name].code)
        if self.kind == "buffer":
            return np.dtype((np.uint8, (length,)))
        if self.element is None:
            members = self.members.values()
            return _record(
                [
                    (
                        m.name,
                        m.type._fixed_dtype if m.size else m.type._make_dtype(length),
                        m.offset,
                    )
                    for m in members
                ],
                size,
            )
        element = self.element._fixed_dtype
        if self.stride is None:
            return element
        if element.itemsize < self.stride:
            element = _record([("xyz", element, 0)], self.stride)
        return np.dtype((element.base, (length, *element.shape)))

    def size_with(self, length: int) -> int:
        """The size in bytes, if a runtime-sized array has this many elements."""
        if self.size is not None:
            return self.size
        if not self.members:
            return length * (self.stride or 1)
        # Padding after the array would add to `arrayLength`, so there is only what a binding needs.
        *_, last = self.members.values()
        least = types.round_up(self.align or 1, last.offset + last.type.size_with(1))
        return max(least, last.offset + last.type.size_with(length))


def _record(fields: list[tuple[str, np.dtype[Any], int]], size: int) -> np.dtype[Any]:
    import numpy as np

    names, formats, offsets = zip(*fields, strict=True)
    return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})


class HostTypes(dict[types.Type, HostType]):
    """The `HostType` for each of the compiler's types, made when it is first asked for."""

    def __missing__(self, type: types.Type) -> HostType:
        has_layout = not (
            type.is_abstract or isinstance(type, textures.Handle | types.BindingArray)
        )
        is_sized = has_layout and type.footprint == types.CREATION_FIXED
        members = type.members if isinstance(type, types.Struct) else []
        self[type] = HostType(
            name=type.name,
            kind=next(kind for family, kind in _CLASSES if isinstance(type, family)),
            size=type.size if is_sized else None,
            align=type.align if has_layout else None,
            host_shareable=type.is_host_shareable,
            element=self[type.element]
            if isinstance(type, types.Indexable | types.Atomic)
            else None,
            count=type.count or None if isinstance(type, types.Indexable) else None,
            stride=type.stride if isinstance(type, types.Indexable) and has_layout else None,
            members={
                m.name: HostMember(m.name, self[m.type], m.offset, m.size or None, m.align)
                for m in members
            },
        )
        return self[type]
