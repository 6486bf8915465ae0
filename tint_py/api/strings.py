"""Checks the shaders in the strings of another language's file, and points into that file."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from tint_py.api.files import FileError, read_text
from tint_py.api.loading import load
from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic
from tint_py.core.diagnostics.problems import ERROR, HELP, WARNING, Problem
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.limits import MAX_SOURCE_LENGTH, MAX_STRING_PARTS
from tint_py.embedded.host import IGNORED
from tint_py.embedded.shaders import Embedded, EmbeddedShader, find_embedded
from tint_py.embedded.text import Text, TooMuchText

UNKNOWN_SHADER = "unknown-shader"  # A code.

_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")  # WGSL § "Blankspace and Line Breaks"
# The errors that another string could mend, with the name or the extension that is wanted.
_WANTED = re.compile(r"unknown (?:name|type|function) '(\w+)'|'enable (\w+);'")
# What a WESL string takes from modules that only its program can find.
_NOT_LINKED = re.compile(
    r"unknown package|cannot find the module 'package|'package' has no item"
    r"|the constant '\w+' was not given"
)
_HOW_TO_HIDE = f"to pass over it, put the comment '{IGNORED}' on the line above its start"


def validate_strings(path: str, **keywords: Any) -> list[Diagnostic]:
    """As `validate`. The keywords are those of `load`."""

    def check(text: str, implied: str | None) -> list[Diagnostic]:
        given: dict[str, Any] = keywords | {"language": keywords.get("language") or implied}
        try:
            return load(text, filename=path, **given).warnings
        except CompileError as error:
            return error.diagnostics

    found = check_strings(path, check)
    if any(each.severity == ERROR for each in found):
        raise CompileError(found)
    return found


def check_strings(
    path: str, check: Callable[[str, str | None], list[Diagnostic]]
) -> list[Diagnostic]:
    """`check` gets each shader and any language that it implies, and takes it as a whole file."""
    try:
        source = read_text(path)
        embedded = _embedded(path, source)
    except FileError as error:
        return [error.diagnostic]
    host, found = Sources([(path, source)]), []
    for at, why in embedded.unreadable:
        found.append(_warning(host, at, at, f"shaders may be missed in this file: {why}"))
    for part in embedded.unknown:
        message = f"a shader is not checked, since {part.unknown}"
        found.append(_warning(host, part.start, part.end, message, _HOW_TO_HIDE))
    for shader in embedded.shaders:
        line_starts = [0, *[each.end() for each in _LINE_BREAK.finditer(shader.text.string)]]
        language = "wesl" if shader.is_wesl else None
        for each in _excused(check(shader.text.string, language), shader):
            found.append(_placed(each, host, shader.text, line_starts))
    # A piece's mistake comes once, not once for each shader that it is in.
    return sorted(dict.fromkeys(found), key=lambda each: (each.file, each.line, each.column))


def _embedded(path: str, source: str) -> Embedded:
    try:
        return find_embedded(path, source)
    except ImportError:
        problem = "reading this language needs tree-sitter: pip install 'tint-py[strings]'"
    except (RecursionError, MemoryError):  # Python's parser raises either.
        problem = "its expressions are nested too deeply to find its shaders"
    except TooMuchText:
        limits = f"{MAX_SOURCE_LENGTH:,} characters in each and {MAX_STRING_PARTS:,} parts in all"
        problem = f"its strings expand into too much text: the limits are {limits}"
    raise FileError(path, problem)


def _warning(host: Sources, start: int, end: int, message: str, help: str = "") -> Diagnostic:
    problem = Problem(WARNING, message, start, end).help(help)
    problem.code = UNKNOWN_SHADER
    return host.diagnose([problem])[0]


def _excused(diagnostics: list[Diagnostic], shader: EmbeddedShader) -> list[Diagnostic]:
    """With one warning in place of the errors that may only show that this is a piece."""

    def is_excused(error: Diagnostic) -> bool:
        if shader.may_be_a_piece and not shader.is_declarations:
            return True
        if shader.is_wesl and _NOT_LINKED.match(error.message):
            return True
        wanted = _WANTED.search(" ".join(each.message for each in (error, *error.notes)))
        return bool(
            wanted and (shader.may_be_a_piece or (wanted[1] or wanted[2]) in shader.lent_names)
        )

    excused = [each for each in diagnostics if each.severity == ERROR and is_excused(each)]
    if not excused:
        return diagnostics
    first = excused[0]
    message = f"this looks like a piece of a shader, so it is not fully checked: {first.message}"
    helps = (*first.notes, first._replace(severity=HELP, message=_HOW_TO_HIDE, notes=(), code=None))
    warning = first._replace(severity=WARNING, message=message, code=UNKNOWN_SHADER, notes=helps)
    return [warning, *[each for each in diagnostics if each not in excused]]


def _placed(found: Diagnostic, host: Sources, text: Text, line_starts: list[int]) -> Diagnostic:
    """Move a diagnostic from a shader's own lines to those of the file."""
    found = found._replace(notes=tuple(_placed(n, host, text, line_starts) for n in found.notes))
    if found.file != host.main.name:
        return found

    def index(line: int, column: int) -> int:
        return (
            min(line_starts[min(line, len(line_starts)) - 1] + column - 1, len(text)) if line else 0
        )

    start, end = text.span(index(found.line, found.column), index(found.end_line, found.end_column))
    (at,) = host.diagnose([Problem(found.severity, "", start, end)])
    quoted = "" if found.severity == HELP else at.source_line
    return at._replace(
        message=found.message, notes=found.notes, source_line=quoted, code=found.code
    )
