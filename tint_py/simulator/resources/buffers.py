"""Lays a caller's values out as a buffer's bytes, and gives the results back."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from tint_py.core.diagnostics.problems import plural
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Array, Atomic, Indexable, Struct, Type
from tint_py.simulator.executing.survey import Usage
from tint_py.simulator.resources import host
from tint_py.simulator.values import DTYPES, Numbers

_RUNTIME_SIZED = 0  # As an array's count.


class _Part(NamedTuple):
    """The scalars that one array of a caller's value holds, and where they are in memory."""

    field: host.Field
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def within(self, data: Numbers) -> Numbers:
        return np.ndarray(self.shape, self.field.dtype, data, self.offset, self.strides)


class HostBuffer:
    """`data` has the bytes. They are the caller's own, if those have the binding's layout."""

    def __init__(self, usage: Usage, given: Any) -> None:
        self.name, self.type = usage.variable.name, usage.variable.type
        self._is_written = usage.is_written
        self._parts_given: list[_Part] = []
        self._copied: list[_Part] = []
        if usage.is_written and not host.is_writable(given):
            raise ValueError(
                f"the shader writes '{self.name}', so it needs a writable array, "
                f"which this {type(given).__name__} is not"
            )
        viewed = [self.type, *[place.root.type for place in usage.places]]
        has_values = isinstance(given, Mapping | list | tuple | int | float)
        array = None if has_values else host.as_array(given)
        self._strided: Numbers | None = None  # Raw memory that had to be copied.
        if array is not None and _is_raw(array, viewed):
            self.arrays = [array]
            self.data = np.ascontiguousarray(array).reshape(-1).view(np.uint8)
            self._strided = None if array.flags.c_contiguous else array
        else:
            self._lay_out(given if array is None else array)
        least = max(map(types.minimum_size, viewed))
        if len(self.data) < least:
            raise ValueError(
                f"'{self.name}' is too small: its '{self.type}' needs at least "
                f"{plural(least, 'byte')}, and the array has {len(self.data)}"
            )
        if self.type.footprint == types.RUNTIME_SIZED:
            self._pad_as_a_binding(array)

    def _pad_as_a_binding(self, given: Numbers | None) -> None:
        """WebGPU binds whole words, and at least the whole type. `arrayLength` counts them all."""
        least = types.round_up(self.type.align, types.minimum_size(self.type))
        if padding := types.round_up(4, max(len(self.data), least)) - len(self.data):
            self.data = np.pad(self.data, (0, padding))
            self._copied = self._parts_given
            self._strided = None if self._parts_given else given

    def _lay_out(self, given: Any) -> None:
        if isinstance(self.type, types.Buffer):
            raise TypeError(
                f"'{self.name}' is a '{self.type}', so it needs bytes, or an array of uint8: "
                "give 'array.view(numpy.uint8)'"
            )
        self._lengths: set[int] = set()  # Of the runtime-sized array, by each of its parts.
        parts = list(self._parts(self.type, given, self.name, 0, ()))
        size = self.type.size
        if len(self._lengths) > 1:
            raise ValueError(f"the members of '{self.name}' differ in length: {self._lengths}")
        for length in self._lengths:
            offset, stride = types.runtime_array(self.type)
            size = offset + length * stride
        self.arrays = [part.field.array for part in parts]
        self._parts_given = [part for part in parts if part.field.array.size]
        if isinstance(given, np.ndarray) and given.flags.c_contiguous and given.nbytes >= size > 0:
            self.data = given.reshape(-1).view(np.uint8)[:size]
            if all(_is_same_memory(part.within(self.data), part.field.array) for part in parts):
                return
        self.data = np.zeros(size, np.uint8)
        self._copied = self._parts_given
        for part in self._copied:
            part.within(self.data)[...] = part.field.values.reshape(part.shape)

    def _parts(
        self, type: Type, given: Any, name: str, offset: int, axes: tuple[Indexable, ...]
    ) -> Iterator[_Part]:
        if isinstance(type, Struct):
            for member, part in zip(type.members, host.members(type, given, name), strict=True):
                inner = f"{name}.{member.name}"
                yield from self._parts(member.type, part, inner, offset + member.offset, axes)
        elif isinstance(type, Indexable):
            yield from self._parts(type.element, given, name, offset, (*axes, type))
        elif isinstance(type, Atomic):
            yield from self._parts(type.element, given, name, offset, axes)
        else:
            array = host.numbers_in(given, type, name)
            shape = _fitted(array.shape, axes, name)
            if axes and axes[0].count == _RUNTIME_SIZED:
                self._lengths.add(shape[0])
            strides = tuple(axis.stride for axis in axes)
            yield _Part(host.Field(array, type, name, ()), offset, shape, strides)

    def results(self) -> list[tuple[Numbers, Numbers]]:
        """Each array of the caller's that has yet to get the results, and what it is to hold."""
        if not self._is_written:
            return []
        if self._strided is not None:
            array = self._strided
            return [(array, self.data[: array.nbytes].view(array.dtype).reshape(array.shape))]
        updates = []
        for part in self._copied:
            field = part.field
            now = part.within(self.data).reshape(field.array.shape)
            bits = f"u{now.itemsize}"
            # A double that the shader left alone keeps all its digits.
            is_changed = now.view(bits) != field.values.view(bits)
            updates.append(
                (field.array, np.where(is_changed, field.in_own_dtype(now), field.array))
            )
        return updates


def _is_raw(array: Numbers, viewed: list[Type]) -> bool:
    if array.dtype == np.uint8:
        return True
    return array.ndim == 1 and {array.dtype} == _dtypes_in(viewed)


def _dtypes_in(roots: list[Type]) -> set[np.dtype[Any]]:
    found = list(set(roots))
    seen = set(found)
    for type in found:
        inner = {member.type for member in type.members} if isinstance(type, Struct) else set()
        if isinstance(type, Indexable | Atomic):
            inner = {type.element}
        found += inner - seen
        seen |= inner
    return {DTYPES[type.kind] for type in found if type.width == 1}


def _fitted(given: tuple[int, ...], axes: tuple[Indexable, ...], name: str) -> tuple[int, ...]:
    """The shape that the type gives to an array's numbers. Leading axes may all be elements."""
    wanted = tuple(axis.count for axis in axes)
    if given == wanted and _RUNTIME_SIZED not in wanted:
        return given
    if axes and isinstance(axes[0], Array):
        element = wanted[1:]
        leading = len(given) - len(element)
        if leading > 0 and given[leading:] == element:
            count = math.prod(given[:leading])
            if wanted[0] in (count, _RUNTIME_SIZED):
                return (count, *element)
    spelled = ", ".join(str(count or "n") for count in wanted) + "," * (len(wanted) == 1)
    raise ValueError(f"'{name}' must have the shape ({spelled}), but has {given}")


def _is_same_memory(view: Numbers, array: Numbers) -> bool:
    array = array.reshape(view.shape)
    steps = zip(view.shape, view.strides, array.strides, strict=True)
    return (
        view.dtype == array.dtype
        and view.ctypes.data == array.ctypes.data
        and all(ours == theirs for count, ours, theirs in steps if count > 1)
    )
