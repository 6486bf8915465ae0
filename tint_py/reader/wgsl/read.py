"""Sources to one syntax tree, with either parser."""

from __future__ import annotations

from typing import Final

from tint_py.core.limits import MAX_ERRORS
from tint_py.core.problems import Problem, ShaderError
from tint_py.core.sources import Source, Sources
from tint_py.reader.wgsl import ast, parser
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.builders import NOT_A_STATEMENT
from tint_py.reader.wgsl.cursor import Cursor
from tint_py.reader.wgsl.lexer import tokenize
from tint_py.reader.wgsl.syntax_errors import not_a_statement

PARSERS: Final = ["generated", "tatsu"]


def read(sources: Sources, parser_name: str = "generated") -> ast.TranslationUnit:
    """Each source is a translation unit of its own, so each may start with directives."""
    if parser_name not in PARSERS:
        raise ValueError(f"parser must be 'generated' or 'tatsu', not {parser_name!r}")
    program = ast.TranslationUnit([], [])
    problems: list[Problem] = []
    for source in sources.files:
        try:
            unit = _parse_with_tatsu(source) if parser_name == "tatsu" else _parse(source)
        except ShaderError as failure:
            problems += failure.problems
        else:
            program.directives += unit.directives
            program.declarations += unit.declarations
    if problems:
        raise ShaderError(problems)
    return program


def _parse_with_tatsu(source: Source) -> ast.TranslationUnit:
    from tint_py.reader.wgsl import tatsu_engine  # Importing TatSu is slow.

    return tatsu_engine.parse(source.text, source.base)


def _parse(source: Source) -> ast.TranslationUnit:
    tokens = tokenize(source.text, source.base)
    problems: list[Problem] = []
    index = 0
    while True:
        cursor = Cursor(tokens, index)
        try:
            unit = parser.parse_translation_unit(cursor)
            if not problems:
                return unit
            break
        except ShaderError as failure:
            if failure.problems[0].message == NOT_A_STATEMENT:
                failure.help(not_a_statement(tokens, cursor.index))
            problems += failure.problems
        # Resume at a keyword that can only start a declaration, so that no error is an echo.
        index = cursor.index + 1
        while index < len(tokens) and tokens[index].kind not in (tk.FN, tk.STRUCT, tk.ALIAS):
            index += 1
        if index >= len(tokens) or len(problems) == MAX_ERRORS:
            break
    raise ShaderError(problems)
