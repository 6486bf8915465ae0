"""Printed WGSL before it becomes text.

The tree is walked once, into a list of pieces. Whatever needs the whole program works on those:
finding what is reached, choosing aliases and names, and the source map.
"""

from __future__ import annotations

from tint_py.core.typesystem.types import Type
from tint_py.reader.wgsl import ast


class Traced:
    """A token that the source map leads back to `origin`."""

    __slots__ = ("origin", "text")

    def __init__(self, text: str, origin: int) -> None:
        self.text = text
        self.origin = origin


class Identifier(Traced):
    """A name that never changes and that nothing can hide, such as a swizzle or an attribute."""

    __slots__ = ()


class Mention(Identifier):
    """A name that is declared or looked up. It has no declaration if it is predeclared."""

    __slots__ = ("declaration",)

    def __init__(self, text: str, origin: int, declaration: ast.Declaration | None) -> None:
        self.text = text
        self.origin = origin
        self.declaration = declaration


class SpelledType:
    """The pieces of a type, kept together so that an alias can take their place."""

    __slots__ = ("pieces", "type")

    def __init__(self, type: Type, pieces: list[Piece]) -> None:
        self.type = type
        self.pieces = pieces


# A plain string is punctuation or a keyword, with the blank space that a reader wants around it.
Fragment = str | Traced
Piece = Fragment | SpelledType


def flattened(pieces: list[Piece]) -> list[Fragment]:
    fragments: list[Fragment] = []
    for piece in pieces:
        if isinstance(piece, SpelledType):
            fragments += flattened(piece.pieces)
        else:
            fragments.append(piece)
    return fragments


def text_of(fragment: Fragment) -> str:
    return fragment if isinstance(fragment, str) else fragment.text


def without_blanks(fragments: list[Fragment]) -> list[Fragment]:
    """Leave a space only between tokens that would otherwise be read as one."""
    kept: list[Fragment] = []
    last = " "
    for fragment in fragments:
        if isinstance(fragment, str):
            fragment = text = fragment.strip()
        else:
            text = fragment.text
        if text:
            seam = last + text[0]
            if seam in ("--", "/*") or ("_" + seam).isidentifier():
                kept.append(" ")
            kept.append(fragment)
            last = text[-1]
    return kept
