"""`Program.run` and `Program.call`: checks their arguments, and drives the simulator."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from numbers import Real
from typing import Any, TypeVar

import numpy as np

from tint_py.api.running.instruments import Instruments, Wishes
from tint_py.api.running.pictures import with_pictures_read
from tint_py.api.steps import diagnosed
from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic, RunError, RunWarning
from tint_py.core.diagnostics.problems import ERROR, NOWHERE, WARNING, Span, error, one_of, plural
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.language.memory import HANDLE
from tint_py.core.language.stages import COMPUTE, Stage
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.inspector import device_limits
from tint_py.inspector.describe import describe
from tint_py.ir import nodes as ir
from tint_py.lower.shader import lower
from tint_py.reader.wgsl import ast
from tint_py.resolver.pipeline import Pipeline, select_entry_points
from tint_py.resolver.program import CheckedProgram
from tint_py.simulator.checks.findings import CODES, LIMITS, ON_REQUEST, WORK
from tint_py.simulator.checks.schedules import SUBGROUP_SIZES, Trials
from tint_py.simulator.checks.work_limit import DEFAULT_ALLOWANCE, Halt
from tint_py.simulator.executing.dispatch import Simulation, call_arguments
from tint_py.simulator.executing.grid import Grid, Triple
from tint_py.simulator.executing.lanes import DEFAULT_SUBGROUP_SIZE
from tint_py.simulator.executing.refusals import refuse_unless_simulated
from tint_py.simulator.executing.state import Checks, RunState
from tint_py.simulator.executing.trace import Trace
from tint_py.simulator.values import Numbers
from tint_py.simulator.watching.profile import Profile

T = TypeVar("T")

_MOST_WORKGROUPS = 65_535  # WebGPU's default maxComputeWorkgroupsPerDimension.
_FRAMES_TO_THE_CALLER = 4


@dataclass(frozen=True)
class Run:
    """What a run found besides errors. Its results are in the caller's arrays."""

    warnings: list[Diagnostic]
    trace: Trace
    probes: dict[Any, Numbers] = field(default_factory=dict)
    profile: Profile | None = None


def checks_of(
    is_on: bool, ignore: str | Iterable[str], find: str | Iterable[str], max_work: float | None
) -> Checks:
    ignored = [ignore] if isinstance(ignore, str) else list(ignore)
    for code in ignored:
        if code not in CODES:
            raise ValueError(f"there is no finding {code!r} to ignore: expected {one_of(CODES)}")
    if not is_on:
        ignored += [code for code in CODES if code not in (WORK, *ON_REQUEST)]
    found = [find] if isinstance(find, str) else list(find)
    for code in found:
        if code not in ON_REQUEST:
            raise ValueError(f"find takes {one_of(ON_REQUEST)}, not {code!r}")
    ignored += [code for code in ON_REQUEST if code not in found]
    allowance: Any = DEFAULT_ALLOWANCE if max_work is None else max_work
    if not isinstance(allowance, Real) or not float(allowance) > 0:
        raise ValueError(f"max_work must be a positive number of seconds, not {max_work!r}")
    return Checks(frozenset(ignored), float(allowance))


class Runner:
    """What `run`, `call` and `draw` share. One is made for each."""

    def __init__(
        self,
        program: CheckedProgram,
        sources: Sources,
        overrides: Mapping[str, float],
        checks: Checks,
        limits: Mapping[str, int] | None,
    ) -> None:
        self.program = program
        self.sources = sources
        self.overrides = overrides
        self.checks = checks
        self.limits = limits

    def diagnosed(self, work: Callable[[], T]) -> T:
        return diagnosed(work, self.sources, self.program.warnings)

    def lowered(self, functions: list[ast.FunctionDecl]) -> ir.Shader:
        pipeline = Pipeline(self.program, self.overrides)
        return lower(pipeline, functions, self.sources.instruction_limit(), to_simulate=True)

    def run(
        self,
        bindings: Mapping[Any, Any] | None,
        workgroups: int | Iterable[int],
        entry_point: str | None,
        subgroup_size: int | None,
        wishes: Wishes,
        progress: Callable[[int, int], None] | None,
    ) -> Run:
        counts = workgroup_counts(workgroups)

        def prepare() -> Trials:
            entry = compute_entry_point(self.program, entry_point)
            shader = self.lowered([entry])
            refuse_unless_simulated(shader)
            x, y, z = shader.functions[-1].workgroup_size
            required = Pipeline(self.program, self.overrides).subgroup_size(entry)
            grid = Grid(counts, (x, y, z), _subgroup_size(subgroup_size, required))
            if grid.group_count * grid.group_size > U32_KIND.greatest + 1:
                raise ValueError(f"workgroups {counts} make over 2**32 invocations")
            given = with_pictures_read(self.resources(shader, bindings))
            simulation = Simulation(shader, self.sources, grid, given, self.checks)
            return Trials(simulation, is_size_fixed=bool(required or subgroup_size))

        trials = self.diagnosed(prepare)
        simulation = trials.simulation
        self.check_limits(simulation, [simulation.function])
        if wishes.trace is not None:
            traced, extent = _triple("trace", wishes.trace, 0), tuple(simulation.grid.extent)
            if any(map(operator.ge, traced, extent)):
                raise ValueError(f"trace {traced} is outside the {extent} invocations dispatched")
            simulation.traced = simulation.grid.number(traced)
        instruments = Instruments(self.program, simulation.shader, simulation, wishes)
        with np.errstate(all="ignore"), suppress(Halt):
            trials.run(progress)
        return self.conclude(simulation, instruments)

    def call(self, name: str, given: Sequence[Any], bindings: Mapping[Any, Any] | None) -> Any:
        declared = _function(self.program, name, len(given))
        named = dict(zip((p.name.text for p in declared.parameters), given, strict=True))

        def prepare() -> tuple[Simulation, list[Any]]:
            shader = self.lowered([declared])
            refuse_unless_simulated(shader)
            function = shader.functions[-1]
            arguments, grid = call_arguments(function, [named[p.name] for p in function.parameters])
            resources = self.resources(shader, bindings)
            # A texture, a sampler or a pointer to shared memory is not passed: lowering has made a
            # variable of each, before any other.
            passed = {parameter.name for parameter in function.parameters}
            shared = [argument for name, argument in named.items() if name not in passed]
            resources.update(zip(shader.variables, shared, strict=False))
            resources = with_pictures_read(resources)
            return Simulation(shader, self.sources, grid, resources, self.checks), arguments

        simulation, arguments = self.diagnosed(prepare)
        instruments, result = (
            Instruments(self.program, simulation.shader, simulation, Wishes()),
            None,
        )
        with np.errstate(all="ignore"), suppress(Halt):
            result = simulation.call(arguments)
        self.conclude(simulation, instruments)
        return result

    def resources(
        self, shader: ir.Shader, bindings: Mapping[Any, Any] | None
    ) -> dict[ir.Variable, Any]:
        """What is given for a resource that only other entry points use is passed over."""
        if bindings is None:
            return {}
        if not isinstance(bindings, Mapping):
            raise TypeError(f"bindings must be a dict of arrays, not a {type(bindings).__name__}")
        slots = {
            variable.name.text: (variable.group, variable.binding)
            for variable in self.program.variables
            if variable.space and (variable.space.is_host_visible or variable.space is HANDLE)
        }
        known = {*slots, *(slot for slot in slots.values() if min(slot) >= 0)}
        for key in bindings:
            if key not in known:
                choices = [f"'{n}'" + f" at {slot}" * (slot in known) for n, slot in slots.items()]
                listed = ", ".join(choices) or "none"
                raise ValueError(f"there is no binding {key!r}: the shader has {listed}")
        resources = {}
        for variable in shader.variables:
            slot = variable.group, variable.binding
            keys = [key for key in (variable.name, slot) if key in bindings]
            if len(keys) > 1:
                raise ValueError(f"'{variable.name}' is given both by name and as {slot}")
            if keys:
                resources[variable] = bindings[keys[0]]
        return resources

    def check_limits(self, simulation: RunState, entry_points: list[ir.Function]) -> None:
        """Most devices have more than the defaults, so to pass those is only a warning."""
        if LIMITS in self.checks.ignored:
            return
        for function in entry_points:
            work = partial(describe, self.program, self.sources, function.name, self.overrides, {})
            try:
                entries = self.diagnosed(work).entry_points.values()
            except CompileError:
                continue  # Only a limit of reflection's own is left to pass.
            for problem in device_limits.check(entries, self.limits or {}):
                at = Span(problem.start, problem.end)
                severity = WARNING if self.limits is None else problem.severity
                simulation.findings.add(LIMITS, at, severity, problem.message).help(
                    "if your devices have more, give their limits as 'limits' or '--check-limits'"
                )

    def conclude(self, simulation: RunState, instruments: Instruments) -> Run:
        probes, profile = instruments.results()
        simulation.bindings.give_back()
        diagnostics = self.sources.diagnose(list(simulation.findings.problems.values()))
        if any(diagnostic.severity == ERROR for diagnostic in diagnostics):
            failure = RunError(diagnostics)
            failure.trace, failure.probes, failure.profile = simulation.trace, probes, profile
            raise failure
        for diagnostic in diagnostics:
            warnings.warn(RunWarning(diagnostic), stacklevel=_FRAMES_TO_THE_CALLER)
        return Run(diagnostics, simulation.trace, probes, profile)


def entry_point_for(
    program: CheckedProgram, stage: Stage, name: str | None
) -> ast.FunctionDecl | None:
    """The one that is named, or else the only one of its stage, if there is any."""
    candidates = select_entry_points(program, name)
    chosen = [entry for entry in candidates if entry.stage is stage]
    if len(chosen) > 1:
        names = one_of([entry.name.text for entry in chosen])
        several = f"there are several {stage} entry points"
        raise error(Span(NOWHERE, NOWHERE), several).help(f"choose {names}")
    meshes = [entry for entry in candidates if entry.stage and entry.stage.payload_access]
    if meshes and not chosen:
        raise error(meshes[0].name, f"the {meshes[0].stage} stage is not simulated")
    if name is not None and not chosen:
        entry = candidates[0]
        raise error(entry.name, f"'{name}' is a {entry.stage} shader, not a {stage} shader")
    return chosen[0] if chosen else None


def compute_entry_point(program: CheckedProgram, name: str | None) -> ast.FunctionDecl:
    entry = entry_point_for(program, COMPUTE, name)
    if entry is None:
        raise error(Span(NOWHERE, NOWHERE), "there is no compute entry point to run").help(
            "vertex and fragment shaders are for 'draw' or '--draw'"
        )
    return entry


def workgroup_counts(given: int | Iterable[int]) -> Triple:
    counts = _triple("workgroups", given, 1)
    if max(counts) > _MOST_WORKGROUPS:
        raise ValueError(
            f"WebGPU allows at most {_MOST_WORKGROUPS:,} workgroups in a dimension, "
            f"not {max(counts):,}"
        )
    return counts


def _function(program: CheckedProgram, name: str, argument_count: int) -> ast.FunctionDecl:
    functions = {function.name.text: function for function in program.functions}
    if name not in functions:
        hint = did_you_mean(str(name), functions)
        raise ValueError(f"there is no function {name!r}" + (hint and f": {hint}"))
    parameters = functions[name].parameters
    if len(parameters) != argument_count:
        listed = ", ".join(f"{p.name.text}: {p.type}" for p in parameters)
        wanted = plural(len(parameters), "argument")
        raise TypeError(f"'{name}({listed})' takes {wanted}, but was given {argument_count}")
    return functions[name]


def _subgroup_size(given: int | None, required: int) -> int:
    default = required or DEFAULT_SUBGROUP_SIZE
    size = default if given is None else whole("subgroup_size", given)
    if required and size != required:
        raise ValueError(
            f"subgroup_size is {size}, but the shader's '@subgroup_size' is {required}"
        )
    if size not in SUBGROUP_SIZES:
        raise ValueError(f"subgroup_size must be a power of two from 4 to 128, not {size}")
    return size


def whole(keyword: str, given: Any) -> int:
    try:
        return operator.index(given)
    except TypeError:
        raise TypeError(f"{keyword} takes whole numbers, not {given!r}") from None


def _triple(keyword: str, given: int | Iterable[int], missing: int) -> Triple:
    numbers = [whole(keyword, n) for n in (given if isinstance(given, Iterable) else [given])]
    if not 1 <= len(numbers) <= 3 or min(numbers) < 0 or max(numbers) > U32_KIND.greatest:
        raise ValueError(f"{keyword} must be 1 to 3 numbers that fit a u32, not {given!r}")
    x, y, z = [*numbers, missing, missing][:3]
    return x, y, z
