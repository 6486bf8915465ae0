"""Builds a `Reflection` from a resolved program."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from tint_py.core.diagnostics.allowance import Allowance
from tint_py.core.diagnostics.problems import WARNING, Problem, ShaderError
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.evaluation import constants
from tint_py.core.language import memory
from tint_py.core.language.memory import AddressSpace
from tint_py.core.language.stages import MESH, PERSPECTIVE, Stage
from tint_py.core.limits import SPARE_RECORDS
from tint_py.core.options import Remapping
from tint_py.core.typesystem import types
from tint_py.core.typesystem.meshes import MeshShape
from tint_py.core.typesystem.rays import RAY_DESC
from tint_py.core.words import Word
from tint_py.inspector import records, resources
from tint_py.inspector.host_types import HostTypes
from tint_py.inspector.records import Binding, EntryPoint, StageVariable, TextureSamplerPair
from tint_py.inspector.reflection import Reflection
from tint_py.reader.wgsl import ast
from tint_py.resolver.entry_points import check_remapping
from tint_py.resolver.pipeline import MissingValue, Pipeline, select_entry_points
from tint_py.resolver.portability.language_features import language_features
from tint_py.resolver.program import (
    CheckedProgram,
    StageValue,
    stage_inputs,
    stage_outputs,
    statically_accessed,
)
from tint_py.resolver.sampler_pairs import SamplerPairs

_T = TypeVar("_T")

# `array<f32, 1000000000>()` is short to write. A module's constants are listed up to this many
# values, plus one for each character of source. One no larger than a matrix is always listed.
_SPARE_VALUES = 100_000
_MATRIX_VALUES = 1 + 4 + 16  # Itself, its columns and their components.

# WebGPU rounds sizes up to these numbers of bytes.
_WORKGROUP_UNIT = 16
_IMMEDIATE_UNIT = 4


def describe(
    program: CheckedProgram,
    sources: Sources,
    entry_point: str | None,
    overrides: Mapping[str, float],
    remap_bindings: Remapping,
) -> Reflection:
    allowance = Allowance(SPARE_RECORDS + sources.length // 4, "too much reflection", "records")
    inspector = _Inspector(program, overrides, remap_bindings, allowance)
    chosen = select_entry_points(program, entry_point)
    check_remapping(chosen, remap_bindings)
    entries = [inspector.entry_point(function) for function in chosen]
    bindings = dict(inspector.bindings if entry_point is None else entries[0].bindings)
    for entry in entries:
        for name, binding in entry.bindings.items():
            bindings[name] = resources.merged(bindings[name], binding)
    declared = [node for node in program.unit.declarations if isinstance(node, ast.StructDecl)]
    structs = {node.name.text: inspector.types[node.type] for node in declared}
    if RAY_DESC in inspector.types:  # A buffer can hold it, though no shader declares it.
        structs.setdefault(RAY_DESC.name, inspector.types[RAY_DESC])
    return Reflection(
        entry_points={entry.name: entry for entry in entries},
        bindings=bindings,
        overrides=inspector.overrides if entry_point is None else entries[0].overrides,
        constants=inspector.constants(_SPARE_VALUES + sources.length),
        structs=structs,
        features=resources.required_features(program, bindings.values(), program.variables),
        language_features=tuple(language_features(program, sources.length)),
        warnings=sources.diagnose(program.warnings + list(inspector.warnings.values())),
        _sources=sources,
        _types=list(inspector.types.values()),
    )


class _Inspector:
    def __init__(
        self,
        program: CheckedProgram,
        overrides: Mapping[str, float],
        remap: Remapping,
        allowance: Allowance,
    ) -> None:
        self.program = program
        self.allowance = allowance
        self.pipeline = Pipeline(program, overrides)
        self.types = HostTypes()
        self.workgroup_bytes = cache(self._workgroup_bytes)  # Entry points share variables.
        self.warnings: dict[tuple[int, str], Problem] = {}
        self.pairs = SamplerPairs(program.functions, allowance)
        self.variables = [d for d in program.unit.declarations if isinstance(d, ast.VariableDecl)]
        self.overrides = {
            v.name.text: self._override(v) for v in self.variables if v.keyword == "override"
        }
        slots = {
            v: remap.get((v.group, v.binding), (v.group, v.binding))
            for v in self.variables
            if v.group >= 0
        }
        self.bindings = {
            v.name.text: resources.unused_binding(
                v, self.types[v.type], slots[v], self._count(v.type)
            )
            for v in sorted(slots, key=slots.__getitem__)
        }
        self.rank = {name: rank for rank, name in enumerate([*self.bindings, *self.overrides])}

    def _if_known(self, compute: Callable[[], _T]) -> _T | None:
        """Other override values may yet make a valid pipeline, so a failure is only a warning."""
        try:
            return compute()
        except MissingValue:
            return None
        except ShaderError as failure:
            for problem in failure.problems:
                message = f"with these override values, {problem.message}"
                warning = Problem(WARNING, message, problem.start, problem.end)
                self.warnings[problem.start, message] = warning
            return None

    def _workgroup_bytes(self, type: types.Type) -> int | None:
        sized = self._if_known(lambda: self.pipeline.sized(type))
        return types.round_up(_WORKGROUP_UNIT, sized.size) if sized else None

    def _count(self, type: types.Type) -> int | None:
        if not isinstance(type, types.BindingArray):
            return None
        return self._if_known(lambda: types.component_count(self.pipeline.sized(type))) or 0

    def _override(self, variable: ast.VariableDecl) -> records.Override:
        initializer = variable.initializer
        try:
            default = _host_value(self.pipeline.evaluate(initializer)) if initializer else None
        except ShaderError:
            default = None
        return records.Override(
            name=variable.name.text,
            id=_unless_negative(variable.override_id),
            type=self.types[variable.type],
            has_default=initializer is not None,
            default=default,
            value=self._if_known(lambda: _host_value(self.pipeline.value_of(variable))),
        )

    def constants(self, budget: int) -> dict[str, records.NamedConstant]:
        found = {}
        counts: dict[types.Type, int] = {}
        for variable in self.variables:
            if variable.constant is not None:
                count = _value_count(variable.type, counts)
                fits = count <= max(budget, _MATRIX_VALUES)
                budget -= count if fits else 0
                found[variable.name.text] = records.NamedConstant(
                    name=variable.name.text,
                    type=self.types[variable.type],
                    value=_host_value(variable.constant) if fits else None,
                )
        return found

    def entry_point(self, entry: ast.FunctionDecl) -> EntryPoint:
        name, pipeline, stage = entry.name.text, self.pipeline, entry.stage
        assert stage is not None
        reached = statically_accessed(entry)
        used = [node for node in reached if isinstance(node, ast.VariableDecl)]
        listed = [v.name.text for v in used if v.name.text in self.rank]
        listed.sort(key=self.rank.__getitem__)
        inputs, outputs = stage_inputs(self.program, entry), stage_outputs(self.program, entry)
        self.allowance.spend(len(listed) + len(inputs) + len(outputs), entry.name)
        pairs = sorted(
            TextureSamplerPair(t.name.text, s.name.text) for t, s in self.pairs.among(reached)
        )
        declared = {key: self.bindings[key] for key in listed if key in self.bindings}
        bindings = resources.as_used(declared, stage.name, pairs)
        shared = [self.workgroup_bytes(v.type) for v in used if v.space is memory.WORKGROUP]
        immediate = next((v for v in used if v.space is memory.IMMEDIATE), None)
        subgroup_size = self._if_known(lambda: pipeline.subgroup_size(entry)) or None
        return EntryPoint(
            name=name,
            _offsets=(entry.name.start, entry.name.end),
            spirv_name=name,
            stage=stage.name,
            workgroup_size=self._if_known(lambda: tuple(pipeline.workgroup_size(entry)))
            if stage.has_workgroups
            else None,
            subgroup_size=subgroup_size,
            workgroup_bytes=None if None in shared else sum(filter(None, shared)),
            immediate_bytes=types.round_up(_IMMEDIATE_UNIT, immediate.type.size)
            if immediate
            else 0,
            immediate=records.Immediate(name=immediate.name.text, type=self.types[immediate.type])
            if immediate
            else None,
            features=resources.required_features(self.program, bindings.values(), used),
            bindings=bindings,
            overrides={key: self.overrides[key] for key in listed if key in self.overrides},
            texture_sampler_pairs=tuple(pairs),
            inputs=self._interface(stage, memory.INPUT, inputs),
            outputs=self._interface(stage, memory.OUTPUT, outputs),
            host_duties=_host_duties(entry, subgroup_size, bindings),
            payload_bytes=entry.payload.type.size if entry.payload else None,
            mesh=_mesh(entry.mesh_output.type) if entry.mesh_output else None,
        )

    def _interface(
        self, stage: Stage, direction: AddressSpace, values: list[StageValue]
    ) -> tuple[StageVariable, ...]:
        variables = []
        for value in values:
            io = value.io
            assert io is not None
            interpolation = sampling = None
            if io.location >= 0 and direction is stage.interpolated and not io.is_per_primitive:
                interpolation = io.interpolation or PERSPECTIVE
                sampling = io.sampling or interpolation.default_sampling
            variables.append(
                StageVariable(
                    name=value.name,
                    _offsets=(value.at.start, value.at.end),
                    type=self.types[value.type],
                    builtin=_name(io.builtin),
                    location=_unless_negative(io.location),
                    blend_src=_unless_negative(io.blend_src),
                    interpolation=_name(interpolation),
                    sampling=_name(sampling),
                    invariant=io.invariant,
                    depth_mode=_name(io.depth_mode),
                    per_primitive=io.is_per_primitive and (stage is MESH or io.location >= 0),
                )
            )
        return tuple(variables)


def _mesh(output: types.Type) -> records.Mesh:
    shape = MeshShape(output)
    return records.Mesh(
        topology=shape.topology(),
        max_vertices=shape.vertices.count,
        max_primitives=shape.primitives.count,
    )


def _name(word: Word | None) -> str | None:
    return word.name if word else None


def _unless_negative(number: int) -> int | None:
    return number if number >= 0 else None


def _host_duties(
    entry: ast.FunctionDecl, subgroup_size: int | None, bindings: dict[str, Binding]
) -> tuple[str, ...]:
    duties = []
    if entry.subgroup_size is not None:
        size = subgroup_size or "the value of '@subgroup_size'"
        duties.append(f"set the pipeline's required subgroup size to {size}")
    for name, binding in bindings.items():
        if binding.view_format != binding.format:
            duties.append(
                f"bind '{name}' through an {binding.view_format} view of its"
                f" {binding.format} texture"
            )
        if binding.kind == records.EXTERNAL_TEXTURE:
            duties.append(f"bind '{name}' as a 2D texture with one RGBA plane")
    return tuple(duties)


def _value_count(type: types.Type, counts: dict[types.Type, int]) -> int:
    """The scalars, lists and dicts that `_host_value` would make."""
    if type not in counts:
        inner = 0
        if isinstance(type, types.Indexable):
            inner = type.count * _value_count(type.element, counts)
        elif isinstance(type, types.Struct):
            inner = sum(_value_count(member.type, counts) for member in type.members)
        counts[type] = 1 + inner
    return counts[type]


def _host_value(constant: constants.Constant) -> Any:
    type = constant.type
    if isinstance(constant, constants.Int | constants.Float):
        return bool(constant.value) if type is types.BOOL else constant.value
    parts = [
        _host_value(constants.component(constant, index))
        for index in range(types.component_count(type))
    ]
    return dict(zip(type.index_of, parts, strict=True)) if isinstance(type, types.Struct) else parts
