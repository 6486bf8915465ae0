"""What the generated parser asks of the lexer."""

from __future__ import annotations

from collections import deque

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import ShaderError
from tint_py.core.diagnostics.report import Report
from tint_py.core.language.dialects import Leniency
from tint_py.core.native import i64
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.lexer import Lexer
from tint_py.reader.wgsl.syntax_errors import unexpected_token
from tint_py.reader.wgsl.tokens import SPELLINGS, Token

_TOKENS_BEHIND: Final = 50_000  # How far back an error looks, as for the bracket that is open.
_TOKENS_AHEAD: Final = 2


class Cursor(Lexer):
    def __init__(self, text: str, base: int, is_wesl: bool, report: Report | None) -> None:
        Lexer.__init__(self, text, base, is_wesl)
        self.origin = base
        self.report = report

    def begin_at(self, offset: i64) -> None:
        self.origin = offset
        self.move_to(offset)

    def start(self) -> i64:
        return self.base + self.first

    def take(self) -> Token:
        token = self.token()
        self.advance()
        return token

    def take_text(self) -> str:
        text = self.word if self.kind == tk.IDENTIFIER else SPELLINGS[self.kind]
        self.advance()
        return text

    def take_kind(self) -> i64:
        kind = self.kind
        self.advance()
        return kind

    def expect(self, kind: i64) -> None:
        if self.kind != kind:
            raise self.unexpected(f"'{SPELLINGS[kind]}'")
        self.advance()

    def tolerate(self, leniency: Leniency, failure: ShaderError) -> None:
        """Raise an error, unless the dialect makes it a warning."""
        if self.report is None:
            raise failure
        self.report.tolerate(leniency, failure)

    def unexpected(self, expected: str) -> ShaderError:
        tokens, index = self.surroundings()
        return unexpected_token(tokens, index, expected)

    def surroundings(self) -> tuple[list[Token], int]:
        """The tokens around this one, read again to explain an error, and its index among them."""
        here = self.token().start
        behind: deque[Token] = deque(maxlen=_TOKENS_BEHIND)
        onward: list[Token] = []
        for token in Lexer(self.text, self.base, self.is_wesl).tokens_from(self.origin):
            (behind if token.start < here and token.kind != tk.END else onward).append(token)
            if len(onward) > _TOKENS_AHEAD:
                break
        return [*behind, *onward], len(behind)
