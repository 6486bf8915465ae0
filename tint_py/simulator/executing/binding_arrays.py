"""Runs an instruction on a binding array once for each element that its active lanes choose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from tint_py.core.typesystem.types import BindingArray
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.operations import Machine
from tint_py.simulator.values import Data, blend

Operation = Callable[[Any, Any], Data]


def by_element(operation: Operation) -> Operation:
    def run(machine: Machine, it: ir.Instruction) -> Data:
        places = [each for each in it.operands() if isinstance(each, ir.Place)]
        chosen = [place for place in places if isinstance(place.root.type, BindingArray)]
        return _choose(machine, it, chosen, operation)

    return run


def _choose(
    machine: Machine, it: ir.Instruction, places: list[ir.Place], operation: Operation
) -> Data:
    """A texture and its sampler may each be an element."""
    if not places:
        return operation(machine, it)
    array, before = places[0].root, machine.active
    elements = machine.memories[array]
    index, _ = machine.clamp(it, places[0].indices[0], len(elements), lambda _: array.name)
    numbers, result = np.atleast_1d(index), None
    for number in np.unique(before.pick(numbers)):
        machine.active = lanes = before.split(numbers == number)[0]
        machine.memories[array] = machine.memories[elements[number]]
        found = _choose(machine, it, places[1:], operation)
        result = found if result is None else blend(lanes.mask, found, result)
    machine.active, machine.memories[array] = before, elements
    return result
