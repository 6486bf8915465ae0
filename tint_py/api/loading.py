"""Runs the front end, once, on a text or a file."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping

from tint_py.api.files import FileError, has_wesl_suffix, read_shader
from tint_py.api.program import Program
from tint_py.api.steps import Overrides, checked, override_values
from tint_py.core.annotations import TYPE_CHECKING, Any, Literal
from tint_py.core.diagnostics.diagnostic import CompileError
from tint_py.core.diagnostics.problems import one_of
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language.dialects import DIALECTS
from tint_py.core.options import Slot, checked_slot, is_on
from tint_py.resolver.context import DERIVATIVE_UNIFORMITY, UNREACHABLE_CODE
from tint_py.resolver.pipeline import Pipeline

Includes = Mapping[str, str] | Iterable[tuple[str, str]]
TextOrPath = str | bytes | os.PathLike[str]
Folder = str | os.PathLike[str]
Language = Literal["wgsl", "wesl", "spirv"] | None
UNNAMED = "<source>"
UNNAMED_PAIR = "<pair>"


if TYPE_CHECKING:
    from typing import TypedDict

    class LoadKeywords(TypedDict, total=False):
        """The keywords of `load` that the shortcuts pass on without naming them."""

        pair: TextOrPath | None
        immediates: Slot | None
        root: Folder | None
        packages: Mapping[str, Folder] | None
        features: Mapping[str, bool] | None
        constants: Mapping[str, Any] | None
        language: Language
        dialect: str
        storage_formats: Mapping[str, str] | None
        base_vertex: int | None
        base_instance: int | None
        view_index: int | None
        shading_rate: int | None
        widen_outputs: bool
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
    pair: TextOrPath | None = None,
    immediates: Slot | None = None,
    root: Folder | None = None,
    packages: Mapping[str, Folder] | None = None,
    features: Mapping[str, bool] | None = None,
    constants: Mapping[str, Any] | None = None,
    language: Language = None,
    dialect: str = "webgpu",
    storage_formats: Mapping[str, str] | None = None,
    base_vertex: int | None = None,
    base_instance: int | None = None,
    view_index: int | None = None,
    shading_rate: int | None = None,
    widen_outputs: bool = False,
    overrides: Overrides | None = None,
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
        pair: The other stage of a render pipeline, in any form that `source` takes. The program
            then has both, and they must match. The other keywords apply to both.
        immediates: A `(group, binding)` at which immediate data, or push constants, become a
            uniform buffer with the same bytes.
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
        view_index: Likewise, that of `ViewIndex`.
        shading_rate: Likewise, that of `ShadingRateKHR`.
        widen_outputs: For SPIR-V, give each fragment output four components, as a pair always has.
        overrides: For SPIR-V, new defaults for specialisation constants, by name or by id. One that
            sizes an array can be set only here.
        relax: For SPIR-V, the rules under which WGSL that may give other results will do:
            "barriers", "fences", "nan", "point-size", "precise", "sample-position" and "volatile".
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
    opened = [_open(source, UNNAMED if filename is None else str(filename), language)]
    if pair is not None:
        opened.append(_open(pair, UNNAMED_PAIR, language))
    chosen, project = DIALECTS[dialect], (root, packages, features, constants)
    has_lines = is_on("line_directives", line_directives)
    included = _included(includes) if includes else []
    name, content, files = opened[0]
    is_one_text = isinstance(content, str) and pair is None and immediates is None
    if is_one_text and not _is_wesl(files[0] if files else name, language, project):
        assert isinstance(content, str)
        sources = Sources([*included, (name, content)], has_lines)
        return Program(checked(sources, parser, rules_off, chosen), sources, files, {})

    from tint_py.api.front_end import FrontEnd, Input

    slot = None if immediates is None else checked_slot("immediates", immediates)
    modules = [(name, content) for name, content, _ in opened if isinstance(content, bytes)]
    translations = []
    if modules:
        from tint_py.api import spirv_input

        options = spirv_input.read_options(
            chosen,
            storage_formats=storage_formats,
            base_vertex=base_vertex,
            base_instance=base_instance,
            view_index=view_index,
            shading_rate=shading_rate,
            relax=relax,
            overrides=overrides,
            immediates=slot,
            widens_outputs=is_on("widen_outputs", widen_outputs) or pair is not None,
        )
        chosen = options.dialect
        translations = spirv_input.translated(modules, options, pair is not None)
    inputs = []
    for name, content, files in opened:
        if isinstance(content, str):
            path = files[0] if files else name
            wesl_path = path if _is_wesl(path, language, project) else None
            inputs.append(Input([*included, (name, content)], files, wesl_path))
        else:
            translation = translations.pop(0)
            inputs.append(Input([(name, translation.text)], files, None, translation))
    program = FrontEnd(parser, rules_off, chosen, has_lines, project, slot).load(inputs)
    if modules and overrides:  # A name that nothing has is refused, as in a pipeline.
        program._diagnosed(lambda: Pipeline(program._checked, override_values(overrides)))
    return program


def missing_files(result: Program | CompileError) -> Collection[str]:
    """Those that were looked for and not found, any of which might change the result."""
    return result.missing if isinstance(result, CompileError) else result._sources.missing


def _is_wesl(path: str, language: Language, settings: tuple[object, ...]) -> bool:
    has_settings = settings.count(None) < len(settings)
    if language == "wgsl" and has_settings:
        raise ValueError("root, packages, features and constants are for WESL, not WGSL")
    return language == "wesl" or (language is None and (has_settings or has_wesl_suffix(path)))


def _open(source: TextOrPath, name: str, language: Language) -> tuple[str, str | bytes, list[str]]:
    """The source's name, its text or its module, and its path if it had to be read."""
    if isinstance(source, str) and language != "spirv":
        return name, source, []
    if isinstance(source, bytes | bytearray | memoryview) and language in (None, "spirv"):
        return name, bytes(source), []
    if not isinstance(source, os.PathLike):
        wanted = "SPIR-V must be bytes" if language == "spirv" else "WGSL source must be str"
        raise TypeError(f"{wanted}, not {type(source).__name__}")
    path = os.fspath(source)
    try:
        content = read_shader(path, language)
        return path if name in (UNNAMED, UNNAMED_PAIR) else name, content, [path]
    except FileError as failure:
        raise CompileError([failure.diagnostic]) from None


def _included(includes: Includes) -> list[tuple[str, str]]:
    pairs = includes.items() if isinstance(includes, Mapping) else includes
    named = [(str(name), text) for name, text in pairs]
    for _, text in named:
        if not isinstance(text, str):
            raise TypeError(f"WGSL source must be str, not {type(text).__name__}")
    return named
