"""Runs the front end, once, on a text or a file."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping

from tint_py.api.files import FileError, has_wesl_suffix, read_shader, read_text
from tint_py.api.program import Program
from tint_py.api.steps import checked, diagnosed
from tint_py.core.annotations import TYPE_CHECKING, Any, Literal
from tint_py.core.diagnostics.diagnostic import CompileError
from tint_py.core.diagnostics.problems import Span, error, one_of
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language.dialects import DIALECTS
from tint_py.core.options import is_on
from tint_py.resolver.context import DERIVATIVE_UNIFORMITY, UNREACHABLE_CODE
from tint_py.resolver.program import CheckedProgram
from tint_py.resolver.resolve import resolve

Includes = Mapping[str, str] | Iterable[tuple[str, str]]
TextOrPath = str | bytes | os.PathLike[str]
Folder = str | os.PathLike[str]
Language = Literal["wgsl", "wesl", "spirv"] | None
UNNAMED = "<source>"


if TYPE_CHECKING:
    from typing import TypedDict

    class LoadKeywords(TypedDict, total=False):
        """The keywords of `load` that the shortcuts pass on without naming them."""

        root: Folder | None
        packages: Mapping[str, Folder] | None
        features: Mapping[str, bool] | None
        constants: Mapping[str, Any] | None
        language: Language
        dialect: str
        storage_formats: Mapping[str, str] | None
        base_vertex: int | None
        base_instance: int | None
        relax: Iterable[str]
        line_directives: bool
        allow_non_uniform_derivatives: bool
        disable_unreachable_code_warning: bool


def load(
    source: TextOrPath,
    *,
    filename: str | None = UNNAMED,
    includes: Includes = (),
    parser: str = "generated",
    root: Folder | None = None,
    packages: Mapping[str, Folder] | None = None,
    features: Mapping[str, bool] | None = None,
    constants: Mapping[str, Any] | None = None,
    language: Language = None,
    dialect: str = "webgpu",
    storage_formats: Mapping[str, str] | None = None,
    base_vertex: int | None = None,
    base_instance: int | None = None,
    relax: Iterable[str] = (),
    line_directives: bool = False,
    allow_non_uniform_derivatives: bool = False,
    disable_unreachable_code_warning: bool = False,
) -> Program:
    """Check a shader as `createShaderModule` does, and return it ready for any output.

    Args:
        source: The shader's text, a SPIR-V module's bytes, or the `Path` of either's file.
        filename: Its name in diagnostics. By default its path, or "<source>".
        includes: More WGSL for the same program, by file name.
        parser: "generated", or "tatsu" for the slow reference engine.
        root: The folder that `package::` names. By default the root in the nearest `wesl.toml`,
            or else the file's folder.
        packages: The folder of each package that can be imported, by name.
        features: What `@if` tests, by name. One that is not given is false.
        constants: The value of each `constants::NAME`: a number, a bool, 2 to 4 of those for a
            vector, or WGSL text such as "4u" or "vec3f(0, 1, 0)".
        language: "wgsl", "wesl" or "spirv". By default the file's suffix decides, and any of the
            four keywords above makes a text WESL.
        dialect: "webgpu" for Chrome's verdict, or "wgpu" or "dawn" for that library's native WGSL.
        storage_formats: For SPIR-V, the format of each storage image that has none, by its name,
            by "SET:BINDING", or under "*" for all.
        base_vertex: For SPIR-V, the value of `BaseVertex`, which WGSL cannot read.
        base_instance: Likewise, that of `BaseInstance`.
        relax: For SPIR-V, the rules under which WGSL that may give other results will do:
            "fences", "nan", "precise", "sample-position" and "volatile".
        line_directives: Honour `#line 40 "lib.wgsl"` in messages and in debug information.
        allow_non_uniform_derivatives: Start with the rule `derivative_uniformity` off.
        disable_unreachable_code_warning: Start with the rule `chromium.unreachable_code` off.

    Raises:
        CompileError: The shader is not valid, or its file cannot be read.
    """
    if dialect not in DIALECTS:
        raise ValueError(f"dialect must be {one_of(list(DIALECTS))}, not {dialect!r}")
    rules_off = []
    if is_on("allow_non_uniform_derivatives", allow_non_uniform_derivatives):
        rules_off.append(DERIVATIVE_UNIFORMITY)
    if is_on("disable_unreachable_code_warning", disable_unreachable_code_warning):
        rules_off.append(UNREACHABLE_CODE)
    if language not in (None, "wgsl", "wesl", "spirv"):
        raise ValueError(f"language must be 'wgsl', 'wesl' or 'spirv', not {language!r}")
    name, content, files = _open(source, filename, language)
    if not isinstance(content, str):
        from tint_py.api.spirv_input import translated

        spirv = storage_formats, base_vertex, base_instance, relax
        text = translated(content, name, DIALECTS[dialect], *spirv)
        sources = Sources([(name, text)])
        return Program(checked(sources, parser, rules_off, DIALECTS[dialect]), sources, files, {})
    sources = _with_includes(name, content, includes, line_directives)
    path = files[0] if files else sources.main.name
    if not _is_wesl(path, language, [root, packages, features, constants]):
        return Program(checked(sources, parser, rules_off, DIALECTS[dialect]), sources, files, {})

    from tint_py.linker.link import link
    from tint_py.linker.project import Project

    project = Project(sources, path, _read_imported, root, packages, features, constants)

    def link_and_check() -> CheckedProgram:
        report = Report(DIALECTS[dialect].leniencies)
        unit = link(project, parser, report)
        return resolve(unit, sources.length, rules_off, report, DIALECTS[dialect], sources)

    try:
        program = diagnosed(link_and_check, sources, [])
    except CompileError as failure:
        from pathlib import Path

        failure.files = [Path(file) for file in [*files, *project.texts]]
        failure.features, failure.missing = project.features.values(), sources.missing
        raise
    return Program(program, sources, [*files, *project.texts], project.features.values())


def missing_files(result: Program | CompileError) -> Collection[str]:
    """Those that were looked for and not found, any of which might change the result."""
    return result.missing if isinstance(result, CompileError) else result._sources.missing


def _is_wesl(path: str, language: Language, settings: list[object]) -> bool:
    has_settings = settings.count(None) < len(settings)
    if language == "wgsl" and has_settings:
        raise ValueError("root, packages, features and constants are for WESL, not WGSL")
    return language == "wesl" or (language is None and (has_settings or has_wesl_suffix(path)))


def _read_imported(path: str, wanted_at: Span) -> str:
    try:
        return read_text(path)
    except FileError as failure:
        raise error(wanted_at, f"'{path}': {failure.diagnostic.message}") from None


def _open(
    source: TextOrPath, filename: str | None, language: Language
) -> tuple[str, str | bytes, list[str]]:
    """The source's name, its text or its module, and its path if it had to be read."""
    name = UNNAMED if filename is None else str(filename)
    if isinstance(source, str) and language != "spirv":
        return name, source, []
    if isinstance(source, bytes | bytearray | memoryview) and language in (None, "spirv"):
        return name, bytes(source), []
    if not isinstance(source, os.PathLike):
        wanted = "SPIR-V must be bytes" if language == "spirv" else "WGSL source must be str"
        raise TypeError(f"{wanted}, not {type(source).__name__}")
    path = os.fspath(source)
    try:
        return path if name == UNNAMED else name, read_shader(path, language), [path]
    except FileError as failure:
        raise CompileError([failure.diagnostic]) from None


def _with_includes(name: str, text: str, includes: Includes, line_directives: bool) -> Sources:
    named = [(name, text)]
    if includes:
        pairs = includes.items() if isinstance(includes, Mapping) else includes
        named[:0] = [(str(other), text) for other, text in pairs]
    for _, text in named:
        if not isinstance(text, str):
            raise TypeError(f"WGSL source must be str, not {type(text).__name__}")
    return Sources(named, is_on("line_directives", line_directives))
