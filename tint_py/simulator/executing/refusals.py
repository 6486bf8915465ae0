"""What the simulator does not run. It says so by name, before anything else."""

from __future__ import annotations

from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.function_names import BITCAST
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.evaluation.constants import Value
from tint_py.core.language import memory
from tint_py.core.language.stages import PER_VERTEX
from tint_py.core.typesystem.rays import AccelerationStructure, RayQuery
from tint_py.core.typesystem.types import CooperativeMatrix, Indexable, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.functions import FUNCTIONS
from tint_py.simulator.executing.interpreter import KNOWN_INSTRUCTIONS
from tint_py.simulator.executing.survey import instructions_in, name_of, variable_of

_MOST_AXES = 30  # NumPy 1 allows 32.
# A structure that doubles at each level is a short text, but a value of it is a vast tuple.
_MOST_LEAVES = 1 << 16

_Shapes = dict[Type, tuple[int, int]]


def refuse_unless_simulated(shader: ir.Shader) -> None:
    spans, shapes = shader.spans or {}, _Shapes()
    for function in shader.functions:
        if function.stage and function.stage.payload_access:
            raise error(name_of(function), f"the {function.stage} stage is not simulated")
        for parameter in function.parameters:
            if what := _fault_in(parameter, shapes) or _mesh_input(function, parameter):
                raise error(name_of(function), f"{what} is not simulated")
        for it in instructions_in(function.body):
            faults = (_fault_in(value, shapes) for value in [it, *it.operands()])
            if what := next(filter(None, faults), "") or _unknown(it):
                at = spans.get(it) or Span(it.position, it.position + 1)
                raise error(at, f"{what} is not simulated")


def _unknown(it: ir.Instruction) -> str:
    if isinstance(it, ir.BuiltinCall) and not it.function.traits & traits.COLLECTIVE:
        return "" if it.function in FUNCTIONS or it.function is BITCAST else f"'{it.function}'"
    return "" if type(it) in KNOWN_INSTRUCTIONS else f"the instruction '{type(it).__name__}'"


def _mesh_input(function: ir.Function, parameter: ir.Parameter | ir.Variable) -> str:
    members = parameter.type.members if isinstance(parameter.type, Struct) else []
    for each in [parameter.io, *[member.io for member in members]] if function.stage else []:
        if (
            each
            and each.location >= 0
            and (each.is_per_primitive or each.interpolation is PER_VERTEX)
        ):
            return "a '@per_primitive' input" if each.is_per_primitive else "a 'per_vertex' input"
    return ""


def _fault_in(value: Value, shapes: _Shapes) -> str:
    if isinstance(value, ir.Place) and value.root.space is memory.TASK_PAYLOAD:
        return "a task payload"
    type = value.type
    if isinstance(value, ir.Place) and value.root.space in (memory.FUNCTION, memory.PRIVATE):
        type = variable_of(value).type  # It is held as a value, even if only a part is wanted.
    leaves, axes = _shape(type, shapes)
    if axes > _MOST_AXES:
        return f"an array nested over {_MOST_AXES} deep"
    if leaves > _MOST_LEAVES:
        return f"a value with over {_MOST_LEAVES} members in all"
    if isinstance(type, RayQuery | AccelerationStructure):
        return f"a ray query ('{type}')"
    return ""


def _shape(type: Type, shapes: _Shapes) -> tuple[int, int]:
    """How many arrays hold a value of a type, and the most axes of components that one has."""
    if isinstance(type, Indexable):
        leaves, axes = _shape(type.element, shapes)
        return leaves, axes + 1
    if isinstance(type, Struct) and type not in shapes:
        counts, depths = zip(*[_shape(m.type, shapes) for m in type.members], strict=True)
        shapes[type] = sum(counts), max(depths)
    return shapes.get(type, (1, 2 * isinstance(type, CooperativeMatrix)))
