"""The steps from a checked program to MSL, HLSL or GLSL. Each language is imported on use."""

from __future__ import annotations

import operator
from collections.abc import Mapping

from tint_py.core.annotations import TYPE_CHECKING, Any
from tint_py.core.diagnostics.allowance import text_allowance
from tint_py.core.diagnostics.problems import NOWHERE, Span, error, one_of
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.glsl_versions import BY_NAME, ES_VERSIONS, GlslVersion
from tint_py.core.language import memory
from tint_py.core.language.stages import FRAGMENT, VERTEX
from tint_py.core.options import (
    GLSL_VERSIONS,
    MSL_VERSIONS,
    SHADER_MODELS,
    Options,
    Slot,
    checked_slot,
)
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import I32_KIND, word_kind
from tint_py.core.typesystem.textures import SAMPLER_COMPARISON, Sampler, Texture
from tint_py.ir import nodes as ir
from tint_py.ir.bindings import CombinedTexture
from tint_py.lower.shader import lower
from tint_py.reader.wgsl import ast
from tint_py.resolver.entry_points import check_remapping
from tint_py.resolver.pipeline import Pipeline, select_entry_points
from tint_py.resolver.program import (
    CheckedProgram,
    StageValue,
    stage_inputs,
    stage_outputs,
    statically_accessed,
)
from tint_py.resolver.sampler_pairs import SamplerPairs
from tint_py.transform.target import Target
from tint_py.writer.text.language import TextSettings
from tint_py.writer.text.module import write_text
from tint_py.writer.text.source import ShaderSource as ShaderSource

if TYPE_CHECKING:
    from tint_py.writer.hlsl.language import Partner


class TextJob:
    """One entry point, and the caller's choices. Its methods are safe to repeat."""

    def __init__(
        self,
        program: CheckedProgram,
        sources: Sources,
        entry_point: str | None,
        overrides: dict[str, float],
        options: Options,
        slots: Any,
    ) -> None:
        self.program = program
        self.sources = sources
        self.entry = _only_entry_point(program, entry_point)
        self.pipeline = Pipeline(program, overrides)
        self.options = options
        self.slots = _checked_slots(slots) if slots else {}
        check_remapping([self.entry], options.remap_bindings)

    def legalized(self, target: Target) -> ir.Shader:
        shader = lower(self.pipeline, [self.entry], self.sources.instruction_limit())
        target.legalize(shader, self.options)
        return shader

    def settings(self) -> TextSettings:
        return TextSettings(self.options, self.slots, text_allowance(self.sources.length))

    def msl(self, version: Any) -> ShaderSource:
        from tint_py.transform.text.metal import METAL
        from tint_py.writer.msl.language import Msl

        asked, shader = _checked_version(version, MSL_VERSIONS), self.legalized(METAL)
        return write_text(
            Msl(shader, self.settings(), asked, self.pipeline.subgroup_size(self.entry))
        )

    def hlsl(self, version: Any, vertex: str | None) -> ShaderSource:
        from tint_py.transform.text.direct3d import DIRECT3D
        from tint_py.writer.hlsl.language import Hlsl

        asked, shader = _checked_version(version, SHADER_MODELS), self.legalized(DIRECT3D)
        has_unbound = any(v.space is memory.UNIFORM and v.group < 0 for v in shader.variables)
        group_0 = self.taken_in_group_0() if has_unbound else set()
        partner = self.partner(vertex) if self.entry.stage is FRAGMENT else None
        subgroup_size = self.pipeline.subgroup_size(self.entry)
        return write_text(Hlsl(shader, self.settings(), asked, subgroup_size, group_0, partner))

    def taken_in_group_0(self) -> set[int]:
        """The registers that immediate and supplied data must avoid, in any stage."""
        moves = self.options.remap_bindings
        places = [(each.group, each.binding) for each in self.program.variables]
        taken = {binding for group, binding in [moves.get(p, p) for p in places] if group == 0}
        return taken | {index for p, index in self.slots.items() if moves.get(p, p)[0] == 0}

    def partner(self, vertex: str | None) -> Partner | None:
        """The vertex stage that is named, or else any that fits, if all that fit are alike."""
        from tint_py.writer.hlsl.language import Partner

        program = self.program
        needed = _by_location(stage_inputs(program, self.entry))
        last, found = max(needed, default=-1), {}
        for entry in select_entry_points(program, vertex):
            outputs = _by_location(stage_outputs(program, entry)) if entry.stage is VERTEX else {}
            if all(at in outputs and outputs[at].type is needed[at].type for at in needed):
                before = [outputs[at] for at in sorted(outputs) if at < last]
                found[tuple([_shape(value) for value in before])] = (entry, before)
            elif vertex is not None:
                message = f"'{vertex}' is not a vertex stage that gives all that this one takes"
                raise error(self.entry.name, message).note(entry.name, f"'{vertex}' is here")
        if len(found) != 1:
            return None
        entry, before = next(iter(found.values()))
        name = entry.name.text.encode("ascii", "backslashreplace").decode()
        return Partner(name, [self.unread_input(value) for value in before])

    def unread_input(self, value: StageValue) -> ir.Variable:
        type = value.type
        if type.has_16_bits and not self.options.use_storage_input_output_16:
            type = types.vector(word_kind(type.kind), type.width)
        variable = ir.Variable(value.name, type, memory.INPUT)
        variable.io = value.io
        return variable

    def glsl(self, version: Any) -> ShaderSource:
        from tint_py.writer.glsl.versioned import VersionTooLow

        asked = _checked_version(version, GLSL_VERSIONS)
        tried = BY_NAME[asked] if asked else ES_VERSIONS[0]
        while True:
            try:
                return self.glsl_for(tried)
            except VersionTooLow as refusal:
                enough = [each for each in ES_VERSIONS if each.has(refusal.since)]
                if asked or not enough:
                    raise
                tried = enough[0]

    def glsl_for(self, version: GlslVersion) -> ShaderSource:
        from tint_py.transform.text.opengl import OPENGL
        from tint_py.writer.glsl.language import Glsl

        shader, settings = self.legalized(OPENGL[version]), self.settings()
        return write_text(Glsl(shader, settings, version, self.all_resources(settings)))

    def all_resources(self, settings: TextSettings) -> list[ir.Variable]:
        """Those of each stage that may link with this one. A texture comes once for each unit."""
        program = self.program
        variables = {each: _as_variable(each) for each in program.variables if _is_bound(each)}
        has_samplers = any(isinstance(each.type, Sampler) for each in variables)
        pairs = SamplerPairs(program.functions if has_samplers else [], settings.allowance)
        found: dict[tuple[ast.VariableDecl, ast.VariableDecl | None], ir.Variable] = {}
        drawing = [entry for entry in program.entry_points if entry.stage in (VERTEX, FRAGMENT)]
        for entry in drawing if self.entry in drawing else [self.entry]:
            reached, loadable = statically_accessed(entry), set()
            for texture, sampler in pairs.among(reached):
                found[texture, sampler] = CombinedTexture(variables[texture], variables[sampler])
                if sampler.type is not SAMPLER_COMPARISON:
                    loadable.add(texture)
            for each in reached:
                if (
                    isinstance(each, ast.VariableDecl)
                    and each in variables
                    and each not in loadable
                ):
                    type = types.bound_type(each.type)
                    if isinstance(type, Texture) and not type.format:
                        found[each, None] = CombinedTexture(variables[each], None)
                    elif not isinstance(type, Sampler):
                        found[each, None] = variables[each]
        return sorted(found.values(), key=_names_of)


def as_remapped(source: ShaderSource, moves: dict[Slot, Slot]) -> ShaderSource:
    """Have it name resources as WGSL that is written with the same remapping does."""

    def moved(place: Any) -> Any:
        return moves.get(place, place)

    source.slots = {moved(place): slot for place, slot in source.slots.items()}
    source.units = {(moved(t), moved(s)): slot for (t, s), slot in source.units.items()}
    source.supplied = [(what, moved(which)) for what, which in source.supplied]
    return source


def without_layout(glsl: str) -> str:
    """Its comments and indentation go. A directive needs its line, so lines stay."""
    lines = [line.strip() for line in glsl.splitlines()]
    return "".join([line + "\n" for line in lines if line and not line.startswith("//")])


def _names_of(variable: ir.Variable) -> tuple[str, str]:
    sampler = variable.sampler if isinstance(variable, CombinedTexture) else None
    return variable.name, sampler.name if sampler else ""


def _is_bound(declared: ast.VariableDecl) -> bool:
    return declared.group >= 0 or declared.space is memory.IMMEDIATE


def _as_variable(declared: ast.VariableDecl) -> ir.Variable:
    assert declared.space is not None
    variable = ir.Variable(declared.name.text, declared.type, declared.space, declared.access)
    variable.group, variable.binding = declared.group, declared.binding
    return variable


def _by_location(values: list[StageValue]) -> dict[int, StageValue]:
    return {value.io.location: value for value in values if value.io and value.io.builtin is None}


def _shape(value: StageValue) -> tuple[object, ...]:
    """All that decides how Direct3D packs it."""
    assert value.io is not None
    return value.io.location, value.type, value.io.interpolation, value.io.sampling


def _only_entry_point(program: CheckedProgram, name: str | None) -> ast.FunctionDecl:
    entries = select_entry_points(program, name)
    if len(entries) == 1:
        return entries[0]
    if not entries:
        raise error(Span(NOWHERE, NOWHERE), "this shader has no entry point to write")
    names = one_of([entry.name.text for entry in entries])
    raise error(Span(NOWHERE, NOWHERE), f"this language takes one entry point: choose {names}")


def _checked_version(version: Any, known: list[str]) -> str | None:
    if version is not None and str(version) not in known:
        raise ValueError(f"version must be {one_of(known)}, not {version!r}")
    return None if version is None else str(version)


def _checked_slots(given: Mapping[Any, Any]) -> dict[Slot, int]:
    slots: dict[Slot, int] = {}
    for place, index in dict(given).items():
        number = slots[checked_slot("slots", place)] = operator.index(index)
        if not 0 <= number <= I32_KIND.greatest:
            raise ValueError(f"slots: {index} is not the index of a slot")
    return slots
