"""Refuses a source that is too large, before a tree is built that would fill the memory."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import NOWHERE, Span, error
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.core.limits import MAX_PARTS, MAX_SOURCE_LENGTH, SPARE_INSTRUCTIONS
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.lexer import Lexer

_BLOCK_COST: Final = 8  # In tokens: a block brings a statement, clauses and lists, in the IR too.
# A character costs at most half a block and allows one instruction, so these stay within MAX_PARTS.
_NOT_WORTH_COUNTING: Final = (MAX_PARTS - SPARE_INSTRUCTIONS) // (_BLOCK_COST // 2 + 1)


def check_size(sources: Sources) -> None:
    """Call it again when a file is added: only that one is then counted."""
    if sources.length - len(sources.files) > MAX_SOURCE_LENGTH:
        message = f"the source is too long: the limit is {MAX_SOURCE_LENGTH:,} characters"
        raise error(Span(NOWHERE, NOWHERE), message)
    if sources.length > _NOT_WORTH_COUNTING:
        for source in sources.files[sources.files_counted :]:
            _count_tokens(sources, source)
            sources.files_counted += 1


def _count_tokens(sources: Sources, source: Source) -> None:
    lexer = Lexer(source.code, source.base, False)
    count = sources.tokens
    lexer.advance()
    while lexer.kind != tk.END:
        if lexer.kind not in (tk.COMMA, tk.RIGHT_PAREN, tk.RIGHT_BRACKET, tk.RIGHT_BRACE):
            count += _BLOCK_COST if lexer.kind == tk.LEFT_BRACE else 1
            if count > MAX_PARTS:
                message = f"the source is too long: the limit is {MAX_PARTS:,} tokens"
                raise error(Span(NOWHERE, NOWHERE), message)
        lexer.depth = 0  # The parser may go on after nesting that is too deep.
        lexer.advance()
    sources.tokens = count
