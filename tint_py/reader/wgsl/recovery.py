"""Goes on after a syntax error, to find those that are no echo of it.

    fn f() {
        vec3 c = vec3(1.0);    // The parser gives up here.
        float x = 1.0;         // It is started again here, by its rule for a statement.
    }

The parser knows nothing of this. The tokens are read again to learn which braces are open, and the
rest of the broken statement, member or declaration is skipped. If the braces do not pair up, no
statement's place is certain, and reading goes on from the next declaration.
"""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import NOWHERE, Problem, ShaderError, error
from tint_py.core.limits import MAX_ERRORS
from tint_py.reader.wgsl import parser
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.builders import NotAStatement
from tint_py.reader.wgsl.cursor import Cursor
from tint_py.reader.wgsl.lexer import Lexer
from tint_py.reader.wgsl.syntax_errors import not_a_statement, preprocessor_line
from tint_py.reader.wgsl.tokens import Token

# What an open brace holds.
_DECLARATIONS: Final = 0  # No brace is open.
_STATEMENTS: Final = 1
_CASES: Final = 2
_MEMBERS: Final = 3
_OTHER: Final = 4  # WESL's imports and groups.

_NAMING: Final = [tk.FN, tk.STRUCT, tk.ALIAS]  # These only ever start a declaration.
_DECLARATION_STARTS: Final = [*_NAMING, tk.CONST, tk.OVERRIDE, tk.VAR, tk.AT]
_WITH_A_BODY: Final = [
    *(tk.FN, tk.STRUCT, tk.IF, tk.ELSE, tk.FOR, tk.WHILE, tk.LOOP, tk.CONTINUING),
    *(tk.SWITCH, tk.CASE, tk.DEFAULT),
]
_LEADING: Final = [
    *(tk.LET, tk.VAR, tk.CONST, tk.OVERRIDE, tk.CONST_ASSERT, tk.RETURN, tk.BREAK, tk.CONTINUE),
    *(tk.DISCARD, tk.IF, tk.FOR, tk.WHILE, tk.LOOP, tk.SWITCH),
]
# `parse_statement` expects its caller to have seen one of these.
_STATEMENT_STARTS: Final = [
    *[kind for kind in _LEADING if kind != tk.OVERRIDE],
    *(tk.IDENTIFIER, tk.UNDERSCORE, tk.LEFT_PAREN, tk.STAR, tk.AND, tk.LEFT_BRACE, tk.SEMICOLON),
    *(tk.CONTINUING, tk.AT, tk.AT_IF, tk.AT_ELIF, tk.AT_ELSE),
]
_SEMICOLONS_IN_FOR: Final = 2
_FARTHEST_BRACE: Final = 300_000  # In characters after an error, when looking for a `}`.
_TOKENS_SKIPPED: Final = 100_000  # After an error, in search of a declaration to go on from.
_TOKENS_KEPT: Final = 30_000  # After an error, to see that the braces pair up.


def all_errors(
    cursor: Cursor, first: ShaderError, rule: Callable[[Cursor], object]
) -> list[Problem]:
    """The errors of a file, given the one at which `rule` has left the cursor."""
    problems: list[Problem] = []
    braces: list[int] = []
    failure = first
    while len(problems) < MAX_ERRORS:
        directive = preprocessor_line(cursor.text, cursor.token(), cursor.base)
        problems += (directive or _explained(failure, cursor)).problems
        # The statements after a directive may be WGSL only once the preprocessor has run.
        start = NOWHERE if directive else _next_part(cursor, braces)
        if start == NOWHERE:
            braces.clear()
            start = _next_declaration(cursor)
        if start == NOWHERE:
            break
        try:
            cursor.begin_at(start)
            _finish_braces(cursor, braces)
            rule(cursor)
            break
        except ShaderError as later:
            failure = later
    return problems


def _finish_braces(cursor: Cursor, braces: list[int]) -> None:
    """Parse what is left of each. The cursor's origin follows, as `braces` is true only there."""
    while braces:
        kind = cursor.kind
        if kind == tk.RIGHT_BRACE:
            braces.pop()
            cursor.advance()
        elif braces[-1] == _MEMBERS:
            parser.parse_field(cursor)
            if cursor.kind == tk.COMMA:
                cursor.advance()
            elif cursor.kind != tk.RIGHT_BRACE:
                raise cursor.unexpected("',' or '}'")
        elif braces[-1] == _CASES:
            parser.parse_switch_clause(cursor)
        elif kind == tk.ELSE:
            parser.parse_else_clause(cursor)
        elif kind in _STATEMENT_STARTS:
            parser.parse_statement(cursor)
        else:
            raise cursor.unexpected("a statement")
        cursor.origin = cursor.start()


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


class _Part:
    """The statement, member or declaration that has the error, and the tokens from there on."""

    def __init__(self, cursor: Cursor, braces: list[int]) -> None:
        self.cursor = cursor
        self.braces = braces
        self.keyword = tk.END  # The one that says that it has a body, such as `if`.
        self.semicolons = 0
        self.is_empty = True  # The error is at its first token.
        self.previous = Token(tk.END, "", cursor.origin, cursor.origin)
        self.onward: list[Token] = []

    def holder(self) -> int:
        return self.braces[-1] if self.braces else _DECLARATIONS

    def body(self) -> int:
        """What a brace would hold, if it came now."""
        if self.keyword in (tk.STRUCT, tk.SWITCH):
            return _MEMBERS if self.keyword == tk.STRUCT else _CASES
        is_in_function = self.keyword == tk.FN or self.holder() in (_STATEMENTS, _CASES)
        return _STATEMENTS if is_in_function else _OTHER

    def follow(self, token: Token) -> None:
        """Pass a token that the parser took."""
        kind = token.kind
        if kind == tk.LEFT_BRACE:
            self.braces.append(self.body())
        elif kind == tk.RIGHT_BRACE:
            self.braces.pop()
        elif kind == tk.SEMICOLON:
            self.semicolons += 1
        elif kind in _WITH_A_BODY and self.previous.kind != tk.BREAK:
            self.keyword = kind
        is_end = kind == tk.SEMICOLON and self.keyword != tk.FOR
        self.is_empty = is_end or kind in (tk.LEFT_BRACE, tk.RIGHT_BRACE)
        if self.is_empty:
            self.keyword, self.semicolons = tk.END, 0
        self.previous = token

    def read(self) -> bool:
        """Read up to the next function or the like. Returns whether the braces pair up by then."""
        cursor, depth = self.cursor, 0
        here = cursor.start()
        for token in Lexer(cursor.text, cursor.base, cursor.is_wesl).tokens_from(cursor.origin):
            if token.start < here and token.kind != tk.END:
                self.follow(token)
                continue
            if token.kind == tk.IDENTIFIER and self.onward and self.onward[-1].kind in _NAMING:
                break
            self.onward.append(token)
            depth += int(token.kind == tk.LEFT_BRACE) - int(token.kind == tk.RIGHT_BRACE)
            if depth < -len(self.braces) or len(self.onward) > _TOKENS_KEPT:
                return False
        return depth == -len(self.braces) and _OTHER not in self.braces

    def starts_line(self, index: int) -> bool:
        before, base = self.onward[index - 1] if index else self.previous, self.cursor.base
        gap = self.cursor.text[before.end - base : self.onward[index].start - base]
        return "\n" in gap or "\r" in gap

    def next_member(self) -> int:
        onward = self.onward
        for index in range(len(onward) - 1):
            token, following = onward[index], onward[index + 1]
            if token.kind in (tk.LEFT_BRACE, tk.RIGHT_BRACE):
                return token.start if token.kind == tk.RIGHT_BRACE else NOWHERE
            is_separated = index > 0 and onward[index - 1].kind in (tk.COMMA, tk.SEMICOLON)
            is_named = token.kind == tk.IDENTIFIER and following.kind in (tk.COLON, tk.IDENTIFIER)
            # With no separator before it, the member that failed is not the next one.
            is_next = self.starts_line(index) and (index > 0 or self.lacks_comma())
            if (is_separated or is_next) and (is_named or token.kind == tk.AT):
                return token.start
        return NOWHERE

    def lacks_comma(self) -> bool:
        return self.previous.kind in (tk.IDENTIFIER, tk.TEMPLATE_END)

    def next_statement(self) -> int:
        """Or the next case, or declaration."""
        onward, holder = self.onward, self.holder()
        if self.is_empty and onward[0].kind in _WITH_A_BODY:
            self.keyword = onward[0].kind
        depth = 0  # In braces that are no body, as in `= {1, 2}`.
        for index in range(len(onward) - 1):
            token = onward[index]
            kind = token.kind
            if kind == tk.LEFT_BRACE and not depth and self.takes_body(index):
                self.braces.append(self.body() if self.keyword != tk.END else _STATEMENTS)
                return token.end
            if kind == tk.LEFT_BRACE:
                depth += 1
            elif depth:
                depth -= int(kind == tk.RIGHT_BRACE)
                if not depth and self.keyword == tk.END and self.starts_line(index + 1):
                    return token.end
            elif kind == tk.RIGHT_BRACE:
                return token.start
            elif holder == _CASES:
                if index and kind in (tk.CASE, tk.DEFAULT):
                    return token.start
            elif kind == tk.SEMICOLON:
                self.semicolons += 1
                if not self.is_in_header() and (index > 0 or self.seems_to_start(1)):
                    return token.end
            elif kind in _LEADING and (index > 0 or not self.is_empty) and self.is_apart(index):
                return token.start
        return NOWHERE

    def is_apart(self, index: int) -> bool:
        return self.starts_line(index) and not self.is_in_header()

    def takes_body(self, index: int) -> bool:
        if self.keyword != tk.STRUCT and self.holds_a_value(index):
            return False
        if self.keyword != tk.END or self.holder() == _CASES:
            return True
        # As in `void main() {`.
        return not self.braces and index > 0 and self.onward[index - 1].kind == tk.RIGHT_PAREN

    def holds_a_value(self, index: int) -> bool:
        """Whether the braces that open here hold something, and no statement, as in `{1, 2}`."""
        for at in range(index + 1, len(self.onward)):
            kind = self.onward[at].kind
            if kind in (tk.SEMICOLON, tk.LEFT_BRACE, tk.RIGHT_BRACE):
                return kind == tk.RIGHT_BRACE and at > index + 1
        return False

    def is_in_header(self) -> bool:
        if self.keyword == tk.FOR:
            return self.semicolons <= _SEMICOLONS_IN_FOR
        return self.keyword in (tk.FN, tk.STRUCT, tk.SWITCH)

    def seems_to_start(self, index: int) -> bool:
        """A `;` that was not expected may have ended its statement, or be a stray within it."""
        kinds = [token.kind for token in self.onward[index : index + 2]]
        is_assignment = kinds == [tk.IDENTIFIER, tk.EQUAL]
        if kinds[0] in _LEADING or kinds[0] == tk.RIGHT_BRACE or is_assignment:
            return True
        return kinds[0] in (tk.IDENTIFIER, tk.AT, tk.STAR) and self.starts_line(index)


def _next_part(cursor: Cursor, braces: list[int]) -> int:
    """Where the next statement, member or declaration starts. `braces` becomes true of there."""
    part = _Part(cursor, braces)
    if not part.read():
        return NOWHERE
    return part.next_member() if part.holder() == _MEMBERS else part.next_statement()


def _next_declaration(cursor: Cursor) -> int:
    """Where a declaration starts, whatever braces are open.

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
        if kind in _NAMING and cursor.kind == tk.IDENTIFIER:
            return start if found == NOWHERE else found
        if kind == tk.RIGHT_BRACE:
            found = NOWHERE
        elif kind in (tk.CONST, tk.OVERRIDE, tk.VAR, tk.AT) and follows_an_end and found == NOWHERE:
            found = start
    return NOWHERE
