"""Sources to syntax trees, with either parser."""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.annotations import Final, TypeVar, cast
from tint_py.core.diagnostics.problems import Problem, ShaderError
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.reader.wgsl import ast, parser, wesl
from tint_py.reader.wgsl.cursor import Cursor
from tint_py.reader.wgsl.size import check_size

T = TypeVar("T")

PARSERS: Final = ["generated", "tatsu"]


def read(
    sources: Sources,
    parser_name: str = "generated",
    report: Report | None = None,
    only: list[Source] | None = None,
) -> ast.TranslationUnit:
    """Each source is a translation unit of its own, so each may start with directives.

    The report, if there is one, gets a warning for each error that it tolerates.
    """
    check_size(sources)
    program = ast.TranslationUnit([], [])
    problems: list[Problem] = []
    for source in only or sources.files:
        try:
            unit = _parse(source, parser_name, False, parser.parse_translation_unit, report)
        except ShaderError as failure:
            problems += failure.problems
        else:
            program.directives += unit.directives
            program.declarations += unit.declarations
    if problems:
        raise ShaderError(problems)
    return program


def read_module(
    source: Source, parser_name: str = "generated", report: Report | None = None
) -> list[wesl.Item]:
    """Read a source as WESL."""
    return _parse(source, parser_name, True, parser.parse_module, report)


def _parse(
    source: Source,
    parser_name: str,
    is_wesl: bool,
    rule: Callable[[Cursor], T],
    report: Report | None,
) -> T:
    if parser_name not in PARSERS:
        raise ValueError(f"parser must be 'generated' or 'tatsu', not {parser_name!r}")
    cursor = Cursor(source.code, source.base, is_wesl, report)
    if parser_name == "tatsu":
        from tint_py.reader.wgsl import tatsu_engine  # Importing TatSu is slow.

        return cast(T, tatsu_engine.parse(cursor))
    try:
        cursor.begin_at(source.base)
        return rule(cursor)
    except ShaderError as failure:
        from tint_py.reader.wgsl.recovery import all_errors

        problems = all_errors(cursor, failure, rule)
    raise ShaderError(problems)
