"""Cooperative matrices. One is held as (rows, columns, lanes), alike throughout each subgroup.

A device shares the components out in a way of its own. Here the first active lane of a subgroup
does the work, and makes the accesses that the race detector sees.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from tint_py.core.builtins.operators import ADD, MULTIPLY, SUBTRACT
from tint_py.core.language import memory
from tint_py.core.typesystem.types import Array, CooperativeMatrix
from tint_py.ir.native import MatrixAccess, MatrixArithmetic, MatrixFill, MatrixMultiplyAdd
from tint_py.simulator.checks.findings import BOUNDS
from tint_py.simulator.checks.open_values import Fault, product_marks
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.operations import Machine
from tint_py.simulator.executing.survey import variable_of
from tint_py.simulator.resources.memory import Reach
from tint_py.simulator.values import DTYPES, Data, Numbers, zeros

_ARITHMETIC = {ADD: np.add, SUBTRACT: np.subtract, MULTIPLY: np.multiply}


def _leaders(machine: Machine) -> Lanes:
    return machine.active.split(machine.subgroups.elect(machine.active))[0]


def _from_leaders(machine: Machine, leaders: Lanes, picked: Numbers) -> Numbers:
    """Give each lane what its subgroup's leader has, or else zeros."""
    rows = machine.subgroups.row
    matrices = np.zeros((*picked.shape[:-1], machine.subgroups.count), picked.dtype)
    matrices[..., leaders.pick(rows)] = picked
    return matrices if machine.subgroups.count == 1 else matrices.take(rows, -1)


def _fill(machine: Machine, it: MatrixFill) -> Data:
    assert isinstance(it.type, CooperativeMatrix)
    if it.value in machine.open_values.marks:
        machine.open_values.inherit(machine.open_values.marks[it.value])
    value = machine.values[it.value]
    return np.broadcast_to(value, (it.type.rows, it.type.columns, len(value)))


def _arithmetic(machine: Machine, it: MatrixArithmetic) -> Data:
    for operand in it.operands():
        if operand in machine.open_values.marks:
            machine.open_values.inherit(machine.open_values.marks[operand])
    return _ARITHMETIC[it.operator](machine.values[it.left], machine.values[it.right])


def _multiply_add(machine: Machine, it: MatrixMultiplyAdd) -> Data:
    leaders, open_values = _leaders(machine), machine.open_values
    left, right, result = (leaders.pick(machine.values[each]) for each in it.operands())
    left, right = left.astype(result.dtype)[:, :, None], right.astype(result.dtype)
    for k in range(len(right)):
        result = result + left[:, k] * right[k]
    if any(operand in open_values.marks for operand in it.operands()):
        of_left, of_right, marks = (leaders.pick(open_values.of(each)) for each in it.operands())
        for k in range(len(right)):
            term = product_marks(left[:, k], of_left[:, k, None], right[k], of_right[k])
            marks = np.maximum(marks, term)
        open_values.inherit(_from_leaders(machine, leaders, marks))
    return _from_leaders(machine, leaders, result)


def _access(machine: Machine, it: MatrixAccess) -> Data:
    """As in our SPIR-V, a matrix that does not fit is loaded as zeros, and is not stored."""
    held, address, matrix = machine.memories[variable_of(it.place)], machine.address(it), it.matrix
    offset, stride, fits = _placement(machine, it)
    leaders = _leaders(machine).split(fits)[0]
    if not leaders.count:
        return zeros(matrix) if it.value is None else None
    assert isinstance(it.place.type, Array)
    row, column = np.indices((matrix.rows, matrix.columns))[..., None]
    line, within = (column, row) if it.is_column_major else (row, column)
    elements = leaders.pick(offset) + line * leaders.pick(stride)
    starts = elements * it.place.type.stride + within * matrix.component.size
    starts = held.reach(it, address, leaders, starts, matrix.component.size)
    machine.touch(it, held, leaders, [Reach(matrix.component.size, starts)])
    each_byte = starts[..., None] + np.arange(matrix.component.size)
    open_values = machine.open_values
    if it.value is None:
        if held.marks is not None:
            open_values.inherit(
                _from_leaders(machine, leaders, held.marks.marks[starts // held.unit])
            )
        found = held.data[each_byte].view(DTYPES[matrix.component])[..., 0]
        return _from_leaders(machine, leaders, found)
    if it.place.root.space is memory.STORAGE:
        machine.require(it.value, it, "is stored")
    elif held.marks is not None or it.value in open_values.marks:
        if held.marks is None:
            held.add_marks()
        held.marks.marks[starts // held.unit] = leaders.pick(open_values.of(it.value))
    components = np.ascontiguousarray(leaders.pick(machine.values[it.value]))
    held.data[each_byte] = components[..., None].view(np.uint8)
    machine.trace(it, "store", address.element, it.value)
    return None


def _placement(machine: Machine, it: MatrixAccess) -> tuple[Numbers, Numbers, Numbers]:
    """The offset, the stride, and the lanes in which the matrix fits."""
    array = it.place.type
    assert isinstance(array, Array)
    for operand in (it.offset, it.stride):
        machine.require(operand, it, "places a matrix")
    offset, stride = (machine.values[each].astype(np.int64) for each in (it.offset, it.stride))
    length = np.atleast_1d(array.count or machine.array_length(it.place.root))
    lines, line = (
        it.matrix.lines(it.is_column_major),
        it.matrix.line_length(it.is_column_major, array),
    )
    fits = offset + stride * (lines - 1) + line <= length
    if it.value is not None:
        fits = fits & (stride != 0)

    def describe(lane: int, offset: int, stride: int, length: int) -> str:
        where = f"a '{it.matrix}' at element {offset} with a stride of {stride}"
        return f"{where} is out of bounds for '{it.place.root.name}', whose length is {length}"

    machine.add_fault(it, Fault(BOUNDS, "", ~fits, describe, [offset, stride, length]))
    return offset, stride, fits


OPERATIONS: dict[type, Callable[[Any, Any], Data]] = {
    MatrixAccess: _access,
    MatrixFill: _fill,
    MatrixArithmetic: _arithmetic,
    MatrixMultiplyAdd: _multiply_add,
}
