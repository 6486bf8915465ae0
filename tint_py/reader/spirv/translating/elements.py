"""Arrays of textures or samplers, where WGSL has none: each element is a variable of its own.

texture(maps[i], uv)    →   switch i {
                                case 0 { texel = textureSample(maps_0, maps_sampler_0, uv); }
                                default { texel = textureSample(maps_1, maps_sampler_1, uv); }
                            }
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Final

from tint_py.core.spirv import opcodes as op
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree
from tint_py.reader.spirv.decoding.binary import SpirvInstruction
from tint_py.reader.spirv.decoding.usage import ATOMICS
from tint_py.reader.spirv.translating.context import Body, HandleValue
from tint_py.reader.spirv.tree import NOTHING, SwitchCase, SwitchStep, Symbol, Term
from tint_py.reader.spirv.types import ValueType

MOST_ELEMENTS: Final = 256
SAMPLER_OFFSET: Final = 500  # From its texture's binding, for a sampler that had none of its own.
# No two elements of arrays with bindings below this can meet. Twenty of them fit below the
# samplers, which is more than the 16 that WebGPU promises a stage.
_ELEMENT_STRIDE: Final = 25


def element_offset(index: int) -> int:
    """From the array's binding. It depends on nothing else, so that stages agree."""
    blocks, rest = divmod(operator.mul(index, _ELEMENT_STRIDE), SAMPLER_OFFSET)
    offset: int = operator.mul(blocks, SAMPLER_OFFSET + SAMPLER_OFFSET) + rest
    return offset


def split_array(type: ValueType, elements: list[Term]) -> Term:
    """What stands for the array. It is never written: a literal index gives an element at once."""
    array = Symbol("", type)
    array.parts = elements
    return make.name(array)


def _elements(handle: Term) -> list[Term]:
    """What it is one of, if that is left until run time."""
    return make.known_parts(handle.operands[0]) if handle.form == tree.INDEX else []


def _handles_used(b: Body, at: SpirvInstruction) -> list[int]:
    if at.code == op.OpFunctionCall:
        return at.operands[1:]
    if at.code in ATOMICS:
        return b.module.definition(at.operands[0]).operands[:1]
    is_use = op.OpSampledImage < at.code <= op.OpImageQuerySamples and at.code != op.OpImage
    return at.operands[:1] if is_use else []


def read_for_each_element(
    b: Body, at: SpirvInstruction, read: Callable[[Body, SpirvInstruction], None]
) -> bool:
    """Write a `switch`, if the instruction uses an element at a run-time index. Say if it does."""
    handles = {id: b.handles[id] for id in _handles_used(b, at) if id in b.handles}
    halves = [half for handle in handles.values() for half in (handle.texture, handle.sampler)]
    undecided = [half for half in halves if _elements(half)]
    if not undecided:
        return False
    index, count = undecided[0].operands[1], len(_elements(undecided[0]))
    switch = SwitchStep(index if index.type.kind.bits == 32 else make.as_u32(index))
    b.emit(switch)
    outside, result = b.out, NOTHING
    b.depth += 1
    for number in range(count):
        is_last = number == count - 1
        case = SwitchCase([] if is_last else [make.integer(switch.value.type, number)], [])
        case.is_default, b.out = is_last, case.body
        switch.cases.append(case)
        for id, old in handles.items():
            texture, sampler = _at(old.texture, index, number), _at(old.sampler, index, number)
            b.handles[id] = HandleValue(old.type, texture, sampler, old.use)
        read(b, at)
        value = b.values.pop(at.result, None)
        if value is not None:
            if result is NOTHING:
                variable = b.variable("", value.type)
                variable.is_set_first, result = True, make.name(variable)
            b.assign(result, value)
    b.depth -= 1
    b.out = outside
    b.handles.update(handles)
    if result is not NOTHING:
        b.values[at.result] = b.hold(result)
    return True


def _at(handle: Term, index: Term, number: int) -> Term:
    elements = _elements(handle)
    if not elements or not make.same(handle.operands[1], index):
        return handle
    return elements[min(number, len(elements) - 1)]
