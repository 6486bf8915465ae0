"""Runs the compiler's steps in order, and turns the problems that they raise into diagnostics."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from tint_py.api.module import Module
from tint_py.core.annotations import TYPE_CHECKING, Any, TypeVar
from tint_py.core.diagnostics.diagnostic import CompileError
from tint_py.core.diagnostics.problems import Problem, ShaderError
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language.dialects import Dialect
from tint_py.core.options import KEYWORDS, ONLY_FOR_SPIRV, Options
from tint_py.core.recursion import with_deep_recursion
from tint_py.ir.nodes import Shader
from tint_py.lower.shader import lower
from tint_py.reader.wgsl.read import read
from tint_py.resolver.entry_points import check_remapping
from tint_py.resolver.pipeline import Pipeline, select_entry_points
from tint_py.resolver.program import CheckedProgram
from tint_py.resolver.resolve import resolve
from tint_py.transform.target import Observer
from tint_py.transform.vulkan.target import VULKAN
from tint_py.writer.spirv.module import write_module

if TYPE_CHECKING:
    from tint_py.writer.text.source import ShaderSource

T = TypeVar("T")
Overrides = Mapping[str, float] | Mapping[int, float] | Mapping[str | int, float]


def diagnosed(work: Callable[[], T], sources: Sources, warnings: list[Problem]) -> T:
    """Call `work`, which must be safe to repeat. Its errors are raised with these warnings."""
    try:
        return with_deep_recursion(work)
    except ShaderError as failure:
        errors = failure.problems
    # Raised out here so that its traceback does not keep the failed step's data alive.
    raise CompileError(sources.diagnose(errors + warnings))


def checked(
    sources: Sources, parser: str, rules_off: list[str], dialect: Dialect
) -> CheckedProgram:
    """The front end, on plain WGSL."""

    def work() -> CheckedProgram:
        report = Report(dialect.leniencies)
        unit = read(sources, parser, report)
        return resolve(unit, sources.length, rules_off, report, dialect, sources)

    return diagnosed(work, sources, [])


def compiled(
    program: CheckedProgram,
    sources: Sources,
    entry_point: str | None,
    overrides: Overrides | None,
    options: Options,
) -> Module:
    values = override_values(overrides)

    def work() -> tuple[bytes, list[str], list[str]]:
        shader = legalized(program, sources, entry_point, values, options)
        return write_module(shader, options, sources)

    spirv, capabilities, extensions = diagnosed(work, sources, program.warnings)
    return Module(spirv, sources.diagnose(program.warnings), capabilities, extensions)


def written(
    program: CheckedProgram,
    sources: Sources,
    language: str,
    version: Any,
    entry_point: str | None,
    overrides: Overrides | None,
    slots: Any,
    keywords: dict[str, Any],
    vertex: str | None = None,
) -> ShaderSource:
    """One entry point as "msl", "hlsl" or "glsl"."""
    from tint_py.api.text import TextJob

    for keyword in keywords:
        if keyword not in KEYWORDS or keyword in ONLY_FOR_SPIRV:
            raise TypeError(f"{keyword!r} is not a keyword for MSL, HLSL or GLSL")
    options, values = Options(**keywords), override_values(overrides)

    def work() -> ShaderSource:
        job = TextJob(program, sources, entry_point, values, options, slots)
        if language == "hlsl":
            return job.hlsl(version, vertex)
        return job.msl(version) if language == "msl" else job.glsl(version)

    source = diagnosed(work, sources, program.warnings)
    source.warnings = sources.diagnose(program.warnings)
    return source


def legalized(
    program: CheckedProgram,
    sources: Sources,
    entry_point: str | None,
    overrides: Mapping[str, float],
    options: Options,
    observe: Observer | None = None,
) -> Shader:
    """The IR that the SPIR-V writer takes. `observe` sees it after lowering and each pass."""
    entry_points = select_entry_points(program, entry_point)
    check_remapping(entry_points, options.remap_bindings)
    shader = lower(Pipeline(program, overrides), entry_points, sources.instruction_limit())
    if observe is not None:
        observe("lower", shader)
    VULKAN.legalize(shader, options, observe)
    return shader


def override_values(overrides: Overrides | None) -> dict[str, float]:
    if not overrides:
        return {}
    given: Mapping[Any, Any] = overrides  # The compiled build would refuse NumPy's numbers.
    return {str(key): _as_double(value) for key, value in given.items()}


def _as_double(number: Any) -> float:
    """WebGPU takes each value as a double, in which a vast integer is infinite."""
    try:
        return float(number)
    except OverflowError:
        return float("inf" if number > 0 else "-inf")
