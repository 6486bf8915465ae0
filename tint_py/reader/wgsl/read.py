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
from tint_py.reader.wgsl.syntax_errors import not_a_statement
from tint_py.reader.wgsl.tokens import Token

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
    cursor = Cursor(source.text, source.base)
    problems: list[Problem] = []
    start, index = source.base, 0
    while True:
        try:
            cursor.move_to(start)
            unit = parser.parse_translation_unit(cursor)
            if not problems:
                return unit
            break
        except ShaderError as failure:
            tokens = cursor.tokens()  # If the lexer has an error anywhere, that is the only one.
            if failure.problems[0].message == NOT_A_STATEMENT:
                failure.help(not_a_statement(tokens, cursor.index()))
            problems += failure.problems
        index = _next_declaration(tokens, max(cursor.index(), index + 1))
        if tokens[index].kind == tk.END or len(problems) == MAX_ERRORS:
            break
        start = tokens[index].start
    raise ShaderError(problems)


def _next_declaration(tokens: list[Token], start: int) -> int:
    """Where to resume after a syntax error, so that the next one is no echo of it.

    Some keywords only start a declaration. Others also start a statement, but not between the last
    closing brace and such a keyword.
    """
    found = 0
    for index in range(start, len(tokens) - 1):
        kind = tokens[index].kind
        if kind in (tk.FN, tk.STRUCT, tk.ALIAS) and tokens[index + 1].kind == tk.IDENTIFIER:
            return found or index
        if kind == tk.RIGHT_BRACE:
            found = 0
        elif kind in (tk.CONST, tk.OVERRIDE, tk.VAR, tk.AT) and not found:
            found = index if tokens[index - 1].kind in (tk.SEMICOLON, tk.RIGHT_BRACE) else 0
    return found or len(tokens) - 1
