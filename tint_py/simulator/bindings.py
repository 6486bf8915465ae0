"""Checks what the caller gives for each resource, before anything runs."""

from __future__ import annotations

from itertools import combinations
from typing import Any

import numpy as np

from tint_py.core import types
from tint_py.core.problems import plural
from tint_py.core.textures import Sampler, Texture
from tint_py.core.types import Type
from tint_py.ir import nodes as ir
from tint_py.simulator.host import fields
from tint_py.simulator.memory import SharedMemory, layout
from tint_py.simulator.sampling import SamplerSettings
from tint_py.simulator.survey import Usage
from tint_py.simulator.textures import TextureMemory
from tint_py.simulator.values import Numbers, leaves

Resource = SharedMemory | TextureMemory | SamplerSettings
_PLAIN_DATA = (int, float, np.int64, list, tuple, dict)


def bind(usages: list[Usage], given: dict[ir.Variable, Any]) -> dict[ir.Variable, Resource]:
    resources: dict[ir.Variable, Resource] = {}
    arrays: list[tuple[Usage, Numbers]] = []
    for usage in usages:
        variable = usage.variable
        if variable not in given:
            slot = f" or by {(variable.group, variable.binding)}" if variable.group >= 0 else ""
            remedy = f"give its '{variable.type}' by name{slot}"
            raise ValueError(f"the binding '{variable.name}' is missing: {remedy}")
        if isinstance(variable.type, Sampler):
            resources[variable] = SamplerSettings(variable, given[variable])
        elif isinstance(variable.type, Texture):
            resources[variable] = texture = TextureMemory(usage, given[variable])
            arrays += [(usage, level) for level in texture.levels]
        else:
            data = _bytes(usage, given[variable])
            resources[variable] = SharedMemory(usage, data, len(data))
            arrays.append((usage, data))
    _check_writes(arrays)
    return resources


def _bytes(usage: Usage, given: Any) -> Numbers:
    name, type = usage.variable.name, usage.variable.type
    if isinstance(given, bytes | bytearray | memoryview):
        given = np.frombuffer(given, np.uint8)
    elif isinstance(given, _PLAIN_DATA) and type.is_constructible and not usage.is_written:
        given = _packed(type, given, name)
    if not isinstance(given, np.ndarray | np.generic):
        raise TypeError(f"'{name}' needs a NumPy array, not a {given.__class__.__name__}")
    array = np.asarray(given)
    if array.dtype.hasobject or not array.dtype.isnative:
        raise TypeError(f"'{name}' needs an array of little-endian numbers, not of {array.dtype}")
    if not array.flags.c_contiguous:
        raise ValueError(f"'{name}' needs a C-contiguous array: use numpy.ascontiguousarray")
    views = [place.root.type for place in usage.places]
    least = max(types.minimum_size(viewed) for viewed in [type, *views])
    if array.nbytes < least:
        raise ValueError(
            f"'{name}' is too small: its '{type}' needs at least {plural(least, 'byte')}, "
            f"and the array has {array.nbytes}"
        )
    data = array.reshape(-1).view(np.uint8)
    if isinstance(given, np.generic):  # Writes would go to a copy.
        data.flags.writeable = False
    return data


def _packed(type: Type, given: Any, name: str) -> Numbers:
    """The bytes of a value that is given as a number, a list, or a dict of members."""
    data = np.zeros(type.size, np.uint8)
    parts = layout(type, np.zeros(1, np.intp))
    for field, (scalar, offsets) in zip(leaves(fields(type, given, name)), parts, strict=True):
        if field.batch:
            raise ValueError(f"'{name}' is one '{type}', but has the shape {field.array.shape}")
        with np.errstate(all="ignore"):  # A double may be too large for an f32.
            data.view(field.dtype)[offsets // scalar.size] = field.read((), range(1))
    return data


def _check_writes(arrays: list[tuple[Usage, Numbers]]) -> None:
    for usage, array in arrays:
        if usage.is_written and not array.flags.writeable:
            raise ValueError(
                f"the shader writes '{usage.variable.name}', so it needs a writable array, "
                "and this one is read-only"
            )
    # WebGPU § "Encoder bind groups alias a writable resource"
    for (first, a), (second, b) in combinations(arrays, 2):
        if (first.is_written or second.is_written) and np.shares_memory(a, b):
            raise ValueError(
                f"'{first.variable.name}' and '{second.variable.name}' share memory, "
                "which WebGPU forbids if either is written: give each its own array"
            )
