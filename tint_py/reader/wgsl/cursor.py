"""What the generated parser asks of the lexer."""

from __future__ import annotations

from bisect import bisect_left

from tint_py.core.problems import ShaderError
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.lexer import Lexer, tokenize
from tint_py.reader.wgsl.syntax_errors import unexpected_token
from tint_py.reader.wgsl.tokens import SPELLINGS, Token


class Cursor(Lexer):
    def __init__(self, text: str, base: int) -> None:
        Lexer.__init__(self, text, base)
        self._tokens: list[Token] = []

    def move_to(self, offset: int) -> None:
        """Stand on the first token from this offset, outside all brackets."""
        self.kind, self.after, self.depth = tk.END, offset - self.base, 0
        self.advance()

    def start(self) -> int:
        return self.base + self.first

    def take(self) -> Token:
        token = self.token()
        self.advance()
        return token

    def take_text(self) -> str:
        if self.kind == tk.IDENTIFIER:
            text = self.word
        else:
            text = SPELLINGS[self.kind] or self.text[self.first : self.after]
        self.advance()
        return text

    def expect(self, kind: int) -> None:
        if self.kind != kind:
            raise self.unexpected(f"'{SPELLINGS[kind]}'")
        self.advance()

    def unexpected(self, expected: str) -> ShaderError:
        return unexpected_token(self.tokens(), self.index(), expected)

    def tokens(self) -> list[Token]:
        """All of them, for explaining an error and recovering from it."""
        self._tokens = self._tokens or tokenize(self.text, self.base)
        return self._tokens

    def index(self) -> int:
        return bisect_left(self.tokens(), self.token().start, key=lambda token: token.start)
