"""Takes away the structures that Slang puts round each matrix and each array of a buffer.

    struct _MatrixStorage_float3x3std140 { data: array<vec3f, 3> }      mat3x3f
    struct _Array_std140_Light2 { data: array<Light, 2> }           →   array<Light, 2>
    scene.lights.data[i].turn.data[0]                                   scene.lights[i].turn[0]

Such a structure has the bytes of its one member, so its id is given to a copy of that member's
type, and every list of indices loses the step into it. The name only says when that reads better.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.spirv import opcodes as op
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvInstruction, SpirvModule, member_id

_MATRIX_PREFIX: Final = "_MatrixStorage_"
_PREFIXES: Final = (_MATRIX_PREFIX, "_Array_")
_CHAINS: Final = [op.OpAccessChain, op.OpInBoundsAccessChain]
_CONSTANTS: Final = [op.OpConstantComposite, op.OpSpecConstantComposite]


def unwrap(module: SpirvModule) -> None:
    wrappers: dict[int, SpirvInstruction] = {}  # Each with its member's type.
    for at in module.globals:
        if at.code == op.OpTypeStruct and module.names.get(at.result, "").startswith(_PREFIXES):
            module.at = at
            _note(module, at, wrappers)
    if not wrappers:
        return
    for at in module.definitions.values():
        module.at = at
        if at.code in _CHAINS or at.code == op.OpCompositeExtract:
            _shorten(module, at, 1, wrappers)
        elif at.code == op.OpCompositeInsert:
            _shorten(module, at, 2, wrappers)
        elif at.type in wrappers and at.code == op.OpCompositeConstruct:
            at.code = op.OpCopyObject
            at.operands = [at.operand(0)]
        elif at.type in wrappers and at.code in _CONSTANTS:
            at.code, at.operands = op.OpSpecConstantOp, [op.OpCopyObject, at.operand(0)]
    for id, array in wrappers.items():
        wrapper = module.definitions[id]
        wrapper.code, wrapper.operands = array.code, array.operands
        module.decorations[id] = module.decorations_of(array.result)
        module.unwrapped.add(id)


def _note(module: SpirvModule, at: SpirvInstruction, wrappers: dict[int, SpirvInstruction]) -> None:
    id = at.result
    if len(at.operands) != 1 or module.decorations_of(member_id(id, 0)).get("Offset", 0):
        return
    array = module.definition(at.operands[0])
    if array.code != op.OpTypeArray:
        return
    decorations = module.decorations_of(id)
    is_block = "Block" in decorations or "BufferBlock" in decorations
    if not is_block:
        wrappers[id] = array
    if module.names[id].startswith(_MATRIX_PREFIX) and _has_columns(module, array):
        module.matrix_values.update([id, array.result])
        module.stored_matrices.add(array.result if is_block else id)


def _has_columns(module: SpirvModule, array: SpirvInstruction) -> bool:
    column, count = module.definition(array.operands[0]), module.definition(array.operands[1])
    if column.code != op.OpTypeVector or count.code != op.OpConstant:
        return False
    is_float = module.definition(column.operands[0]).code == op.OpTypeFloat
    return is_float and 2 <= count.operands[0] <= 4


def _shorten(
    module: SpirvModule, at: SpirvInstruction, start: int, wrappers: dict[int, SpirvInstruction]
) -> None:
    """The indices are the operands from `start` on, and follow what they index."""
    type = module.definition(module.definition(at.operands[start - 1]).type)
    if type.code == op.OpTypePointer:
        type = module.definition(type.operands[1])
    kept = at.operands[:start]
    for index in at.operands[start:]:
        if type.result not in wrappers:
            kept.append(index)
        if type.code == op.OpTypeStruct:
            member = module.number(index) if at.code in _CHAINS else index
            if member >= len(type.operands):
                raise Refusal("this indexes a member that the structure does not have")
            type = module.definition(type.operands[member])
        elif type.code == op.OpTypeArray or type.code == op.OpTypeRuntimeArray:
            type = module.definition(type.operands[0])
    at.operands = kept
