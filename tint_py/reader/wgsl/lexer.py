"""Text to tokens, with what WGSL puts before its grammar: comments and template-list discovery."""

from __future__ import annotations

from typing import Final

from tint_py.core.limits import MAX_BRACKET_DEPTH
from tint_py.core.problems import ShaderError, Span, error
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.tokens import KINDS, SPELLINGS, Token

_WORDS: Final = {**dict.fromkeys(tk.RESERVED_WORDS, tk.RESERVED_WORD), **KINDS}
# An ASCII character's token, and what a token becomes when `=` or its own character follows it.
_PUNCTUATION: Final = bytes([KINDS.get(chr(code), tk.INVALID) for code in range(128)])
_WITH_EQUAL: Final = bytes([KINDS.get(text + "=", 0) if text else 0 for text in SPELLINGS])
_DOUBLED: Final = bytes([KINDS.get(text * 2, 0) for text in SPELLINGS])


def _is_digit(c: int) -> bool:
    return ord("0") <= c <= ord("9")


def _is_letter(c: int) -> bool:
    return ord("a") <= c | 32 <= ord("z") or c == ord("_")


def _is_line_break(c: int) -> bool:
    return 10 <= c <= 13 or c in (0x85, 0x2028, 0x2029)


def _is_blank(c: int) -> bool:
    return c in (32, 9, 0x200E, 0x200F) or _is_line_break(c)


class _Lexer:
    def __init__(self, text: str, base: int) -> None:
        # Two NULs end every scan, and let it look ahead, without a check of the length.
        self.text = text + "\0\0"
        self.base = base
        self.tokens: list[Token] = []
        # Template-list discovery: each `<` that may open a list, and the nesting depth it is at.
        self.candidates: list[Token] = []
        self.candidate_depths: list[int] = []
        self.depth = 0
        self.braces = 0

    def run(self) -> list[Token]:
        text = self.text
        at = 0
        while True:
            c = ord(text[at])
            if c in (32, 10):
                at += 1
            elif _is_letter(c):
                at = self.word(at)
            elif _is_digit(c) or (c == ord(".") and _is_digit(ord(text[at + 1]))):
                at = self.number(at)
            elif c == ord("/") and ord(text[at + 1]) == ord("/"):
                at = self.line_comment(at)
            elif c == ord("/") and ord(text[at + 1]) == ord("*"):
                at = self.block_comment(at)
            elif 32 < c < 128:
                at = self.punctuation(at, c)
            elif c == 0:
                break
            elif _is_blank(c):
                at += 1
            elif text[at].isidentifier():
                at = self.word(at)
            else:
                at = self.add(tk.INVALID, text[at], at, at + 1)
        if at < len(text) - 2:
            raise self.error(at, at + 1, "a shader must not contain a null character")
        # The end of the file is reported where its text ends.
        end = self.tokens[-1].end if self.tokens else self.base
        self.tokens.append(Token(tk.END, "", end, end))
        return self.tokens

    def error(self, start: int, end: int, message: str) -> ShaderError:
        return error(Span(self.base + start, self.base + end), message)

    def add(self, kind: int, text: str, start: int, end: int) -> int:
        self.tokens.append(Token(kind, text, self.base + start, self.base + end))
        return end

    def line_comment(self, at: int) -> int:
        text = self.text
        c = ord(text[at])
        while c and not _is_line_break(c):
            at += 1
            c = ord(text[at])
        return at

    def block_comment(self, start: int) -> int:
        text = self.text
        at, depth = start + 2, 1
        while depth:
            c = ord(text[at])
            if c == ord("*") and ord(text[at + 1]) == ord("/"):
                at, depth = at + 2, depth - 1
            elif c == ord("/") and ord(text[at + 1]) == ord("*"):
                at, depth = at + 2, depth + 1
            elif c:
                at += 1
            elif at < len(text) - 2:
                return at
            else:
                problem = self.error(start, start + 2, "this block comment is never closed")
                raise problem.help("block comments nest: each '/*' needs its own '*/'")
        return at

    def word(self, start: int) -> int:
        text = self.text
        at = start + 1
        c = ord(text[at])
        while _is_letter(c) or _is_digit(c) or (c > 127 and ("_" + text[at]).isidentifier()):
            at += 1
            c = ord(text[at])
        word = text[start:at]
        kind = _WORDS.get(word, tk.IDENTIFIER)
        if ord(text[start]) == ord("_") and ord(text[start + 1]) == ord("_"):
            kind = tk.RESERVED_WORD
        return self.add(kind, word, start, at)

    def digits(self, at: int, is_hex: bool) -> int:
        c = ord(self.text[at])
        while _is_digit(c) or (is_hex and ord("a") <= c | 32 <= ord("f")):
            at += 1
            c = ord(self.text[at])
        return at

    def number(self, start: int) -> int:
        text = self.text
        leading_zero = ord(text[start]) == ord("0")
        is_hex = leading_zero and ord(text[start + 1]) | 32 == ord("x")
        first = start + 2 if is_hex else start
        at = self.digits(first, is_hex)
        has_point = ord(text[at]) == ord(".")
        if has_point:
            at = self.digits(at + 1, is_hex)
        if at - first == int(has_point):
            raise self.error(start, at, "expected hexadecimal digits after '0x'")
        has_exponent = False
        if ord(text[at]) | 32 == (ord("p") if is_hex else ord("e")):
            exponent = at + 2 if ord(text[at + 1]) in (ord("+"), ord("-")) else at + 1
            has_exponent = _is_digit(ord(text[exponent]))
            if has_exponent:
                at = self.digits(exponent, False)
        is_float = has_point or has_exponent
        if leading_zero and not is_hex and not is_float and at > start + 1:
            raise self.error(start, at, "an integer cannot have a leading zero")
        suffix = ord(text[at])
        if suffix in (ord("f"), ord("h")) and (has_exponent or not is_hex):
            at, is_float = at + 1, True
        elif suffix in (ord("i"), ord("u")) and not is_float:
            at += 1
        return self.add(tk.FLOAT_LITERAL if is_float else tk.INT_LITERAL, text[start:at], start, at)

    def punctuation(self, start: int, c: int) -> int:
        text = self.text
        kind = _PUNCTUATION[c]
        at = start + 1
        if kind == tk.INVALID:
            return self.add(kind, text[start], start, at)
        if kind == tk.GREATER and self.candidates and self.candidate_depths[-1] == self.depth:
            self.candidate_depths.pop()
            self.candidates.pop().kind = tk.TEMPLATE_START
            return self.add(tk.TEMPLATE_END, ">", start, at)
        following = ord(text[at])
        if following == c and _DOUBLED[kind] and (kind != tk.MINUS or self.ends_statement(at + 1)):
            kind, at = _DOUBLED[kind], at + 1
            following = ord(text[at])
        if following == ord("=") and _WITH_EQUAL[kind]:
            kind, at = _WITH_EQUAL[kind], at + 1
        elif following == ord(">") and kind == tk.MINUS:
            kind, at = tk.ARROW, at + 1
        self.add(kind, SPELLINGS[kind], start, at)
        self.track_nesting(kind)
        return at

    def ends_statement(self, at: int) -> bool:
        """`--` is one token only where a decrement could end: `a--b` subtracts `-b`."""
        text = self.text
        while True:
            c = ord(text[at])
            if c == ord("/") and ord(text[at + 1]) == ord("*"):
                at = self.block_comment(at)
            elif c == ord("/") and ord(text[at + 1]) == ord("/"):
                at = self.line_comment(at)
            elif _is_blank(c):
                at += 1
            else:
                return c in (ord(";"), ord(")"), ord("}"))

    def track_nesting(self, kind: int) -> None:
        if kind in (tk.LEFT_PAREN, tk.LEFT_BRACKET):
            self.depth += 1
            self.check_depth()
        elif kind in (tk.RIGHT_PAREN, tk.RIGHT_BRACKET):
            self.drop_candidates(self.depth)
            self.depth = max(self.depth - 1, 0)
        elif kind in (tk.AND_AND, tk.OR_OR):
            self.drop_candidates(self.depth)
        elif kind == tk.LESS:
            if len(self.tokens) > 1 and self.tokens[-2].kind in (tk.IDENTIFIER, tk.VAR):
                self.candidates.append(self.tokens[-1])
                self.candidate_depths.append(self.depth)
                self.check_depth()
        elif kind == tk.RIGHT_BRACE:
            self.braces = max(self.braces - 1, 0)
        elif kind in (tk.SEMICOLON, tk.COLON, tk.EQUAL, tk.LEFT_BRACE) or (
            tk.PLUS_EQUAL <= kind <= tk.SHIFT_RIGHT_EQUAL
        ):
            self.drop_candidates(0)
            self.depth = 0
            if kind == tk.LEFT_BRACE:
                self.braces += 1
                self.check_depth()

    def drop_candidates(self, depth: int) -> None:
        while self.candidates and self.candidate_depths[-1] >= depth:
            self.candidates.pop()
            self.candidate_depths.pop()

    def check_depth(self) -> None:
        """Every recursion of the grammar passes a bracket, so this bounds both parsers' stacks."""
        if self.braces + self.depth + len(self.candidates) > MAX_BRACKET_DEPTH:
            raise error(self.tokens[-1], f"brackets are nested more than {MAX_BRACKET_DEPTH} deep")


def tokenize(text: str, base: int = 0) -> list[Token]:
    """The tokens of a text whose first character is at offset `base`, ending with END."""
    return _Lexer(text, base).run()
