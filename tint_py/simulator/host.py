"""Converts between the simulator's values and a caller's arrays, where components come last."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from tint_py.core.types import Indexable, Struct, Type
from tint_py.simulator.values import DTYPES, Data, Numbers, each_leaf, leaves


def dtype_of(type: Type) -> np.dtype[Any]:
    """With no padding. A vector, matrix or array is a dtype with a shape."""
    if isinstance(type, Struct):
        return np.dtype([(member.name, dtype_of(member.type)) for member in type.members])
    if isinstance(type, Indexable):
        element = dtype_of(type.element)
        return np.dtype((element.base, (type.count, *element.shape)))
    return DTYPES[type.kind]


def fields(type: Type, given: Any, name: str, outer: tuple[int, ...] = ()) -> Data:
    """A caller's array taken apart as a value is, into views whose components are still last.

    Each view is paired with its part of the type, in a `Field`.
    """
    if isinstance(type, Indexable):
        return fields(type.element, given, name, (*outer, type.count))
    names = getattr(getattr(given, "dtype", None), "names", None) or ()
    if isinstance(type, Struct):
        wanted = [member.name for member in type.members]
        if not set(wanted) <= set(given if isinstance(given, Mapping) else names):
            raise TypeError(
                f"'{name}' is a '{type}', so it needs a structured array or a dict with the fields "
                + ", ".join(wanted)
            )
        return tuple(fields(m.type, given[m.name], f"{name}.{m.name}", outer) for m in type.members)
    # Reflection's dtypes wrap a vec3 that is followed by padding.
    return Field(np.asarray(given["xyz"] if names == ("xyz",) else given), type, name, outer)


class Field:
    """A caller's numbers for one array of a value: a batch of any shape, then the components."""

    def __init__(
        self, array: Numbers, scalar: Type, name: str, components: tuple[int, ...]
    ) -> None:
        self.array = array
        self.components = components
        self.dtype = DTYPES[scalar.kind]
        self.batch = array.shape[: max(array.ndim - len(components), 0)]
        if array.shape[len(self.batch) :] != components:
            raise ValueError(
                f"the shape of '{name}' must end in {components}, but is {array.shape}"
            )
        if array.dtype.kind not in "biuf":
            raise TypeError(f"'{name}' must hold numbers that fit '{scalar}', not {array.dtype}")
        if self.dtype.kind != "f" and array.dtype != self.dtype:
            with np.errstate(all="ignore"):
                misfits = array[array.astype(self.dtype) != array]
            if misfits.size:
                raise ValueError(f"'{name}' has the value {misfits[0]}, which is no '{scalar}'")

    def read(self, shape: tuple[int, ...], lanes: range) -> Numbers:
        """Some consecutive elements of the batch, once it is broadcast to `shape`."""
        if all(length == 1 for length in self.batch):
            rows = self.array.reshape(1, *self.components)
        elif self.batch == shape and (len(shape) == 1 or self.array.flags.c_contiguous):
            rows = self.array.reshape(-1, *self.components)[lanes.start : lanes.stop]
        else:
            rows = np.broadcast_to(self.array, shape + self.components)[_elements(shape, lanes)]
        return np.moveaxis(rows, 0, -1).astype(self.dtype, "C")

    def write(self, lanes: range, numbers: Numbers) -> None:
        rows = np.moveaxis(numbers, -1, 0)
        if len(self.batch) > 1:
            self.array[_elements(self.batch, lanes)] = rows
        else:
            (self.array if self.batch else self.array[None])[lanes.start : lanes.stop] = rows


def _elements(shape: tuple[int, ...], lanes: range) -> tuple[Numbers, ...]:
    return np.unravel_index(np.arange(lanes.start, lanes.stop), shape)


def write(targets: Data, lanes: range, value: Data) -> None:
    """Put a value into what `fields` gave."""
    for field, numbers in zip(leaves(targets), leaves(value), strict=True):
        field.write(lanes, numbers)


def to_host(type: Type, value: Data, lane: int) -> Any:
    """One lane's value, as a NumPy scalar, array or record."""
    result = np.zeros(1, dtype_of(type))
    own = each_leaf(lambda leaf: leaf[..., lane, None] if leaf.shape[-1] > 1 else leaf, value)
    write(fields(type, result, ""), range(1), own)
    return result[0]
