"""Sources to syntax trees, with either parser."""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.annotations import Final, TypeVar, cast
from tint_py.core.diagnostics.problems import NOWHERE, Problem, ShaderError, error
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.core.limits import MAX_ERRORS
from tint_py.reader.wgsl import ast, parser, wesl
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.builders import NotAStatement
from tint_py.reader.wgsl.cursor import Cursor
from tint_py.reader.wgsl.lexer import Lexer
from tint_py.reader.wgsl.size import check_size
from tint_py.reader.wgsl.syntax_errors import not_a_statement
from tint_py.reader.wgsl.tokens import Token

T = TypeVar("T")

PARSERS: Final = ["generated", "tatsu"]
_DECLARATION_STARTS: Final = [tk.FN, tk.STRUCT, tk.ALIAS, tk.CONST, tk.OVERRIDE, tk.VAR, tk.AT]
_FARTHEST_BRACE: Final = 300_000  # In characters after an error, when looking for a `}`.
_TOKENS_SKIPPED: Final = 100_000  # After an error, in search of a declaration to go on from.


def read(
    sources: Sources, parser_name: str = "generated", only: list[Source] | None = None
) -> ast.TranslationUnit:
    """Each source is a translation unit of its own, so each may start with directives."""
    check_size(sources)
    program = ast.TranslationUnit([], [])
    problems: list[Problem] = []
    for source in only or sources.files:
        try:
            unit = _parse(source, parser_name, False, parser.parse_translation_unit)
        except ShaderError as failure:
            problems += failure.problems
        else:
            program.directives += unit.directives
            program.declarations += unit.declarations
    if problems:
        raise ShaderError(problems)
    return program


def read_module(source: Source, parser_name: str = "generated") -> list[wesl.Item]:
    """Read a source as WESL."""
    return _parse(source, parser_name, True, parser.parse_module)


def _parse(source: Source, parser_name: str, is_wesl: bool, rule: Callable[[Cursor], T]) -> T:
    if parser_name not in PARSERS:
        raise ValueError(f"parser must be 'generated' or 'tatsu', not {parser_name!r}")
    if parser_name == "tatsu":
        from tint_py.reader.wgsl import tatsu_engine  # Importing TatSu is slow.

        return cast(T, tatsu_engine.parse(source.code, source.base, is_wesl))
    cursor = Cursor(source.code, source.base, is_wesl)
    problems: list[Problem] = []
    start = source.base
    while start != NOWHERE and len(problems) < MAX_ERRORS:
        try:
            cursor.begin_at(start)
            tree = rule(cursor)
            if not problems:
                return tree
            break
        except ShaderError as failure:
            problems += _explained(failure, cursor).problems
        start = _next_declaration(cursor)
    raise ShaderError(problems)


def _explained(failure: ShaderError, cursor: Cursor) -> ShaderError:
    """Add what the parser could not know, as it had not seen what follows."""
    if not isinstance(failure, NotAStatement):
        return _never_closed(cursor) or failure
    if cursor.kind == tk.INVALID:
        return cursor.unexpected("")
    tokens, index = cursor.surroundings()
    return failure.help(not_a_statement(tokens, index))


def _never_closed(cursor: Cursor) -> ShaderError | None:
    """A missing `}` shows only at a later declaration, which is not to blame."""
    if cursor.kind not in _DECLARATION_STARTS:
        return None
    found = cursor.token()
    braces: list[Token] = []
    tokens = Lexer(cursor.text, cursor.base, cursor.is_wesl).tokens_from(cursor.origin)
    innermost: Token | None = None
    for token in tokens:
        if token.start == found.start and braces:
            innermost = braces[-1]
        if token.kind == tk.LEFT_BRACE:
            braces.append(token)
        elif token.kind == tk.RIGHT_BRACE and braces:
            braces.pop()
        if token.start >= found.start + (_FARTHEST_BRACE if braces else 0):
            return None
    if innermost is None:
        return None
    problem = error(innermost, "this '{' is never closed")
    return problem.note(found, "expected '}' before this declaration")


def _next_declaration(cursor: Cursor) -> int:
    """Where to resume after a syntax error, so that the next one is no echo of it.

    Some keywords only start a declaration. Others also start a statement, but not between the last
    closing brace and such a keyword.
    """
    if cursor.end <= cursor.origin:  # The very first token was wrong.
        cursor.advance()
    found = NOWHERE
    for _ in range(_TOKENS_SKIPPED):
        kind, start = cursor.kind, cursor.start()
        if kind == tk.END:
            return found
        follows_an_end = cursor.text[cursor.end - cursor.base - 1] in ";}"
        cursor.depth = 0
        cursor.advance()
        if kind in (tk.FN, tk.STRUCT, tk.ALIAS) and cursor.kind == tk.IDENTIFIER:
            return start if found == NOWHERE else found
        if kind == tk.RIGHT_BRACE:
            found = NOWHERE
        elif kind in (tk.CONST, tk.OVERRIDE, tk.VAR, tk.AT) and follows_an_end and found == NOWHERE:
            found = start
    return NOWHERE
