"""Keeps a state beside each ray query, and skips any call that SPIR-V leaves undefined.

    rayQueryTerminate(&q)    becomes    if q_state.phase == CANDIDATE { OpRayQueryTerminateKHR q }

A call that is skipped gives false or zeros. A function that is passed a query is passed its state.
The numbers are those of Vulkan's rules, such as VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06348.
"""

from __future__ import annotations

from typing import ClassVar, Final

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import AND, EQUAL, GREATER_EQUAL, LESS_EQUAL, NOT_EQUAL, OR
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Value, u32, zero
from tint_py.core.language import memory
from tint_py.core.limits import MAX_PARAMETERS
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.core.typesystem.rays import RAY_CONSTANTS, RAY_INTERSECTION, RayQuery
from tint_py.core.typesystem.types import BOOL, F32, U32, VOID, Member, Struct, Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.ir.native import QueryOperation, ResetQuery
from tint_py.transform.meaning.split_composites import parts
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects

_STATE: Final = Struct(
    "RayQueryState", [Member("phase", U32), Member("tmin", F32), Member("tmax", F32)]
)
# Its phases. A query that was never initialized has 0.
_STARTED: Final = 1
_AT_CANDIDATE: Final = 2  # The last `rayQueryProceed` gave true,
_FINISHED: Final = 3  # or false.

# SPIR-V's numbers for the two intersections, and for the two types of candidate.
_CANDIDATE: Final = 0
_COMMITTED: Final = 1
_TRIANGLE_CANDIDATE: Final = 0
_BOX_CANDIDATE: Final = 1

_NO_HIT: Final = RAY_CONSTANTS["RAY_QUERY_INTERSECTION_NONE"]
_TRIANGLE: Final = RAY_CONSTANTS["RAY_QUERY_INTERSECTION_TRIANGLE"]
_BOX: Final = RAY_CONSTANTS["RAY_QUERY_INTERSECTION_AABB"]


def _flags(names: str) -> int:
    return sum([RAY_CONSTANTS["RAY_FLAG_" + name] for name in names.split()])


_EVERY_FLAG: Final = (_flags("SKIP_AABBS") << 1) - 1
# A ray may have one flag of each set (06889 to 06891).
_EXCLUSIVE_FLAGS: Final = [
    _flags("SKIP_TRIANGLES SKIP_AABBS"),
    _flags("SKIP_TRIANGLES CULL_BACK_FACING CULL_FRONT_FACING"),
    _flags("FORCE_OPAQUE FORCE_NO_OPAQUE CULL_OPAQUE CULL_NO_OPAQUE"),
]
# The members of `RayIntersection`, with what SPIR-V calls each.
_OF_ANY_HIT: Final = {
    "instance_custom_data": "InstanceCustomIndex",
    "instance_index": "InstanceId",
    "sbt_record_offset": "InstanceShaderBindingTableRecordOffset",
    "geometry_index": "GeometryIndex",
    "primitive_index": "PrimitiveIndex",
    "object_to_world": "ObjectToWorld",
    "world_to_object": "WorldToObject",
}
_OF_TRIANGLES: Final = {"barycentrics": "Barycentrics", "front_face": "FrontFace"}
_DISTANCE: Final = {"t": "T"}  # A candidate box has none.


class RayQueries(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.PointerCall, ir.Call, ResetQuery]
    ESTABLISHES: ClassVar[int] = guarantees.ORDERLY_RAY_QUERIES
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.states: dict[ir.Variable, ir.Variable] = {}
        for function in b.shader.functions:
            for state in self.states_for([*function.locals]):
                function.add_local(state)
            function.parameters += tuple(self.states_for([*function.parameters]))
            if len(function.parameters) > MAX_PARAMETERS:
                message = f"with its ray queries' states, this has over {MAX_PARAMETERS} parameters"
                raise error(Span(function.position, function.position + 1), message)

    def states_for(self, values: list[Value]) -> list[ir.Variable]:
        queries = [v for v in values if isinstance(v, ir.Variable) and isinstance(v.type, RayQuery)]
        for query in queries:
            self.states[query] = ir.Variable(query.name + "_state", _STATE, memory.FUNCTION)
        return [self.states[query] for query in queries]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if isinstance(instruction, ir.Call):
            roots = [a.root for a in instruction.arguments if isinstance(a, ir.Place)]
            states = [self.states[root] for root in roots if root in self.states]
            instruction.arguments += tuple(ir.whole(state) for state in states)
            return None
        assert isinstance(instruction, ir.Access)
        state = self.states.get(instruction.place.root)
        if state is None:
            return None
        if not isinstance(instruction, ir.PointerCall):
            self.b.store(ir.whole(state), zero(_STATE))
            return instruction
        query = _Query(self.b, instruction.place, state)
        if instruction.type is VOID:
            query.command(instruction)
            return instruction
        result = self.b.local("", instruction.type)
        self.b.store(ir.whole(result), zero(instruction.type))
        query.ask(instruction, result)
        return self.b.load(ir.whole(result))


class _Query:
    """Builds one guarded call."""

    def __init__(self, b: Rewriter, query: ir.Place, state: ir.Variable) -> None:
        self.b = b
        self.query = query
        self.state = state

    def member(self, variable: ir.Variable, name: str) -> ir.Place:
        assert isinstance(variable.type, Struct)
        return parts(ir.whole(variable))[variable.type.index_of[name]]

    def is_in(self, phase: int) -> Value:
        return self.b.with_number(EQUAL, self.b.load(self.member(self.state, "phase")), phase)

    def run(self, name: str, type: Type, arguments: list[Value]) -> Value:
        return self.b.add(QueryOperation(name, type, self.query, tuple(arguments)))

    def get(self, name: str, type: Type, which: int) -> Value:
        return self.run("GetIntersection" + name, type, [u32(which)])

    def candidate_is(self, type: int) -> Value:
        return self.b.with_number(EQUAL, self.get("Type", U32, _CANDIDATE), type)

    def command(self, call: ir.PointerCall) -> None:
        b = self.b
        if call.function is fn.RAY_QUERY_INITIALIZE:
            self.initialize(call.arguments[0], call.arguments[1])
            return
        with b.when(self.is_in(_AT_CANDIDATE)):
            if call.function is fn.RAY_QUERY_TERMINATE:
                self.run("Terminate", VOID, [])
            elif call.function is fn.RAY_QUERY_CONFIRM_INTERSECTION:
                with b.when(self.candidate_is(_TRIANGLE_CANDIDATE)):
                    self.run("ConfirmIntersection", VOID, [])
            else:
                self.generate(call.arguments[0])

    def initialize(self, scene: Value, ray: Value) -> None:
        """06348 to 06351. A NaN fails every comparison."""
        b = self.b
        flags, cull_mask, tmin, tmax, origin, direction = b.components(ray)
        is_valid = b.with_number(GREATER_EQUAL, tmin, 0)
        is_valid = b.binary(AND, is_valid, b.binary(LESS_EQUAL, tmin, tmax))
        largest = arithmetic.from_floats(origin.type, [F32_KIND.largest] * 3)
        for vector in origin, direction:
            are_finite = b.binary(LESS_EQUAL, b.apply(fn.ABS, vector), largest)
            is_valid = b.binary(AND, is_valid, b.builtin(fn.ALL, BOOL, are_finite))
        for mask in _EXCLUSIVE_FLAGS:
            count = b.apply(fn.COUNT_ONE_BITS, b.with_number(AND, flags, mask))
            is_valid = b.binary(AND, is_valid, b.with_number(LESS_EQUAL, count, 1))
        with b.when(is_valid):
            flags = b.with_number(AND, flags, _EVERY_FLAG)
            self.run("Initialize", VOID, [scene, flags, cull_mask, origin, tmin, direction, tmax])
            b.store(ir.whole(self.state), b.construct(_STATE, u32(_STARTED), tmin, tmax))

    def generate(self, t: Value) -> None:
        """06353: the hit must lie on what is left of the ray."""
        b = self.b
        end = ir.whole(b.local("", F32))
        b.store(end, b.load(self.member(self.state, "tmax")))
        with b.when(b.with_number(NOT_EQUAL, self.get("Type", U32, _COMMITTED), _NO_HIT)):
            b.store(end, self.get("T", F32, _COMMITTED))
        is_past_start = b.binary(GREATER_EQUAL, t, b.load(self.member(self.state, "tmin")))
        is_on_ray = b.binary(AND, is_past_start, b.binary(LESS_EQUAL, t, b.load(end)))
        with b.when(b.binary(AND, is_on_ray, self.candidate_is(_BOX_CANDIDATE))):
            self.run("GenerateIntersection", VOID, [t])

    def ask(self, call: ir.PointerCall, result: ir.Variable) -> None:
        b = self.b
        if call.function is fn.RAY_QUERY_PROCEED:
            with b.when(b.binary(OR, self.is_in(_STARTED), self.is_in(_AT_CANDIDATE))):
                goes_on = self.run("Proceed", BOOL, [])
                b.store(ir.whole(result), goes_on)
                phase = b.apply(fn.SELECT, u32(_FINISHED), u32(_AT_CANDIDATE), goes_on)
                b.store(self.member(self.state, "phase"), phase)
            return
        which = _COMMITTED if "Committed" in call.function.name else _CANDIDATE
        with b.when(self.is_in(_FINISHED if which == _COMMITTED else _AT_CANDIDATE)):
            if which == _COMMITTED:
                kind = self.get("Type", U32, which)
            else:
                is_box = self.candidate_is(_BOX_CANDIDATE)
                kind = b.apply(fn.SELECT, u32(_TRIANGLE), u32(_BOX), is_box)
            if result.type is RAY_INTERSECTION:
                self.describe(result, kind, which)
            else:
                with b.when(b.with_number(EQUAL, kind, _TRIANGLE)):
                    corners = self.get("TriangleVertexPositions", types.TRIANGLE, which)
                    b.store(ir.whole(result), corners)

    def describe(self, hit: ir.Variable, kind: Value, which: int) -> None:
        b = self.b
        b.store(self.member(hit, "kind"), kind)
        with b.when(b.with_number(NOT_EQUAL, kind, _NO_HIT)):
            self.fill(hit, _OF_ANY_HIT | _DISTANCE if which == _COMMITTED else _OF_ANY_HIT, which)
        with b.when(b.with_number(EQUAL, kind, _TRIANGLE)):
            self.fill(
                hit, _OF_TRIANGLES if which == _COMMITTED else _OF_TRIANGLES | _DISTANCE, which
            )

    def fill(self, hit: ir.Variable, members: dict[str, str], which: int) -> None:
        for member, name in members.items():
            place = self.member(hit, member)
            self.b.store(place, self.get(name, place.type, which))
