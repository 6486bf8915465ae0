"""For each kind of instruction, the verifier takes a well-typed one and refuses a mistyped one."""

import pytest
from support import checked

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import ADD, LESS, LOGICAL_AND, NEGATE
from tint_py.core.evaluation.constants import TRUE, Int, number, u32, zero
from tint_py.core.language import memory
from tint_py.core.typesystem.kinds import F32_KIND, U32_KIND
from tint_py.core.typesystem.rays import RAY_TYPES
from tint_py.core.typesystem.types import ATOMICS, BOOL, F32, I32, U32, VOID, TypeTable, vector
from tint_py.ir import native
from tint_py.ir import nodes as ir
from tint_py.ir.verifier import InvalidIR, verify
from tint_py.lower.shader import lower
from tint_py.resolver.pipeline import Pipeline

VEC2F, VEC3F, VEC4F, VEC2U = *(vector(F32_KIND, n) for n in (2, 3, 4)), vector(U32_KIND, 2)
U, SIGNED, F, V = u32(1), Int(I32, 1), number(F32, 1), number(VEC2F, 1)


def texture():
    program = checked("@group(0) @binding(0) var t: texture_2d<f32>; @fragment fn f() { _ = t; }")
    return lower(Pipeline(program, {}), program.entry_points, 0).variables[0]


VARIABLES = [
    ir.Variable("word", U32, memory.PRIVATE),
    ir.Variable("fixed", U32, memory.UNIFORM),
    ir.Variable("counter", ATOMICS[U32], memory.WORKGROUP),
    texture(),
    ir.Variable("floats", TypeTable().array(F32, 64), memory.WORKGROUP),
    ir.Variable("query", RAY_TYPES["ray_query"], memory.FUNCTION),
]
WORD, FIXED, COUNTER, TEXTURE, FLOATS, QUERY = map(ir.whole, VARIABLES)
A, B, C = (zero(TypeTable().coop_mat(F32_KIND, 8, role)) for role in range(3))
CALLEE = ir.Function("callee", VOID, 0)
CALLEE.add_parameter(ir.Parameter("n", U32))


def typed(instruction, type):
    instruction.type = type
    return instruction


def holding(control, *blocks):
    control.blocks = [list(block) for block in blocks]
    if isinstance(control, ir.Switch):
        control.cases = [[] for _ in blocks]
    return control


def fetch(kind, coords):
    return kind(fn.TEXTURE_LOAD, VEC4F, {"texture": TEXTURE, "coords": coords, "level": U})


# By kind: a right instruction, then wrong ones. Each stands in a function that returns a u32.
CASES = {
    ir.Load: [ir.Load(WORD), typed(ir.Load(WORD), F32), ir.Load(COUNTER)],
    ir.Store: [ir.Store(WORD, U), ir.Store(WORD, F), ir.Store(FIXED, U)],
    ir.PointerCall: [ir.PointerCall(fn.ATOMIC_ADD, U32, COUNTER, (x,)) for x in (U, SIGNED)],
    ir.CompareExchange: [ir.CompareExchange(COUNTER, x, U) for x in (U, SIGNED)],
    ir.ViewExtent: [ir.ViewExtent(F32, U, x, None) for x in (U, SIGNED)],
    ir.Binary: [
        ir.Binary(ADD, U32, U, U),
        ir.Binary(ADD, U32, U, SIGNED),
        ir.Binary(LESS, U32, U, U),
        ir.Binary(LOGICAL_AND, BOOL, TRUE, TRUE),
    ],
    ir.Unary: [ir.Unary(NEGATE, F), ir.Unary(NEGATE, U), typed(ir.Unary(NEGATE, F), I32)],
    ir.Construct: [ir.Construct(VEC3F, parts) for parts in ((V, F), (V, U), (V, V))],
    ir.Convert: [ir.Convert(F32, U), ir.Convert(F32, V), ir.Convert(F32, F)],
    ir.Extract: [ir.Extract(F32, V, U), ir.Extract(U32, V, U), ir.Extract(F32, V, F)],
    ir.Shuffle: [ir.Shuffle(VEC2F, V, V, picks) for picks in ([0, 3], [0, 4], [0, 1, 2])],
    ir.Let: [ir.Let(U), typed(ir.Let(U), F32)],
    ir.Call: [ir.Call(CALLEE, arguments) for arguments in ((U,), (F,), (), (WORD,))],
    ir.BuiltinCall: [ir.BuiltinCall(fn.SIN, t, (x,)) for t, x in ((F32, F), (U32, U), (F32, V))],
    ir.TextureCall: [fetch(ir.TextureCall, coords) for coords in (number(VEC2U, 0), V)],
    ir.ImageCall: [fetch(ir.ImageCall, coords) for coords in (number(VEC2U, 0), V, U)],
    ir.Discard: [ir.Discard(), typed(ir.Discard(), U32)],
    ir.If: [ir.If(TRUE), ir.If(U), ir.If(TRUE, U32)],
    ir.Loop: [ir.Loop(), typed(ir.Loop(), U32)],
    ir.Switch: [holding(ir.Switch(U), []), holding(ir.Switch(F), []), ir.Switch(U)],
    ir.Break: [holding(ir.Loop(), [typed(ir.Break(), t)], []) for t in (VOID, U32)],
    ir.Continue: [holding(ir.Loop(), [typed(ir.Continue(), t)], []) for t in (VOID, U32)],
    ir.BreakIf: [holding(ir.Loop(), [], [ir.BreakIf(x)]) for x in (TRUE, U)],
    ir.Yield: [holding(ir.If(TRUE, U32), [ir.Yield(U)], [ir.Yield(x)]) for x in (U, F)],
    ir.Return: [ir.Return(U), ir.Return(F), ir.Return(None)],
    ir.Kill: [ir.Kill(), typed(ir.Kill(), U32)],
    native.MatrixAccess: [
        native.MatrixAccess(A.type, place, offset, U, True, value)
        for place, offset, value in (
            (FLOATS, U, A),
            (WORD, U, A),
            (FLOATS, SIGNED, None),
            (FLOATS, U, B),
        )
    ],
    native.MatrixFill: [native.MatrixFill(A.type, x) for x in (F, U)],
    native.MatrixArithmetic: [native.MatrixArithmetic(ADD, A, x) for x in (A, B, F)],
    native.MatrixMultiplyAdd: [native.MatrixMultiplyAdd(A, x, C) for x in (B, A)],
    native.ResetQuery: [native.ResetQuery(x) for x in (QUERY, WORD)],
    native.QueryOperation: [native.QueryOperation("Proceed", BOOL, x, ()) for x in (QUERY, WORD)],
    native.SetMeshCounts: [native.SetMeshCounts(U, x) for x in (U, F)],
    native.LaunchMeshes: [native.LaunchMeshes((U, U, x), WORD) for x in (U, F)],
}


def verify_body(*instructions):
    shader, function = ir.Shader(TypeTable(), 0), ir.Function("f", U32, 0)
    function.body = list(instructions)
    shader.variables, shader.functions = VARIABLES, [CALLEE, function]
    verify(shader)


def kinds_under(base):
    return [kind for sub in base.__subclasses__() for kind in kinds_under(sub)] or [base]


@pytest.mark.parametrize("kind", kinds_under(ir.Instruction), ids=lambda kind: kind.__name__)
def test_a_mistyped_instruction_is_refused(kind):
    right, *wrong = CASES[kind]
    verify_body(right)
    assert wrong
    for instruction in wrong:
        with pytest.raises(InvalidIR, match="a mistyped"):
            verify_body(instruction)


LOAD = ir.Load(WORD)


@pytest.mark.parametrize(
    ("complaint", "body"),
    [
        ("out of scope", [ir.Store(WORD, LOAD), LOAD]),
        ("out of scope", [holding(ir.If(TRUE), [LOAD], []), ir.Store(WORD, LOAD)]),
        ("after a terminator", [ir.Return(U), LOAD]),
        ("no target", [ir.Break()]),
        ("no target", [holding(ir.Switch(U), [ir.Continue()])]),
        ("claims", [ir.Load(ir.Place(WORD.root, (), F32))]),
        ("a f32 as a u32", [ir.Store(WORD, ir.Reinterpreted(U32, F))]),
    ],
)
def test_a_malformed_body_is_refused(complaint, body):
    with pytest.raises(InvalidIR, match=complaint):
        verify_body(*body)
