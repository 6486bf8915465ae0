"""Copies of the bindings that a kernel writes, to start another run from or to compare one with."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from tint_py.core.language import memory
from tint_py.core.typesystem.types import Atomic, Indexable, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.resources.memory import SharedMemory
from tint_py.simulator.resources.textures import TextureMemory
from tint_py.simulator.values import DTYPES, Data, Numbers

# By the bytes of a float: how much of it may change when a long sum is taken in another order.
_ROUNDING = {2: 2e-2, 4: 1e-4, 8: 1e-10}


class Snapshot:
    def __init__(self, memories: list[SharedMemory | TextureMemory]) -> None:
        self.copies = [
            (shared, _contents(shared).copy())
            for shared in memories
            if shared.usage.is_written and shared.usage.variable.space is not memory.WORKGROUP
        ]

    def restore(self) -> None:
        for shared, copy in self.copies:
            _contents(shared)[...] = copy

    def changes(self, in_any_order: bool = False) -> dict[ir.Variable, None]:
        """The bindings that now differ from the copies by more than rounding."""
        changed: dict[ir.Variable, None] = {}
        for shared, copy in self.copies:
            for old, new in zip(
                _numbers(shared, copy), _numbers(shared, _contents(shared)), strict=True
            ):
                if in_any_order:
                    old, new = np.sort(old, None), np.sort(new, None)
                if not _are_close(old, new):
                    changed[shared.usage.variable] = None
        return changed


def _contents(shared: SharedMemory | TextureMemory) -> Numbers:
    return shared.data if isinstance(shared, SharedMemory) else shared.levels[0]


def _numbers(shared: SharedMemory | TextureMemory, contents: Numbers) -> list[Numbers]:
    if isinstance(shared, TextureMemory):
        return [contents]
    return [*_scalars(shared.usage.variable.type, contents, 0, (), ())]


def _scalars(
    type: Type, data: Numbers, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
) -> Iterator[Numbers]:
    """A view of the bytes for each member that has numbers."""
    if isinstance(type, Struct):
        for member in type.members:
            yield from _scalars(member.type, data, offset + member.offset, shape, strides)
    elif isinstance(type, Indexable):
        count = type.count or (len(data) - offset) // type.stride
        yield from _scalars(type.element, data, offset, (*shape, count), (*strides, type.stride))
    elif isinstance(type, Atomic):
        yield from _scalars(type.element, data, offset, shape, strides)
    elif type.width:
        yield np.ndarray(shape or (1,), DTYPES[type.kind], data, offset, strides or None)
    else:  # Untyped bytes.
        yield data


def _are_close(old: Numbers, new: Numbers) -> Data:
    differs = old != new
    if old.dtype.kind != "f" or not differs.any():
        return not differs.any()
    # A sum whose terms cancel is no more exact than its neighbours are.
    finite = np.abs(old[np.isfinite(old)])
    typical = float(np.median(finite[finite > 0])) if finite.any() else 0.0
    part = _ROUNDING[old.itemsize]
    return np.allclose(new[differs], old[differs], part, part * typical, equal_nan=True)
