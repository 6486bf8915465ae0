"""The public functions, and the module that `compile` returns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tint_py import driver
from tint_py.core.diagnostics import CompileError, Diagnostic
from tint_py.core.options import Options, Remapping, checked_remapping
from tint_py.core.problems import Problem, ShaderError
from tint_py.core.sources import Sources
from tint_py.interpreter import COMPILER_SETTINGS
from tint_py.reader.wgsl.read import read
from tint_py.writer.spirv.module import write_module

if TYPE_CHECKING:
    from tint_py.inspector.reflection import Reflection

Includes = Mapping[str, str] | Iterable[tuple[str, str]]
Overrides = Mapping[str, float] | Mapping[int, float] | Mapping[str | int, float]


class Module:
    """A compiled SPIR-V module.

    Attributes:
        spirv: The binary, as little-endian words.
        warnings: The diagnostics that did not stop the compile.
        capabilities: The SPIR-V capabilities that the module declares.
        extensions: The SPIR-V extensions that it declares. SPIR-V 1.3 has all that WGSL needs.
    """

    def __init__(self, spirv: bytes, warnings: list[Diagnostic], capabilities: list[str]) -> None:
        self.spirv = spirv
        self.warnings = warnings
        self.capabilities = capabilities
        self.extensions: list[str] = []

    @cached_property
    def spvasm(self) -> str:
        """The module as text, exactly as `spirv-dis` prints it."""
        from tint_py.writer.spirv.disassembler import disassemble

        return disassemble(self.spirv)

    def c_header(self, name: str = "shader_spv") -> str:
        """A C header that defines the module as a `uint32_t` array of this name."""
        from tint_py.writer.c_header import c_header

        return c_header(self.spirv, name)

    def __repr__(self) -> str:
        return f"<tint_py.Module of {len(self.spirv)} bytes>"


def compile(
    source: str,
    *,
    filename: str = "<source>",
    includes: Includes = (),
    entry_point: str | None = None,
    overrides: Overrides | None = None,
    parser: str = "generated",
    disable_robustness: bool = False,
    disable_workgroup_init: bool = False,
    disable_loop_bounding: bool = False,
    use_storage_input_output_16: bool = False,
    spirv_version: str = "1.3",
    remap_bindings: Remapping | None = None,
    flip_y: bool = False,
    rename_all: bool = False,
    debug_info: bool = False,
) -> Module:
    """Compile WGSL to SPIR-V for Vulkan 1.1.

    Args:
        source: The shader.
        filename: Its name in diagnostics.
        includes: More WGSL for the same program, by file name.
        entry_point: The one entry point to keep. By default the module has them all.
        overrides: Values for `override` declarations, by name or by `@id`.
        parser: "generated", or "tatsu" for the slow reference engine.
        disable_robustness: Leave out the bounds checks on indices and texel addresses.
        disable_workgroup_init: Do not zero workgroup memory.
        disable_loop_bounding: Do not give an end to loops that might have none.
        use_storage_input_output_16: Pass f16 between stages as it is, rather than as f32.
        spirv_version: "1.3" or "1.4".
        remap_bindings: A `(set, binding)` for each `(group, binding)` that should move.
        flip_y: Negate the y of each vertex position.
        rename_all: Leave out all names but those of entry points.
        debug_info: Embed the source and line numbers.

    Raises:
        CompileError: The shader, or the pipeline that these arguments describe, is not valid.
    """
    options = Options(
        disable_robustness=disable_robustness,
        disable_workgroup_init=disable_workgroup_init,
        disable_loop_bounding=disable_loop_bounding,
        use_storage_input_output_16=use_storage_input_output_16,
        spirv_version=spirv_version,
        remap_bindings=remap_bindings,
        flip_y=flip_y,
        rename_all=rename_all,
        debug_info=debug_info,
    )
    sources = named_sources(source, filename, includes)
    values = override_values(overrides)
    (spirv, capabilities), warnings = run(
        sources,
        parser,
        lambda program: driver.lower_pipeline(program, sources, entry_point, values, options),
        lambda module: write_module(driver.legalize(module, options), options, sources),
    )
    return Module(spirv, warnings, capabilities)


def validate(
    source: str,
    *,
    filename: str = "<source>",
    includes: Includes = (),
    parser: str = "generated",
    parse_only: bool = False,
) -> list[Diagnostic]:
    """Give `createShaderModule`'s verdict: return the warnings, or raise `CompileError`.

    The shader needs no entry point and no override values. `parse_only` checks only its syntax.
    """
    sources = named_sources(source, filename, includes)
    if not parse_only:
        return run(sources, parser, lambda program: None)[1]
    with COMPILER_SETTINGS:
        try:
            read(sources, parser)
        except ShaderError as failure:
            raise CompileError(sources.diagnose(failure.problems)) from None
    return []


def reflect(
    source: str,
    *,
    filename: str = "<source>",
    includes: Includes = (),
    entry_point: str | None = None,
    overrides: Overrides | None = None,
    parser: str = "generated",
    remap_bindings: Remapping | None = None,
) -> Reflection:
    """Describe a shader's entry points, bindings, types, overrides and constants.

    The arguments are those of `compile`. Overrides need no values: what depends on a missing one
    is None. With `entry_point`, the bindings and overrides are only those that it uses.

    Raises:
        CompileError: The shader is not valid, or an argument does not fit it.
    """
    from tint_py.inspector.describe import describe

    sources = named_sources(source, filename, includes)
    values, moves = override_values(overrides), checked_remapping(remap_bindings)
    reflection: Reflection = run(
        sources, parser, lambda program: describe(program, sources, entry_point, values, moves)
    )[0]
    return reflection


def named_sources(source: str, filename: str, includes: Includes) -> Sources:
    pairs = includes.items() if isinstance(includes, Mapping) else includes
    named = [*pairs, (filename, source)]
    for _, text in named:
        if not isinstance(text, str):
            raise TypeError(f"WGSL source must be str, not {type(text).__name__}")
    return Sources([(str(name), text) for name, text in named])


def override_values(overrides: Overrides | None) -> dict[str, float]:
    given: Mapping[Any, float] = overrides or {}
    return {str(key): _as_double(value) for key, value in given.items()}


def _as_double(number: float) -> float:
    """WebGPU takes each value as a double, in which a vast integer is infinite."""
    try:
        return float(number)
    except OverflowError:
        return float("inf" if number > 0 else "-inf")


def run(
    sources: Sources, parser: str, *steps: Callable[[Any], Any]
) -> tuple[Any, list[Diagnostic]]:
    """Check a program and pass it through the steps, turning its problems into diagnostics.

    Each form is freed as soon as the next is made. That lowers the peak, and leaves the collector
    nothing to scan when it resumes.
    """
    warnings: list[Problem] = []
    with COMPILER_SETTINGS:
        try:
            result = driver.check(sources, parser)
            warnings = result.warnings
            for step in steps:
                result = step(result)
        except ShaderError as failure:
            errors = failure.problems
        else:
            return result, sources.diagnose(warnings)
    raise CompileError(sources.diagnose(errors + warnings))
