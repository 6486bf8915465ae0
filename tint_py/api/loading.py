"""Runs the front end, once, on a text or a file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from tint_py.api.files import FileError, read_text
from tint_py.api.program import Program
from tint_py.api.stages import diagnosed
from tint_py.core.diagnostics import CompileError
from tint_py.core.options import is_on
from tint_py.core.sources import Sources
from tint_py.reader.wgsl.read import read
from tint_py.resolver.context import DERIVATIVE_UNIFORMITY, UNREACHABLE_CODE
from tint_py.resolver.resolve import resolve

Includes = Mapping[str, str] | Iterable[tuple[str, str]]


def load(
    source: str | os.PathLike[str],
    *,
    filename: str | None = None,
    includes: Includes = (),
    parser: str = "generated",
    allow_non_uniform_derivatives: bool = False,
    disable_unreachable_code_warning: bool = False,
) -> Program:
    """Check a shader as `createShaderModule` does, and return it ready for any output.

    Args:
        source: The shader's text, or the `Path` of its file.
        filename: Its name in diagnostics. By default its path, or "<source>".
        includes: More WGSL for the same program, by file name.
        parser: "generated", or "tatsu" for the slow reference engine.
        allow_non_uniform_derivatives: Start with the rule `derivative_uniformity` off.
        disable_unreachable_code_warning: Start with the rule `chromium.unreachable_code` off.

    Raises:
        CompileError: The shader is not valid, or its file cannot be read.
    """
    rules_off = []
    if is_on("allow_non_uniform_derivatives", allow_non_uniform_derivatives):
        rules_off.append(DERIVATIVE_UNIFORMITY)
    if is_on("disable_unreachable_code_warning", disable_unreachable_code_warning):
        rules_off.append(UNREACHABLE_CODE)
    files = []
    if isinstance(source, os.PathLike):
        files.append(os.fspath(source))
        try:
            source = read_text(files[0])
        except FileError as error:
            raise CompileError([error.diagnostic]) from None
    if filename is None:
        filename = files[0] if files else "<source>"
    sources = named_sources(source, filename, includes)
    checked = diagnosed(lambda: resolve(read(sources, parser), rules_off), sources, [])
    return Program(checked, sources, files)


def check_syntax(source: str, filename: str, includes: Includes, parser: str) -> None:
    sources = named_sources(source, filename, includes)
    diagnosed(lambda: read(sources, parser), sources, [])


def named_sources(source: str, filename: str, includes: Includes) -> Sources:
    pairs = includes.items() if isinstance(includes, Mapping) else includes
    named = [*pairs, (filename, source)]
    for _, text in named:
        if not isinstance(text, str):
            raise TypeError(f"WGSL source must be str, not {type(text).__name__}")
    return Sources([(str(name), text) for name, text in named])
