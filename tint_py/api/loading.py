"""Runs the front end, once, on a text or a file."""

# No `from __future__ import annotations`: TypedDict would compile each one, at every start.
import os
from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from tint_py.api.files import FileError, has_wesl_suffix, read_text
from tint_py.api.program import Program
from tint_py.api.steps import checked, diagnosed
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
TextOrPath = str | os.PathLike[str]
Folder = str | os.PathLike[str]
Language = Literal["wgsl", "wesl"] | None
UNNAMED = "<source>"


class LoadKeywords(TypedDict, total=False):
    """The keywords of `load` that the shortcuts pass on without naming them."""

    root: Folder | None
    packages: Mapping[str, Folder] | None
    features: Mapping[str, bool] | None
    constants: Mapping[str, float] | None
    language: Language
    dialect: str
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
    constants: Mapping[str, float] | None = None,
    language: Language = None,
    dialect: str = "webgpu",
    line_directives: bool = False,
    allow_non_uniform_derivatives: bool = False,
    disable_unreachable_code_warning: bool = False,
) -> Program:
    """Check a shader as `createShaderModule` does, and return it ready for any output.

    Args:
        source: The shader's text, or the `Path` of its file.
        filename: Its name in diagnostics. By default its path, or "<source>".
        includes: More WGSL for the same program, by file name.
        parser: "generated", or "tatsu" for the slow reference engine.
        root: The folder that `package::` names. By default the root in the nearest `wesl.toml`,
            or else the file's folder.
        packages: The folder of each package that can be imported, by name.
        features: What `@if` tests, by name. One that is not given is false.
        constants: The value of each `constants::NAME`.
        language: "wgsl" or "wesl". By default it is WESL if the file's name ends in `.wesl`, or
            if one of the four keywords above is given.
        dialect: "webgpu" for Chrome's verdict, or "wgpu" or "dawn" for that library's native WGSL.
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
    sources, files = _open(source, filename, includes, line_directives)
    path = files[0] if files else sources.main.name
    if not _is_wesl(path, language, [root, packages, features, constants]):
        return Program(checked(sources, parser, rules_off, DIALECTS[dialect]), sources, files, {})

    from tint_py.linker.link import link
    from tint_py.linker.project import Project

    project = Project(sources, path, _read_imported, root, packages, features, constants)

    def link_and_check() -> CheckedProgram:
        report = Report()
        unit = link(project, parser, report)
        return resolve(unit, sources.length, rules_off, report, DIALECTS[dialect])

    try:
        program = diagnosed(link_and_check, sources, [])
    except CompileError as failure:
        from pathlib import Path

        failure.files = [Path(file) for file in [*files, *project.texts]]
        raise
    tested = {
        name: project.features.given.get(name, False) for name in sorted(project.features.tested)
    }
    return Program(program, sources, [*files, *project.texts], tested)


def _is_wesl(path: str, language: Language, settings: list[object]) -> bool:
    has_settings = settings.count(None) < len(settings)
    if language not in (None, "wgsl", "wesl"):
        raise ValueError(f"language must be 'wgsl' or 'wesl', not {language!r}")
    if language == "wgsl" and has_settings:
        raise ValueError("root, packages, features and constants are for WESL, not WGSL")
    return language == "wesl" or (language is None and (has_settings or has_wesl_suffix(path)))


def _read_imported(path: str, wanted_at: Span) -> str:
    try:
        return read_text(path)
    except FileError as failure:
        raise error(wanted_at, f"'{path}': {failure.diagnostic.message}") from None


def _open(
    source: TextOrPath, filename: str | None, includes: Includes, line_directives: bool
) -> tuple[Sources, list[str]]:
    """The texts, and the path of the main one if it had to be read."""
    files = []
    name = UNNAMED if filename is None else str(filename)
    if not isinstance(source, str) and isinstance(source, os.PathLike):  # The first is quicker.
        files.append(os.fspath(source))
        name = files[0] if name == UNNAMED else name
        try:
            source = read_text(files[0])
        except FileError as failure:
            raise CompileError([failure.diagnostic]) from None
    named = [(name, source)]
    if includes:
        pairs = includes.items() if isinstance(includes, Mapping) else includes
        named[:0] = [(str(other), text) for other, text in pairs]
    for _, text in named:
        if not isinstance(text, str):
            raise TypeError(f"WGSL source must be str, not {type(text).__name__}")
    return Sources(named, is_on("line_directives", line_directives)), files
