"""Text to tokens, with what WGSL puts before its grammar: comments and template-list discovery.

The lexer raises nothing. What it cannot read is an INVALID token, which is reported only if the
parser gets that far.
"""

from __future__ import annotations

from collections.abc import Iterator
from sys import intern

from tint_py.core.annotations import Final
from tint_py.core.limits import MAX_BRACKET_DEPTH
from tint_py.core.native import i64, mypyc_attr, read_i64_le
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.tokens import KINDS, SPELLINGS, Token

_WORDS: Final = {
    **dict.fromkeys(tk.RESERVED_WORDS, tk.RESERVED_WORD),
    **{SPELLINGS[kind]: kind for kind in range(tk.UNDERSCORE, tk.WHILE + 1)},
}
# WESL's paths may hold WGSL's other reserved words, and so may the code that its conditions remove.
_WESL_KEYWORDS: Final = {
    "as": tk.AS,
    "import": tk.IMPORT,
    "public": tk.PUBLIC,
    "self": tk.RESERVED_WORD,
}
_ATTRIBUTES: Final = ["coherent", "volatile"]  # wgpu's, though WGSL reserves the words.
_AFTER_AT: Final = {"!": tk.AT_BANG, "if": tk.AT_IF, "elif": tk.AT_ELIF, "else": tk.AT_ELSE}
_AFTER_PRIVATE: Final = ["alias", "const", "fn", "import", "override", "struct", "var"]
# An ASCII character's token, and what a token becomes when `=` or its own character follows it.
_PUNCTUATION: Final = bytes([KINDS.get(chr(code), tk.INVALID) for code in range(128)])
_WITH_EQUAL: Final = bytes([KINDS.get(text + "=", 0) if text else 0 for text in SPELLINGS])
_DOUBLED: Final = bytes([KINDS.get(text * 2, 0) for text in SPELLINGS])

_KEY_LENGTH: Final = 8  # So many characters are read as one number, a key that needs no string.
_PADDING: Final = bytes(_KEY_LENGTH)
_RECENT_WORDS: Final = 251  # A prime, so that every character of a key affects its slot.
# Each lexer starts with these as its recent words, since most shaders have them.
_COMMON_WORDS: Final = """
    select dot clamp abs sqrt min max mat4x4 mat4x4f vec4u vec3u vec2u vec2 vec3 vec4 vec2f vec3f
    vec4f bool f16 location vertex fragment position texture_2d workgroup uniform read read_write
    storage array compute workgroup_size builtin global_invocation_id group binding i32 u32 f32
    true false override enable else struct const for return fn if var let
"""

_NOT_ASCII: Final = 63  # The `?` that `encode` puts in such a character's place.
_OTHER_LINE_BREAKS: Final = "\x85\u2028\u2029"
_OTHER_BLANKS: Final = _OTHER_LINE_BREAKS + "\u200e\u200f"


@mypyc_attr(acyclic=True)
class _Spelling:
    """A word that has been read. Most come again, and then share its string and its kind.

    `head` is the key of its first characters, and `tail` that of the rest.
    """

    def __init__(self, head: i64, tail: i64, text: str) -> None:
        self.head = head
        self.tail = tail
        self.text = text
        self.kind: i64 = _kind_of(text)


_COMMON: Final[list[_Spelling | None]] = [None] * _RECENT_WORDS


def _kind_of(word: str) -> i64:
    if len(word) > 1 and ord(word[0]) == ord(word[1]) == ord("_"):
        return tk.RESERVED_WORD
    return _WORDS.get(word, tk.IDENTIFIER)


def _key(codes: bytes, start: i64, end: i64) -> i64:
    key = read_i64_le(codes, start)
    if end - start < _KEY_LENGTH:
        key &= (i64(1) << 8 * (end - start)) - 1
    return key


def _is_digit(c: i64) -> bool:
    return ord("0") <= c <= ord("9")


def _is_letter(c: i64) -> bool:
    return ord("a") <= c | 32 <= ord("z") or c == ord("_")


class Lexer:
    """Stands on one token at a time, so that only those that the tree keeps cost an object."""

    def __init__(self, text: str, base: int, is_wesl: bool) -> None:
        self.text = text
        self.is_wesl = is_wesl
        # A byte for each character. NULs end every scan and fill a key, with no check of length.
        self.codes: Final = text.encode("ascii", "replace") + _PADDING
        self.base: i64 = base
        self.kind: i64 = tk.END
        self.word = ""  # The token's text, if it is an identifier.
        self.recent: Final = _COMMON.copy()
        self.first: i64 = 0  # Its extent in the text.
        self.after: i64 = 0
        self.end: i64 = base  # The program offset at which the token before it ends.
        self.depth: i64 = 0
        # Which `<` and `>` bracket template lists is known up to `discovered`.
        self.template_brackets: set[int] = set()
        self.discovered: i64 = 0
        self.plain_end: i64 = -1  # The `>` of the last list that held no bracket or operator.

    def advance(self) -> None:
        previous = self.kind
        self.end = self.base + self.after
        self._scan()
        if self.kind == tk.LESS and previous in (tk.IDENTIFIER, tk.VAR):
            if self._starts_template():
                self.kind = tk.TEMPLATE_START
        elif self.kind == tk.RESERVED_WORD and previous == tk.AT and self.word in _ATTRIBUTES:
            self.kind = tk.IDENTIFIER
        # Every recursion of the grammar passes a bracket, so this bounds both parsers' stacks.
        if tk.TEMPLATE_START <= self.kind <= tk.RIGHT_BRACE:
            self.depth += 1 - 2 * (self.kind & 1)
            if self.depth > MAX_BRACKET_DEPTH:
                self._give_up()

    def move_to(self, offset: int) -> None:
        """Stand on the first token from this offset, outside all brackets."""
        self.kind, self.after, self.depth = tk.END, offset - self.base, 0
        self.discovered, self.plain_end = 0, -1  # What was found further on is not true of here.
        self.template_brackets.clear()
        self.advance()

    def tokens_from(self, offset: int) -> Iterator[Token]:
        """The last one is END."""
        self.move_to(offset)
        while self.kind != tk.END:
            yield self.token()
            self.advance()
        yield self.token()

    def token(self) -> Token:
        if self.kind == tk.END:  # It is reported where the file's text ends.
            return Token(tk.END, "", self.end, self.end)
        text = self.word if self.kind == tk.IDENTIFIER else self.text[self.first : self.after]
        return Token(self.kind, text, self.base + self.first, self.base + self.after)

    def following(self) -> i64:
        """The first character of the next token."""
        return self.codes[self._skip_blanks(self.after)]

    def past_parentheses(self, offset: i64) -> i64:
        """Where the first token from this offset starts that is not a `)`."""
        at = self._skip_blanks(offset - self.base)
        while self.codes[at] == ord(")"):
            at = self._skip_blanks(at + 1)
        return self.base + at

    def _give_up(self) -> None:
        """Make the rest of the text one token: what is wrong here leaves no sense in it."""
        self.kind, self.after = tk.INVALID, len(self.text)

    def _scan(self) -> None:
        at = self.after
        c: i64 = self.codes[at]
        if c == ord(" "):  # Most tokens follow one space or none, and need no search.
            at += 1
            c = self.codes[at]
        if c <= ord(" ") or c in (ord("/"), _NOT_ASCII):
            at = self._skip_blanks(at)
            c = self.codes[at]
        self.first = at
        if c in (ord(","), ord("("), ord(")"), ord(";")):  # A third of all tokens.
            self.kind, self.after = _PUNCTUATION[c], at + 1
        elif _is_letter(c) or (c == _NOT_ASCII and self.text[at].isidentifier()):
            self.after = self._word(at)
        elif _is_digit(c) or (c == ord(".") and _is_digit(self.codes[at + 1])):
            self.after = self._number(at)
        elif c and (c != ord("/") or self.codes[at + 1] != ord("*")):
            self.after = self._punctuation(at, c)
        elif at < len(self.text):  # A null character, or a comment that is never closed.
            self._give_up()
        else:
            self.kind = tk.END
        if self.is_wesl:
            self._reread_as_wesl()

    def _reread_as_wesl(self) -> None:
        if self.kind == tk.RESERVED_WORD and not self.word.startswith("__"):
            self.kind = _WESL_KEYWORDS.get(self.word, tk.IDENTIFIER)
        elif self.kind == tk.COLON and self.codes[self.after] == ord(":"):
            self.kind, self.after = tk.SEPARATOR, self.after + 1
        elif self.kind == tk.AT:
            word, end = self._next_word()
            if word in _AFTER_AT:
                self.kind, self.after = _AFTER_AT[word], end
        elif self.kind == tk.IDENTIFIER and self.word == "private":
            starts_declaration = self._next_word()[0] in _AFTER_PRIVATE
            self.kind = tk.PRIVATE if starts_declaration else tk.IDENTIFIER

    def _next_word(self) -> tuple[str, i64]:
        """The word after this token, or else the character, and where that ends."""
        start = self._skip_blanks(self.after)
        end = self._word_end(start) if _is_letter(self.codes[start]) else start + 1
        return self.text[start:end], end

    def _skip_blanks(self, at: i64) -> i64:
        codes = self.codes
        while True:
            c: i64 = codes[at]
            if c == 32 or 9 <= c <= 13 or (c == _NOT_ASCII and self.text[at] in _OTHER_BLANKS):
                at += 1
            elif c == ord("/") and codes[at + 1] == ord("/"):
                at = self._line_comment(at)
            elif c == ord("/") and codes[at + 1] == ord("*"):
                end = self._block_comment(at)
                if end == at:
                    return at
                at = end
            else:
                return at

    def _line_comment(self, at: i64) -> i64:
        codes = self.codes
        while True:
            c: i64 = codes[at]
            if c <= 13:
                if c == 0 or c >= 10:
                    return at
            elif c == _NOT_ASCII and self.text[at] in _OTHER_LINE_BREAKS:
                return at
            at += 1

    def _block_comment(self, start: i64) -> i64:
        """Where it ends or has a null character, or `start` if it is never closed."""
        codes = self.codes
        at, depth = start + 2, 1
        while depth:
            c: i64 = codes[at]
            if c == ord("*") and codes[at + 1] == ord("/"):
                at, depth = at + 2, depth - 1
            elif c == ord("/") and codes[at + 1] == ord("*"):
                at, depth = at + 2, depth + 1
            elif c:
                at += 1
            else:
                return at if at < len(self.text) else start
        return at

    def _word_end(self, at: i64) -> i64:
        codes = self.codes
        c: i64 = codes[at]
        while (
            _is_letter(c)
            or _is_digit(c)
            or (c == _NOT_ASCII and ("_" + self.text[at]).isidentifier())
        ):
            at += 1
            c = codes[at]
        return at

    # Each of these sets `kind`, and returns where its token ends.

    def _word(self, start: i64) -> i64:
        codes, at = self.codes, start
        c: i64 = codes[at]
        while _is_letter(c) or _is_digit(c):
            at += 1
            c = codes[at]
        if c == _NOT_ASCII or at - start > 2 * _KEY_LENGTH:
            at = self._word_end(at)
            self.word = self.text[start:at]
            self.kind = _kind_of(self.word)
            return at
        head = _key(codes, start, at)
        tail = _key(codes, start + _KEY_LENGTH, at) if at - start > _KEY_LENGTH else i64(0)
        slot = (head ^ tail) % _RECENT_WORDS
        spelling = self.recent[slot]
        if spelling is None or spelling.tail != tail or spelling.head != head:
            self.recent[slot] = spelling = _Spelling(head, tail, self.text[start:at])
        self.word, self.kind = spelling.text, spelling.kind
        return at

    def _digits(self, at: i64, is_hex: bool) -> i64:
        codes = self.codes
        c: i64 = codes[at]
        while _is_digit(c) or (is_hex and ord("a") <= c | 32 <= ord("f")):
            at += 1
            c = codes[at]
        return at

    def _number(self, start: i64) -> i64:
        codes = self.codes
        leading_zero = codes[start] == ord("0")
        is_hex = leading_zero and codes[start + 1] | 32 == ord("x")
        first = start + 2 if is_hex else start
        at = self._digits(first, is_hex)
        has_point = codes[at] == ord(".")
        if has_point:
            at = self._digits(at + 1, is_hex)
        if at - first == int(has_point):
            self.kind = tk.INVALID
            return at
        has_exponent = False
        if codes[at] | 32 == (ord("p") if is_hex else ord("e")):
            exponent = at + 2 if codes[at + 1] in (ord("+"), ord("-")) else at + 1
            has_exponent = _is_digit(codes[exponent])
            if has_exponent:
                at = self._digits(exponent, False)
        is_float = has_point or has_exponent
        if leading_zero and not is_hex and not is_float and at > start + 1:
            self.kind = tk.INVALID
            return at
        is_long = codes[at] == ord("l")  # As in wgpu's `1li`, `1lu` and `1lf`.
        end = at + 2 if is_long else at + 1
        suffix = codes[end - 1]
        is_float_suffix = suffix == ord("f") or (suffix == ord("h") and not is_long)
        if is_float_suffix and (has_exponent or not is_hex):
            at, is_float = end, True
        elif suffix in (ord("i"), ord("u")) and not is_float:
            at = end
        self.kind = tk.FLOAT_LITERAL if is_float else tk.INT_LITERAL
        return at

    def _punctuation(self, start: i64, c: i64) -> i64:
        codes = self.codes
        kind: i64 = _PUNCTUATION[c]
        at = start + 1
        if kind == tk.GREATER and self._ends_template(start):
            kind = tk.TEMPLATE_END
        elif kind >= tk.BANG:  # The others start no longer token.
            if codes[at] == c and _DOUBLED[kind] and (kind != tk.MINUS or self._decrements(at + 1)):
                kind, at = _DOUBLED[kind], at + 1
            if codes[at] == ord("=") and _WITH_EQUAL[kind]:
                kind, at = _WITH_EQUAL[kind], at + 1
            elif codes[at] == ord(">") and kind == tk.MINUS:
                kind, at = tk.ARROW, at + 1
        self.kind = kind
        return at

    def _decrements(self, at: i64) -> bool:
        """`--` is one token only where a decrement could end: `a--b` subtracts `-b`."""
        return self.codes[self._skip_blanks(at)] in (ord(";"), ord(")"), ord("}"))

    def _starts_template(self) -> bool:
        if self.first >= self.discovered:
            codes, at = self.codes, self.after
            c: i64 = codes[at]
            while _is_letter(c) or _is_digit(c) or c in (ord(","), ord(" "), ord(".")):
                at += 1
                c = codes[at]
            if c == ord(">"):  # As in `vec4<f32>`, which needs no search.
                self.plain_end = at
                return True
            if c in (ord(";"), ord(")"), ord("{")):  # Nor does `i < count;`.
                return False
            self._discover_templates()
        return self.first in self.template_brackets

    def _ends_template(self, at: i64) -> bool:
        return at == self.plain_end or (at < self.discovered and at in self.template_brackets)

    def _discover_templates(self) -> None:
        """Look ahead from a `<` until it, and each one after it, is closed or ruled out."""
        first = self.first
        candidates = [(first, 0)]  # Each `<` that may open a list, and the depth that it is at.
        depth = 0
        while candidates:
            previous = self.kind
            self._scan()
            kind = self.kind
            if self.codes[self.first] == ord(">") and candidates[-1][1] == depth:
                self.template_brackets.add(candidates.pop()[0])
                self.template_brackets.add(self.first)
                self.after = self.first + 1
            elif kind == tk.LESS and previous in (tk.IDENTIFIER, tk.VAR):
                candidates.append((self.first, depth))
            elif kind in (tk.LEFT_PAREN, tk.LEFT_BRACKET):
                depth += 1
            elif kind in (tk.RIGHT_PAREN, tk.RIGHT_BRACKET, tk.AND_AND, tk.OR_OR):
                while candidates and candidates[-1][1] >= depth:
                    candidates.pop()
                if kind in (tk.RIGHT_PAREN, tk.RIGHT_BRACKET):
                    depth -= 1
            elif kind in (tk.END, tk.SEMICOLON, tk.COLON, tk.EQUAL, tk.LEFT_BRACE) or (
                tk.PLUS_EQUAL <= kind <= tk.SHIFT_RIGHT_EQUAL
            ):
                break
        self.discovered = self.after
        self.kind, self.first, self.after = tk.LESS, first, first + 1


def _learn_common_words() -> None:
    lexer = Lexer(_COMMON_WORDS, 0, False)
    list(lexer.tokens_from(0))
    _COMMON[:] = lexer.recent
    for spelling in filter(None, _COMMON):
        spelling.text = intern(spelling.text)  # Then it is found in tables by identity.


_learn_common_words()
