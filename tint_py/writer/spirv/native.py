"""The instructions of `ir/native.py`: cooperative matrices, ray queries and meshes."""

from __future__ import annotations

from typing import Final

from tint_py.core.evaluation.constants import Value, u32
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import COOPERATIVE_MATRIX_OPERANDS
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import U32, VOID, Array, CooperativeMatrix, Type
from tint_py.ir import native
from tint_py.ir import nodes as ir
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.operators import binary_opcode

_QUERY_CAPABILITIES: Final = {
    "Initialize": "RayTraversalPrimitiveCullingKHR",  # Its flags may skip triangles or boxes.
    "GetIntersectionTriangleVertexPositions": "RayQueryPositionFetchKHR",
}
_SIGNED_FLAGS: Final = [
    COOPERATIVE_MATRIX_OPERANDS[f"Matrix{operand}SignedComponentsKHR"]
    for operand in ("A", "B", "C", "Result")
]


def uses_matrices(shader: ir.Shader) -> bool:
    """Whether the module will declare a cooperative matrix, which decides its memory model."""
    values: list[Value] = [*shader.variables]
    blocks = [function.body for function in shader.functions]
    for function in shader.functions:
        values += [Value(function.result), *function.parameters, *function.locals]
    for block in blocks:
        for instruction in block:
            values += [instruction, *instruction.operands()]
            if isinstance(instruction, ir.Control):
                blocks.extend(instruction.blocks)
    return any(isinstance(value.type.confined, CooperativeMatrix) for value in values)


def write_native(code: Code, it: ir.Instruction) -> int:
    if isinstance(it, native.QueryOperation):
        return _query(code, it)
    if isinstance(it, (native.SetMeshCounts, native.LaunchMeshes)):
        opcode = (
            op.OpSetMeshOutputsEXT
            if isinstance(it, native.SetMeshCounts)
            else op.OpEmitMeshTasksEXT
        )
        code.out.require("MeshShadingEXT")
        code.emit_from_words(opcode, code.ids(it.operands()))
        return 0
    if isinstance(it, native.MatrixAccess):
        return _matrix_access(code, it)
    if isinstance(it, native.MatrixFill):
        return code.compute(op.OpCompositeConstruct, it.type, code.id(it.value))
    if isinstance(it, native.MatrixArithmetic):
        component = _component(it)
        opcode = binary_opcode(it.operator, component, component)
        return code.compute(opcode, it.type, code.id(it.left), code.id(it.right))
    assert isinstance(it, native.MatrixMultiplyAdd)
    matrices = zip([*it.operands(), it], _SIGNED_FLAGS, strict=True)
    flags = sum([flag for matrix, flag in matrices if _component(matrix).kind.is_signed])
    operands = code.ids(it.operands()) + ([flags] if flags else [])
    return code.compute_from_words(op.OpCooperativeMatrixMulAddKHR, it.type, operands)


def _component(matrix: Value) -> Type:
    assert isinstance(matrix.type, CooperativeMatrix)
    return types.scalar(matrix.type.component)


def _matrix_access(code: Code, it: native.MatrixAccess) -> int:
    assert isinstance(it.place.type, Array)
    first, stride = it.place.then(it.offset, it.place.type.element), code.id(it.stride)
    if first.type.width == 3:  # SPIR-V's stride knows nothing of padding, so count in scalars.
        first = first.then(u32(0), types.scalar(first.type.kind))
        stride = code.compute(op.OpIMul, U32, stride, code.declarations.number(4))
    pointer, layout = code.pointer(first), code.declarations.number(int(it.is_column_major))
    rest = [layout, stride, *code.memory_operands(first, it.value is not None)]
    if it.value is None:
        return code.compute_from_words(op.OpCooperativeMatrixLoadKHR, it.type, [pointer, *rest])
    code.emit_from_words(op.OpCooperativeMatrixStoreKHR, [pointer, code.id(it.value), *rest])
    return 0


def _query(code: Code, it: native.QueryOperation) -> int:
    if it.name in _QUERY_CAPABILITIES:
        code.out.require(_QUERY_CAPABILITIES[it.name])
    operands = [code.pointer(it.place)]
    operands += [code.handle(a) if isinstance(a, ir.Place) else code.id(a) for a in it.arguments]
    opcode: int = getattr(op, f"OpRayQuery{it.name}KHR")
    if it.type is not VOID:
        return code.compute_from_words(opcode, it.type, operands)
    code.emit_from_words(opcode, operands)
    return 0
