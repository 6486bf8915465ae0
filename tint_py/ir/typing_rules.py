"""The operand and result types of each instruction, as `nodes.py` states them, for the verifier."""

from __future__ import annotations

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import TEXTURE, WRITES_TEXEL, Builtin
from tint_py.core.builtins.operators import is_short_circuit
from tint_py.core.builtins.signatures import Overload, Role
from tint_py.core.evaluation.constants import Int, Value
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.rays import RayQuery
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import (
    BOOL,
    F32,
    I32,
    U32,
    VOID,
    CooperativeMatrix,
    Indexable,
    Matrix,
    Struct,
    Type,
)
from tint_py.ir import native
from tint_py.ir import nodes as ir


def is_well_typed(it: ir.Instruction, function: ir.Function) -> bool:
    result, given = it.type, [operand.type for operand in it.operands()]
    match it:
        case ir.Load():
            return given == [result] and result.is_constructible
        case ir.Store():
            root = it.place.root
            is_writable = root.access is memory.READ_WRITE or root.space is memory.OUTPUT
            return result is VOID and given[0] is given[1] and is_writable
        case ir.PointerCall():
            return bool(_overloads(it.function, [_pointer_of(it), *given[1:]], result))
        case ir.CompareExchange():
            return given == [types.ATOMICS.get(result), result, result]
        case ir.ViewExtent():
            return set(given) == {U32} and result is types.vector(U32_KIND, 2)
        case ir.Binary():
            return not is_short_circuit(it.operator) and bool(
                _overloads(it.operator, given, result)
            )
        case ir.Unary():
            return bool(_overloads(it.operator, given, result))
        case ir.Let():
            return given == [result]
        case ir.Construct():
            return _constructs(given, result)
        case ir.Convert():
            return given[0] is not result and _shape(given[0]) == _shape(result) != (0, 0)
        case ir.Extract():
            can_index = isinstance(it.index, Int) or given[0].width > 1
            return can_index and component_type(given[0], it.index) is result
        case ir.Shuffle():
            return (
                all(type.width > 1 and type.kind == result.kind for type in [*given, result])
                and len(it.indices) == result.width
                and all(0 <= index < given[0].width + given[1].width for index in it.indices)
            )
        case ir.Call():
            parameters = it.function.parameters
            return (
                result is it.function.result
                and given == [parameter.type for parameter in parameters]
                and [isinstance(a, ir.Place) for a in it.arguments]
                == [isinstance(p, ir.Variable) for p in parameters]
            )
        case ir.BuiltinCall():
            return not it.function.traits & TEXTURE and bool(_overloads(it.function, given, result))
        case ir.TextureCall():
            overloads = _overloads(it.function, given, result)
            return any(overload.signature.roles == list(it.arguments) for overload in overloads)
        case ir.ImageCall():
            return _fits_image(it)
        case native.MatrixAccess():
            array = given[0]
            is_array = isinstance(array, types.Array) and array.element.width > 0
            return is_array and given[1:] == [U32, U32] + [it.matrix] * (result is VOID)
        case native.MatrixFill():
            return isinstance(result, CooperativeMatrix) and given == [
                types.scalar(result.component)
            ]
        case native.MatrixArithmetic():
            return isinstance(result, CooperativeMatrix) and given == [result, result]
        case native.MatrixMultiplyAdd():
            roles = [type.role for type in given if isinstance(type, CooperativeMatrix)]
            return roles == [types.LEFT, types.RIGHT, types.RESULT]
        case native.ResetQuery() | native.QueryOperation():
            return isinstance(given[0], RayQuery)
        case native.SetMeshCounts() | native.LaunchMeshes():
            return set(given[:3]) == {U32}
        case ir.If():
            return given == [BOOL] and (
                result is VOID or all(_yields(b, result) for b in it.blocks)
            )
        case ir.Switch():
            has_blocks = it.default < len(it.blocks) == len(it.cases)
            return result is VOID and given[0] in (I32, U32) and has_blocks
        case ir.BreakIf():
            return result is VOID and given == [BOOL]
        case ir.Return():
            return result is VOID and (given or [VOID]) == [function.result]
    return result is VOID


def component_type(composite: Type, index: Value) -> Type:
    """VOID if the index does not fit the composite."""
    if index.type not in (I32, U32):
        return VOID
    if isinstance(composite, Struct):
        if isinstance(index, Int) and 0 <= index.value < len(composite.members):
            return composite.members[index.value].type
        return VOID
    return composite.element if isinstance(composite, Indexable) else VOID


def _overloads(function: Builtin, arguments: list[Type], result: Type) -> list[Overload]:
    """Those that take and give exactly these types."""
    signatures = [row.signature() for row in function.rows]
    # The IR keeps no template argument. Those that it can have are the result's type.
    return [
        overload
        for signature in signatures
        for overload in signature.overloads_for([result for _ in signature.templates], arguments)
        if overload.parameters == arguments and overload.result is result
    ]


def _pointer_of(call: ir.PointerCall) -> Type:
    root, store = call.place.root, call.place.type
    if store is U32 and call.function is not fn.WORKGROUP_UNIFORM_LOAD:
        store = types.ATOMICS[U32]  # A word of a byte buffer.
    return types.pointer(root.space, store, root.access)


def _shape(type: Type) -> tuple[int, int]:
    return (type.count, type.rows) if isinstance(type, Matrix) else (0, type.width)


def _constructs(given: list[Type], result: Type) -> bool:
    if result.width > 1:
        is_alike = all(type.width and type.kind == result.kind for type in given)
        return is_alike and sum(type.width for type in given) == result.width
    return (
        isinstance(result, Indexable | Struct)
        and len(given) == types.component_count(result)
        and all(type is types.component_type(result, i) for i, type in enumerate(given))
    )


def _yields(block: ir.Block, type: Type) -> bool:
    return bool(block) and isinstance(block[-1], ir.Yield) and block[-1].value.type is type


def _fits_image(call: ir.ImageCall) -> bool:
    texture = call.arguments["texture"].type
    if not isinstance(texture, Texture):
        return False
    is_sampled = "sampler" in call.arguments
    axes = {"1d": 1, "2d": 2, "3d": 3, "cube": 3 if is_sampled else 2}[texture.dimension]
    width = axes + texture.is_arrayed
    texel = types.vector(texture.texel_kind, 4)
    numbers = [F32] if is_sampled else [I32, U32]
    allowed: dict[Role, list[Type]] = {
        "coords": [types.vector(scalar.kind, width) for scalar in numbers],
        "level": [*numbers],
        "sample_index": [I32, U32],
        "component": [I32, U32],
        "bias": [F32],
        "depth_ref": [F32],
        "ddx": [types.vector(F32.kind, axes)],
        "ddy": [types.vector(F32.kind, axes)],
        "offset": [types.vector(I32.kind, axes)],
        "value": [texel if call.function is fn.TEXTURE_STORE else types.scalar(texel.kind)],
    }
    results = {
        fn.TEXTURE_DIMENSIONS: types.vector(U32.kind, width),
        fn.TEXTURE_NUM_LEVELS: U32,
        fn.TEXTURE_NUM_SAMPLES: U32,
        fn.TEXTURE_SAMPLE_COMPARE: F32,
        fn.TEXTURE_SAMPLE_COMPARE_LEVEL: F32,
    }
    if call.function.traits & WRITES_TEXEL:
        results[call.function] = VOID
    return call.type is results.get(call.function, texel) and all(
        role in ("texture", "sampler") or value.type in allowed.get(role, [])
        for role, value in call.arguments.items()
    )
