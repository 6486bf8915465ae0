"""What an entry point may take, return and reach (WGSL § "Shader Interface")."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import POSITION, BuiltinValue, StageIO
from tint_py.core.language.dialects import IMPLICITLY_FLAT, dialect_hint
from tint_py.core.language.extensions import VERTEX_WRITES
from tint_py.core.language.memory import INPUT, OUTPUT, AddressSpace
from tint_py.core.language.stages import FLAT, FORCE, MESH, PER_VERTEX, Stage
from tint_py.core.native import i64
from tint_py.core.options import Remapping, Slot
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F64_KIND, U32_KIND
from tint_py.core.typesystem.textures import Sampler, Texture
from tint_py.core.typesystem.types import Type
from tint_py.reader.wgsl import ast
from tint_py.resolver import hints
from tint_py.resolver.context import Resolver
from tint_py.resolver.program import (
    StageValue,
    stage_inputs,
    stage_outputs,
    statically_accessed,
)

# Checking one input or output takes about as long as this many of the steps that others count.
_STEPS_PER_VALUE: Final = 10
_CALLERS_SHOWN: Final = 8
_LOCATION_SIZE: Final = 16


def check_interface(r: Resolver, entry: ast.FunctionDecl) -> None:
    assert entry.stage is not None
    if entry.stage.payload_access is not None:
        from tint_py.resolver import mesh_stages

        mesh_stages.check_signature(r, entry)
    inputs, outputs = stage_inputs(r.program, entry), stage_outputs(r.program, entry)
    steps = _STEPS_PER_VALUE * i64(len(inputs) + len(outputs))
    r.spend(steps, entry.name, "too many entry points share their structures")
    _check_values(r, entry, entry.stage, INPUT, inputs)
    if outputs:
        _check_values(r, entry, entry.stage, OUTPUT, outputs)
    if entry.stage.gives_position and not any(v.io and v.io.builtin is POSITION for v in outputs):
        if any(value.io is None for value in outputs):
            return  # That may be the position, and has been reported.
        raise error(entry.name, "a vertex entry point must return '@builtin(position)'")


def _check_values(
    r: Resolver,
    entry: ast.FunctionDecl,
    stage: Stage,
    direction: AddressSpace,
    values: list[StageValue],
) -> None:
    seen: dict[tuple[BuiltinValue | None, int, int], StageValue] = {}
    for value in values:
        io = value.io
        if io is None:
            reason = f"an entry point's {direction} needs '@location' or '@builtin'"
            if isinstance(value.type, types.Struct):
                reason = f"an entry point's {direction}s cannot be nested in a second structure"
        else:
            may_default = io.interpolation is None and IMPLICITLY_FLAT in r.dialect.leniencies
            if may_default and _must_be_flat(stage, direction, value, io):
                r.report.tolerate(
                    IMPLICITLY_FLAT, error(value.at, _not_flat(stage, direction, value))
                )
                io.interpolation, io.is_implicitly_flat = FLAT, True
            reason = _why_not(stage, direction, value, io)
            if io.depth_mode and entry.early_depth_test not in (None, FORCE):
                reason = "'@early_depth_test' already says how the depth changes"
            earlier = seen.setdefault((io.builtin, io.location, io.blend_src), value)
            if not reason and earlier is not value:
                slot = f"builtin({io.builtin})" if io.builtin else f"location({io.location})"
                problem = error(value.at, f"'@{slot}' is used twice among the {direction}s")
                r.fail(problem.note(earlier.at, "it is first used here"))
        if reason:
            problem = error(value.at, reason)
            if not entry.start <= value.at.start < entry.end:
                problem.note(entry.name, f"it is an {direction} of '{entry.name.text}'")
            r.fail(problem)


def _why_not(stage: Stage, direction: AddressSpace, value: StageValue, io: StageIO) -> str:
    if io.builtin:
        if io.location >= 0:
            return "'@location' cannot be combined with '@builtin'"
        if not io.builtin.is_allowed(stage, direction):
            return f"'@builtin({io.builtin})' is not an {direction} of the {stage} stage"
    elif stage.has_workgroups and direction is not stage.interpolated:
        return f"a {stage} entry point cannot have '@location' {direction}s"
    elif io.blend_src >= 0 and (not stage.has_fragments or direction is not OUTPUT):
        return "'@blend_src' can only be used on a fragment output"
    elif (
        io.is_per_primitive
        and stage is not MESH
        and not (stage.has_fragments and direction is INPUT)
    ):
        return "'@per_primitive' can only be used on a mesh's primitive or a fragment input"
    elif io.interpolation is PER_VERTEX:
        if not stage.has_fragments or direction is not INPUT or io.is_per_primitive:
            return "'per_vertex' can only be used on a fragment input that comes from vertices"
        if types.component_type(value.type, 0).size > _LOCATION_SIZE:
            return (
                f"a location holds {_LOCATION_SIZE} bytes, too few for one of '{value.type.name}'"
            )
    elif value.type.size > _LOCATION_SIZE:
        return f"a location holds {_LOCATION_SIZE} bytes, which is too few for '{value.type.name}'"
    elif value.type.kind.bits == 64 and stage.has_fragments and direction is OUTPUT:
        return "a fragment output cannot have 64 bits"
    elif io.interpolation is not FLAT and _must_be_flat(stage, direction, value, io):
        return _not_flat(stage, direction, value)
    return ""


def _not_flat(stage: Stage, direction: AddressSpace, value: StageValue) -> str:
    what = "an integer" if value.type.kind.is_integer else "an 'f64'"
    return f"{what} {stage} {direction} needs '@interpolate(flat)'"


def _must_be_flat(stage: Stage, direction: AddressSpace, value: StageValue, io: StageIO) -> bool:
    kind = value.type.kind
    is_interpolated = (
        direction is stage.interpolated and io.location >= 0 and not io.is_per_primitive
    )
    return is_interpolated and (kind.is_integer or kind is F64_KIND)


def check_reach(r: Resolver, entry: ast.FunctionDecl) -> None:
    """Hold everything that the entry point statically accesses to the rules of its stage."""
    user_of = statically_accessed(entry)
    steps, stage = 0, entry.stage
    assert stage is not None
    bound: dict[int, ast.VariableDecl] = {}  # By group and binding, as one number.
    write: ShaderError | None = None  # The first: an atomic and its buffer are one mistake.
    for declaration, user in user_of.items():
        if declaration.uses is not None:
            steps += len(declaration.uses)
        if isinstance(declaration, ast.FunctionDecl):
            steps += len(declaration.special_calls)
            if declaration.discard is not None and not stage.has_fragments:
                at = declaration.discard
                r.report.add(_wrong_stage(at, "'discard'", stage, declaration, user_of))
            for call in declaration.special_calls:
                if call.builtin is not None and stage not in call.builtin.stages:
                    what = f"'{call.callee.text}'"
                    problem = _wrong_stage(call, what, stage, declaration, user_of)
                    if call.builtin.name.startswith("atomic"):
                        write = write or problem
                    else:
                        r.report.add(problem.help(hints.stage_hint(call.builtin)))
        elif isinstance(declaration, ast.VariableDecl) and declaration.is_var:
            what = _forbidden_memory(declaration, stage)
            if what:
                assert user.uses is not None
                problem = _wrong_stage(user.uses[declaration], what, stage, user, user_of)
                if declaration.space is memory.WORKGROUP:
                    r.report.add(problem)
                else:
                    write = write or problem
            elif declaration.space is memory.TASK_PAYLOAD:
                _check_payload(r, entry, declaration, user_of)
            if declaration.group >= 0 or declaration.space is memory.IMMEDIATE:
                group, binding = declaration.group, declaration.binding
                owner = bound.setdefault((group << U32_KIND.bits) + binding, declaration)
                if owner is not declaration:
                    r.report.add(_clash(entry, (group, binding), declaration, owner, ""))
    if write is not None:
        _allow_vertex_writes(r, write)
    r.spend(steps, entry.name, "too many entry points reach the same code")


def _check_payload(
    r: Resolver,
    entry: ast.FunctionDecl,
    payload: ast.VariableDecl,
    user_of: dict[ast.Declaration, ast.Declaration],
) -> None:
    stage, user, name = entry.stage, user_of[payload], payload.name.text
    assert stage is not None and user.uses is not None
    if stage.payload_access is None:
        r.report.add(_wrong_stage(user.uses[payload], "a task payload", stage, user, user_of))
    elif payload is not entry.payload:
        problem = error(user.uses[payload], f"'{name}' is not the payload of '{entry.name.text}'")
        r.report.add(problem.help(f"an entry point has one, which '@payload({name})' names"))
    elif stage.payload_access is memory.READ:
        for each in user_of:
            if isinstance(each, ast.FunctionDecl) and each.accesses.get(payload, 0) & ast.WRITE:
                what = f"a function that writes the payload '{name}'"
                r.report.add(_wrong_stage(each.name, what, stage, each, user_of))


def check_remapping(entry_points: list[ast.FunctionDecl], remapping: Remapping) -> None:
    """`check_reach` has checked the slots in the source, but remapping may have moved them."""
    if not remapping:
        return
    for entry in entry_points:
        owners: dict[Slot, list[ast.VariableDecl]] = {}
        for used in statically_accessed(entry):
            if isinstance(used, ast.VariableDecl) and used.group >= 0:
                slot = remapping.get((used.group, used.binding), (used.group, used.binding))
                for owner in owners.setdefault(slot, []):
                    if not can_share_slot(owner.type, used.type):
                        raise _clash(entry, slot, used, owner, "after remapping, ")
                owners[slot].append(used)


def can_share_slot(a: Type, b: Type) -> bool:
    """Vulkan can bind a sampled texture and a sampler as one combined image sampler."""
    texture, sampler = (a, b) if isinstance(a, Texture) else (b, a)
    return isinstance(texture, Texture) and not texture.format and isinstance(sampler, Sampler)


def _allow_vertex_writes(r: Resolver, refusal: ShaderError) -> None:
    if r.dialect.offers(VERTEX_WRITES):
        r.enable(VERTEX_WRITES)
    else:
        r.report.add(refusal.help(dialect_hint(VERTEX_WRITES)))


def _forbidden_memory(variable: ast.VariableDecl, stage: Stage) -> str:
    if variable.space is memory.WORKGROUP and not stage.has_workgroups:
        return "'workgroup' memory"
    if not stage.may_write:
        if variable.space is memory.STORAGE and variable.access is not memory.READ:
            return "a 'read_write' storage buffer"
        bound = types.bound_type(variable.type)
        if isinstance(bound, Texture) and bound.access is not memory.READ:
            return "a writable storage texture"
    return ""


def _wrong_stage(
    at: Span,
    what: str,
    stage: Stage,
    place: ast.Declaration,
    user_of: dict[ast.Declaration, ast.Declaration],
) -> ShaderError:
    problem = error(at, f"{what} cannot be used in the {stage} stage")
    for _ in range(_CALLERS_SHOWN):
        caller = user_of[place]
        if caller is place or caller.uses is None:
            break
        problem.note(caller.uses[place], f"'{caller.name.text}' calls '{place.name.text}' here")
        place = caller
    return problem


def _clash(
    entry: ast.FunctionDecl,
    slot: Slot,
    variable: ast.VariableDecl,
    owner: ast.VariableDecl,
    when: str,
) -> ShaderError:
    """An entry point may use one variable in each slot (WGSL § "Resource Interface")."""
    resources = f"resources at '@group({slot[0]}) @binding({slot[1]})'"
    what = "immediate variables" if owner.space is memory.IMMEDIATE else resources
    problem = error(variable.name, f"{when}'{entry.name.text}' uses two {what}")
    return problem.note(owner.name, f"the other is '{owner.name.text}'")
