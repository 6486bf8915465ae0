"""Checks what the caller gives for each resource, before anything runs."""

from __future__ import annotations

from itertools import combinations
from typing import Any

import numpy as np

from tint_py.core.typesystem.textures import Sampler, Texture
from tint_py.ir import nodes as ir
from tint_py.simulator.buffers import HostBuffer
from tint_py.simulator.memory import SharedMemory
from tint_py.simulator.sampling import SamplerSettings
from tint_py.simulator.survey import Usage
from tint_py.simulator.textures import TextureMemory
from tint_py.simulator.values import Numbers

Resource = SharedMemory | TextureMemory | SamplerSettings


def bind(
    usages: list[Usage], given: dict[ir.Variable, Any]
) -> tuple[dict[ir.Variable, Resource], list[HostBuffer]]:
    resources: dict[ir.Variable, Resource] = {}
    buffers: list[HostBuffer] = []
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
            buffers.append(buffer := HostBuffer(usage, given[variable]))
            resources[variable] = SharedMemory(usage, buffer.data, len(buffer.data))
            arrays += [(usage, array) for array in buffer.arrays]
    _check_aliasing(arrays)
    return resources, buffers


def _check_aliasing(arrays: list[tuple[Usage, Numbers]]) -> None:
    # WebGPU § "Encoder bind groups alias a writable resource"
    for (first, a), (second, b) in combinations(arrays, 2):
        if (
            first is not second
            and (first.is_written or second.is_written)
            and np.shares_memory(a, b)
        ):
            raise ValueError(
                f"'{first.variable.name}' and '{second.variable.name}' share memory, "
                "which WebGPU forbids if either is written: give each its own array"
            )
