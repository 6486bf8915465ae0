"""Converts between the simulator's values and a caller's arrays, where components come last."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any

import numpy as np

from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import CooperativeMatrix, Indexable, Struct, Type
from tint_py.simulator.values import DTYPES, Data, Numbers, each_leaf, leaves


def dtype_of(type: Type) -> np.dtype[Any]:
    """With no padding. A vector, matrix or array is a dtype with a shape."""
    if isinstance(type, Struct):
        return np.dtype([(member.name, dtype_of(member.type)) for member in type.members])
    if isinstance(type, Indexable):
        element = dtype_of(type.element)
        return np.dtype((element.base, (type.count, *element.shape)))
    if isinstance(type, CooperativeMatrix):
        return np.dtype((DTYPES[type.component], (type.rows, type.columns)))
    return DTYPES[type.kind]


def as_array(given: Any) -> Numbers:
    """A view of the object's own memory, if it has any that NumPy can reach."""
    if isinstance(given, bytes):
        return np.frombuffer(given, np.uint8)
    if hasattr(given, "__dlpack__") and not hasattr(given, "__array__"):
        return np.from_dlpack(given)
    return np.asarray(given)


def is_writable(given: Any) -> bool:
    """Whether what is written to `as_array(given)`, or to those of a dict, reaches the caller."""
    if isinstance(given, Mapping):
        return all(map(is_writable, given.values()))
    if isinstance(given, list | tuple):
        return False
    array = as_array(given)
    return array.flags.writeable and (not array.size or np.may_share_memory(array, as_array(given)))


def converted(numbers: Numbers, dtype: np.dtype[Any], refusal: Callable[[Any], str]) -> Numbers:
    """The same numbers in another dtype. Only a float may change, and only by rounding."""
    if numbers.dtype == dtype:
        return numbers
    with np.errstate(all="ignore"):
        result = numbers.astype(dtype)
        if numbers.dtype.kind == dtype.kind == "f":
            is_changed = np.isinf(result) & np.isfinite(numbers)
        else:
            is_changed = (result != numbers) | (result.astype(numbers.dtype) != numbers)
    if is_changed.any():
        raise ValueError(refusal(numbers[is_changed][0]))
    return result


def fields(type: Type, given: Any, name: str, outer: tuple[int, ...] = ()) -> Data:
    """A caller's array taken apart as a value is, into views whose components are still last.

    Each view is paired with its part of the type, in a `Field`.
    """
    if isinstance(type, Indexable):
        return fields(type.element, given, name, (*outer, type.count))
    if isinstance(type, Struct):
        parts = zip(type.members, members(type, given, name), strict=True)
        return tuple(fields(m.type, part, f"{name}.{m.name}", outer) for m, part in parts)
    if isinstance(type, CooperativeMatrix):
        return fields(types.scalar(type.component), given, name, (*outer, type.rows, type.columns))
    return Field(numbers_in(given, type, name), type, name, outer)


def members(struct: Struct, given: Any, name: str) -> list[Any]:
    """What a dict, a structured array or a list of those holds for each member."""
    if isinstance(given, list | tuple) and given:
        rows = [members(struct, element, name) for element in given]
        return [list(column) for column in zip(*rows, strict=True)]
    if isinstance(given, Mapping):
        for key in given.keys() - struct.index_of.keys():
            hint = did_you_mean(str(key), struct.index_of)
            problem = f"'{name}' is a '{struct}', which has no member {key!r}"
            raise ValueError(problem + (hint and f": {hint}"))
        names = list(given)
    else:
        given = as_array(given)
        names = list(given.dtype.names or ())  # Any others are taken for padding.
    if not struct.index_of.keys() <= set(names):
        raise TypeError(
            f"'{name}' is a '{struct}', so it needs a structured array or a dict with the fields "
            + ", ".join(struct.index_of)
        )
    return [given[member] for member in struct.index_of]


def numbers_in(given: Any, scalar: Type, name: str) -> Numbers:
    array = as_array(given)
    if array.dtype.names == ("xyz",):  # Reflection's dtypes wrap a vec3 that padding follows.
        array = array["xyz"]
    if (
        scalar.kind.is_integer
        and array.dtype.kind in "fO"
        and isinstance(given, list | tuple | int)
    ):
        array = _exact_integers(np.array(given, object), scalar, name)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"'{name}' must hold numbers that fit '{scalar}', not {array.dtype}")
    return array


def _exact_integers(numbers: Numbers, scalar: Type, name: str) -> Numbers:
    """NumPy makes doubles of a list that no one type of its integers holds, and so rounds it."""
    if not all(isinstance(number, Real) for number in numbers.flat):
        return numbers
    for number in numbers.flat:
        is_whole = math.isfinite(number) if isinstance(number, float | np.floating) else True
        least, greatest = scalar.kind.least, scalar.kind.greatest
        if not is_whole or number != int(number) or not least <= int(number) <= greatest:
            raise ValueError(f"'{name}' has the value {number}, which is no '{scalar}'")
    return np.array([*map(int, numbers.flat)], DTYPES[scalar.kind]).reshape(numbers.shape)


class Field:
    """A caller's numbers for one array of a value: a batch of any shape, then the components."""

    def __init__(
        self, array: Numbers, scalar: Type, name: str, components: tuple[int, ...]
    ) -> None:
        self.array = array
        self.name = name
        self.components = components
        self.dtype = DTYPES[scalar.kind]
        self.batch = array.shape[: max(array.ndim - len(components), 0)]
        if array.shape[len(self.batch) :] != components:
            raise ValueError(
                f"the shape of '{name}' must end in {components}, but is {array.shape}"
            )
        self.values = converted(
            array, self.dtype, lambda n: f"'{name}' has the value {n}, which is no '{scalar}'"
        )

    def in_own_dtype(self, results: Numbers) -> Numbers:
        return converted(
            results,
            self.array.dtype,
            lambda n: (
                f"the shader wrote {n} to '{self.name}', which an array of {self.array.dtype} "
                f"cannot hold: give one of {self.dtype}"
            ),
        )

    def read(self, shape: tuple[int, ...], lanes: range) -> Numbers:
        """Some consecutive elements of the batch, once it is broadcast to `shape`."""
        if all(length == 1 for length in self.batch):
            rows = self.values.reshape(1, *self.components)
        elif self.batch == shape and (len(shape) == 1 or self.values.flags.c_contiguous):
            rows = self.values.reshape(-1, *self.components)[lanes.start : lanes.stop]
        else:
            rows = np.broadcast_to(self.values, shape + self.components)[_elements(shape, lanes)]
        return np.moveaxis(rows, 0, -1).astype(self.dtype, "C")

    def write(self, lanes: range, numbers: Numbers) -> None:
        rows = np.moveaxis(self.in_own_dtype(numbers), -1, 0)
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
