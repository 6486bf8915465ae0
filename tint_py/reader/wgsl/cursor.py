"""The generated parser's position in the tokens."""

from __future__ import annotations

from tint_py.core.problems import ShaderError
from tint_py.reader.wgsl.syntax_errors import unexpected_token
from tint_py.reader.wgsl.tokens import SPELLINGS, Token


class Cursor:
    def __init__(self, tokens: list[Token], index: int) -> None:
        self.tokens = tokens
        self.index = index
        self.token = tokens[index]
        self.kind = self.token.kind
        self.end = self.token.start  # Of the last token taken.

    def take(self) -> Token:
        token = self.token
        self.end = token.end
        self.index += 1
        self.token = self.tokens[self.index]
        self.kind = self.token.kind
        return token

    def expect(self, kind: int, description: str = "") -> Token:
        if self.kind != kind:
            raise self.unexpected(description or f"'{SPELLINGS[kind]}'")
        return self.take()

    def next_kind(self) -> int:
        return self.tokens[self.index + 1].kind

    def unexpected(self, expected: str) -> ShaderError:
        return unexpected_token(self.tokens, self.index, expected)
