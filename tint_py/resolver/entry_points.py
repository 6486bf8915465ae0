"""What an entry point may take, return and reach."""

from __future__ import annotations

from typing import Final

from tint_py.core import types
from tint_py.core.builtin_values import COMPUTE, FRAGMENT, VERTEX, builtin_value
from tint_py.core.options import Remapping
from tint_py.core.problems import ShaderError, Span, error
from tint_py.core.textures import Texture
from tint_py.core.types import INPUT, OUTPUT, StageIO
from tint_py.reader.wgsl import ast
from tint_py.resolver.context import Resolver
from tint_py.resolver.program import (
    StageValue,
    stage_inputs,
    stage_outputs,
    statically_accessed,
)

_STEPS_PER_VALUE: Final = 10


def check_interface(r: Resolver, entry: ast.Function) -> None:
    inputs, outputs = stage_inputs(r.program, entry), stage_outputs(r.program, entry)
    steps = _STEPS_PER_VALUE * (len(inputs) + len(outputs))
    r.spend(steps, entry.name, "too many entry points share their structures")
    _check_values(entry, INPUT, inputs)
    _check_values(entry, OUTPUT, outputs)
    if entry.stage == VERTEX and not any(v.io and v.io.builtin == "position" for v in outputs):
        raise error(entry.name, "a vertex entry point must return '@builtin(position)'")


def _check_values(entry: ast.Function, direction: str, values: list[StageValue]) -> None:
    seen: dict[tuple[str, int, int], StageValue] = {}
    for value in values:
        io = value.io
        if io is None:
            reason = f"an entry point's {direction} needs '@location' or '@builtin'"
            if isinstance(value.type, types.Struct):
                reason = f"an entry point's {direction}s cannot be nested in a second structure"
        else:
            reason = _why_not(entry.stage, direction, value, io)
            earlier = seen.setdefault((io.builtin, io.location, io.blend_src), value)
            if not reason and earlier is not value:
                slot = f"builtin({io.builtin})" if io.builtin else f"location({io.location})"
                problem = error(value.at, f"'@{slot}' is used twice among the {direction}s")
                raise problem.note(earlier.at, "it is first used here")
        if reason:
            problem = error(value.at, reason)
            if not entry.start <= value.at.start < entry.end:
                problem.note(entry.name, f"it is an {direction} of '{entry.name.text}'")
            raise problem


def _why_not(stage: str, direction: str, value: StageValue, io: StageIO) -> str:
    if io.builtin:
        if io.location >= 0:
            return "'@location' cannot be combined with '@builtin'"
        if builtin_value(io.builtin, stage, direction) is None:
            return f"'@builtin({io.builtin})' is not an {direction} of the {stage} stage"
    elif stage == COMPUTE:
        return f"a compute entry point cannot have '@location' {direction}s"
    elif io.blend_src >= 0 and (stage != FRAGMENT or direction != OUTPUT):
        return "'@blend_src' can only be used on a fragment output"
    elif is_interpolated(stage, direction) and types.is_integer(value.type.kind):
        is_flat = io.interpolation == "flat"
        return "" if is_flat else f"an integer {stage} {direction} needs '@interpolate(flat)'"
    return ""


def is_interpolated(stage: str, direction: str) -> bool:
    return direction == (OUTPUT if stage == VERTEX else INPUT)


def check_reach(r: Resolver, entry: ast.Function) -> None:
    """Hold everything that the entry point statically accesses to the rules of its stage."""
    user_of = statically_accessed(entry)
    steps = sum([len(declaration.uses or ()) for declaration in user_of])
    stage = entry.stage
    bound: dict[tuple[int, int], ast.Variable] = {}
    for declaration, user in user_of.items():
        if isinstance(declaration, ast.Function):
            steps += len(declaration.special_calls)
            if declaration.discard is not None and stage != FRAGMENT:
                raise _wrong_stage(declaration.discard, "'discard'", stage, declaration, user_of)
            for call in declaration.special_calls:
                if call.builtin is not None and stage not in call.builtin.stages:
                    raise _wrong_stage(call, f"'{call.builtin.name}'", stage, declaration, user_of)
        elif isinstance(declaration, ast.Variable) and declaration.is_var:
            what = _forbidden_memory(declaration, stage)
            if what:
                assert user.uses is not None
                raise _wrong_stage(user.uses[declaration], what, stage, user, user_of)
            if declaration.group >= 0 or declaration.space == types.IMMEDIATE:
                _claim(entry, bound, (declaration.group, declaration.binding), declaration)
    r.spend(steps, entry.name, "too many entry points reach the same code")


def check_remapping(entry_points: list[ast.Function], remapping: Remapping) -> None:
    """`check_reach` has checked the slots in the source, but remapping may have moved them."""
    for entry in entry_points if remapping else []:
        bound: dict[tuple[int, int], ast.Variable] = {}
        for used in statically_accessed(entry):
            if isinstance(used, ast.Variable) and used.group >= 0:
                slot = (used.group, used.binding)
                _claim(entry, bound, remapping.get(slot, slot), used, "after remapping, ")


def _forbidden_memory(variable: ast.Variable, stage: str) -> str:
    if variable.space == types.WORKGROUP and stage != COMPUTE:
        return "'workgroup' memory"
    if stage == VERTEX:
        if variable.space == types.STORAGE and variable.access != types.READ:
            return "a 'read_write' storage buffer"
        if isinstance(variable.type, Texture) and variable.type.access != types.READ:
            return "a writable storage texture"
    return ""


def _wrong_stage(
    at: Span,
    what: str,
    stage: str,
    place: ast.Declaration,
    user_of: dict[ast.Declaration, ast.Declaration],
) -> ShaderError:
    problem = error(at, f"{what} cannot be used in the {stage} stage")
    for _ in range(8):
        caller = user_of[place]
        if caller is place or caller.uses is None:
            break
        problem.note(caller.uses[place], f"'{caller.name.text}' calls '{place.name.text}' here")
        place = caller
    return problem


def _claim(
    entry: ast.Function,
    bound: dict[tuple[int, int], ast.Variable],
    slot: tuple[int, int],
    variable: ast.Variable,
    when: str = "",
) -> None:
    """An entry point may use one variable in each slot."""
    owner = bound.setdefault(slot, variable)
    if owner is not variable:
        resources = f"resources at '@group({slot[0]}) @binding({slot[1]})'"
        what = "immediate variables" if owner.space == types.IMMEDIATE else resources
        problem = error(variable.name, f"{when}'{entry.name.text}' uses two {what}")
        raise problem.note(owner.name, f"the other is '{owner.name.text}'")
