"""Holds a pair to what `createRenderPipeline` asks of two stages."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import NOWHERE, Problem, ShaderError, Span, error
from tint_py.core.language import memory
from tint_py.core.language.stages import FRAGMENT, PERSPECTIVE, VERTEX
from tint_py.core.limits import MAX_ERRORS
from tint_py.core.typesystem.types import bound_type
from tint_py.reader.wgsl import ast
from tint_py.resolver.program import (
    CheckedProgram,
    StageValue,
    stage_inputs,
    stage_outputs,
    statically_accessed,
)

_MOST_COMBINATIONS = 1024


def check_pair(program: CheckedProgram) -> None:
    """Each fragment entry point must suit a vertex entry point. The nearest miss is reported."""
    vertices = [entry for entry in program.entry_points if entry.stage is VERTEX]
    fragments = [entry for entry in program.entry_points if entry.stage is FRAGMENT]
    nowhere = Span(NOWHERE, NOWHERE)
    if not vertices or not fragments:
        missing = "fragment" if vertices else "vertex"
        raise error(nowhere, f"a pair needs a {missing} entry point, and neither shader has one")
    if len(vertices) * len(fragments) > _MOST_COMBINATIONS:
        limit = f"the limit is {_MOST_COMBINATIONS:,}"
        raise error(nowhere, f"too many ways to pair these entry points: {limit}")
    problems: dict[tuple[int, str], Problem] = {}
    for fragment in fragments:
        attempts = [
            _values(program, vertex, fragment) + _resources(vertex, fragment) for vertex in vertices
        ]
        problems |= {(each.start, each.message): each for each in min(attempts, key=len)}
    if problems:
        raise ShaderError(list(problems.values())[:MAX_ERRORS])


def _values(
    program: CheckedProgram, vertex: ast.FunctionDecl, fragment: ast.FunctionDecl
) -> list[Problem]:
    """WebGPU § "validating inter-stage interfaces"."""
    given = {value.io.location: value for value in stage_outputs(program, vertex) if value.io}
    problems = []
    for value in stage_inputs(program, fragment):
        if value.io is None or value.io.location < 0:
            continue
        source, taken = given.get(value.io.location), _form(value)
        gives = "nothing" if source is None else _form(source)
        if gives != taken:
            message = f"the fragment stage takes {taken} at '@location({value.io.location})'"
            failure = error(value.at, f"{message}, and the vertex stage gives {gives}")
            if source is None:
                failure.note(vertex.result or vertex.name, "this is what the vertex stage returns")
            else:
                failure.note(source.at, "the vertex stage gives it here")
            problems += failure.problems
    return problems


def _form(value: StageValue) -> str:
    assert value.io is not None
    interpolation = value.io.interpolation or PERSPECTIVE
    words = [interpolation.name]
    if value.io.sampling not in (None, interpolation.default_sampling):
        words.append(str(value.io.sampling))
    how = "" if words == [PERSPECTIVE.name] else f"@interpolate({', '.join(words)}) "
    return f"'{how}{value.type.name}'"


def _bound(entry: ast.FunctionDecl) -> dict[tuple[int, int], ast.VariableDecl]:
    used = [each for each in statically_accessed(entry) if isinstance(each, ast.VariableDecl)]
    return {(each.group, each.binding): each for each in used if each.group >= 0}


def _resources(vertex: ast.FunctionDecl, fragment: ast.FunctionDecl) -> list[Problem]:
    """One entry of a bind group's layout must serve both. A buffer's contents may differ."""
    problems, of_vertex = [], _bound(vertex)
    for (group, binding), variable in _bound(fragment).items():
        other = of_vertex.get((group, binding), variable)
        if _binding_type(other) != _binding_type(variable):
            message = f"the fragment stage has {_binding_type(variable)} at {group}:{binding}"
            failure = error(
                variable.name, f"{message}, and the vertex stage {_binding_type(other)}"
            )
            problems += failure.note(other.name, "the vertex stage declares it here").problems
    return problems


def _binding_type(variable: ast.VariableDecl) -> str:
    if variable.space is memory.HANDLE:
        return f"a '{bound_type(variable.type).name}'"
    access = f", {variable.access}" if variable.space is memory.STORAGE else ""
    return f"a 'var<{variable.space}{access}>'"
