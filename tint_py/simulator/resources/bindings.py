"""Checks what the caller gives for each resource, before anything runs."""

from __future__ import annotations

from typing import Any

import numpy as np

from tint_py.core.typesystem.textures import Sampler, Texture
from tint_py.core.typesystem.types import BindingArray
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.sampling import SamplerSettings
from tint_py.simulator.executing.survey import Usage
from tint_py.simulator.resources.buffers import HostBuffer
from tint_py.simulator.resources.memory import SharedMemory
from tint_py.simulator.resources.textures import TextureMemory
from tint_py.simulator.values import Numbers

# That of a binding array lists the variables that stand for its elements.
Resource = SharedMemory | TextureMemory | SamplerSettings | list[ir.Variable]


class Bindings:
    def __init__(self, usages: list[Usage], given: dict[ir.Variable, Any]) -> None:
        self.resources: dict[ir.Variable, Resource] = {}
        self._buffers: list[HostBuffer] = []
        self._arrays: list[tuple[Usage, Numbers]] = []
        for usage in usages:
            variable = usage.variable
            if variable not in given:
                slot = f" or by {(variable.group, variable.binding)}" if variable.group >= 0 else ""
                remedy = f"give its '{variable.type}' by name{slot}"
                raise ValueError(f"the binding '{variable.name}' is missing: {remedy}")
            self.resources[variable] = self._bind(usage, given[variable])
        _check_aliasing(self._arrays)

    def _bind(self, usage: Usage, given: Any) -> Resource:
        if isinstance(usage.variable.type, BindingArray):
            return self._bind_elements(usage, usage.variable.type, given)
        if isinstance(usage.variable.type, Sampler):
            return SamplerSettings(usage.variable, given)
        if isinstance(usage.variable.type, Texture):
            texture = TextureMemory(usage, given)
            self._arrays += [(usage, level) for level in texture.levels]
            return texture
        self._buffers.append(buffer := HostBuffer(usage, given))
        self._arrays += [(usage, array) for array in buffer.arrays]
        return SharedMemory(usage, buffer.data, len(buffer.data))

    def _bind_elements(self, usage: Usage, type: BindingArray, given: Any) -> list[ir.Variable]:
        """A sized array may be bound in part. The rest of it is then out of bounds."""
        needs = f"'{usage.variable.name}' is a '{type}', so it needs a list of"
        if not isinstance(given, list | tuple):
            raise TypeError(f"{needs} bindings, not a {given.__class__.__name__}")
        if not 1 <= len(given) <= (type.count or len(given)):
            count = f"1 to {type.count}" if type.count else "one or more"
            raise ValueError(f"{needs} {count} bindings, not {len(given)}")
        elements = [usage.element(number) for number in range(len(given))]
        for element, value in zip(elements, given, strict=True):
            self.resources[element.variable] = self._bind(element, value)
        return [element.variable for element in elements]

    def give_back(self) -> None:
        """Put the results into the arrays that were copied: into all of them, or none."""
        for array, results in [pair for buffer in self._buffers for pair in buffer.results()]:
            array[...] = results


def _check_aliasing(arrays: list[tuple[Usage, Numbers]]) -> None:
    """WebGPU § "Encoder bind groups alias a writable resource". It sweeps them by address."""
    starts = sorted((*_extent(array), index) for index, (_, array) in enumerate(arrays))
    # Those that may reach as far as the one at hand: any of them, and the written ones.
    unended: dict[bool, list[tuple[int, int]]] = {False: [], True: []}
    for start, end, index in starts:
        usage, array = arrays[index]
        rivals = unended[not usage.is_written]
        rivals[:] = [(until, other) for until, other in rivals if until > start]
        for _, other in rivals:
            if arrays[other][0] is not usage and np.shares_memory(array, arrays[other][1]):
                first, second = (arrays[each][0].variable.name for each in sorted([index, other]))
                raise ValueError(
                    f"'{first}' and '{second}' share memory, "
                    "which WebGPU forbids if either is written: give each its own array"
                )
        for only_written in {False, usage.is_written}:
            unended[only_written].append((end, index))


def _extent(array: Numbers) -> tuple[int, int]:
    """The address of its first byte, and of the one after its last."""
    reaches = [
        (count - 1) * stride for count, stride in zip(array.shape, array.strides, strict=True)
    ]
    start = array.ctypes.data + sum(reach for reach in reaches if reach < 0)
    return start, start + sum(map(abs, reaches)) + array.itemsize
