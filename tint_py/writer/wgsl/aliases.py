"""Gives an alias to each type that is spelled often enough to pay for one.

Before: fn f(a: vec4f, b: vec4f, c: vec4f) -> vec4f { ... }
After:  fn f(a: T, b: T, c: T) -> T { ... }  alias T = vec4f;
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from tint_py.core.typesystem import types
from tint_py.reader.wgsl import ast, tokens
from tint_py.writer.wgsl.context import Section
from tint_py.writer.wgsl.pieces import Mention, Piece, SpelledType, flattened, text_of

_DECLARATION_LENGTH = len("alias T=;")

# Each token's text or, where a new name will replace that, its declaration.
_Spelling = tuple[str | ast.Declaration, ...]


def introduce_aliases(sections: list[Section]) -> list[list[Piece]]:
    """Change the sections to use aliases, and return the declarations of those."""
    by_spelling: defaultdict[_Spelling, list[SpelledType]] = defaultdict(list)
    spelled = [type for section in sections for type in _types_in(section.pieces)]
    inferred = {type for section in sections for type in section.inferred_arrays}
    left_alone = set(_told_apart_by_firefox(inferred, {use.type for use in spelled}))
    for use in spelled:
        if use.type not in left_alone:
            by_spelling[_spelling(use)].append(use)
    declarations: list[list[Piece]] = []
    gone: set[SpelledType] = set()  # Those inside a type that an alias has replaced.
    for spelling in sorted(by_spelling, key=len, reverse=True):  # So outer types come first.
        uses = [type for type in by_spelling[spelling] if type not in gone]
        # Most new names, the alias's included, have one letter.
        length = sum(len(part) if isinstance(part, str) else 1 for part in spelling)
        pays = len(uses) * (length - 1) > length + _DECLARATION_LENGTH
        if pays and all(map(_can_move_to_module_scope, spelling)):
            for copy in uses[1:]:
                gone.update(_types_in(copy.pieces))
            declarations.append(_replace(uses))
    return declarations


def _told_apart_by_firefox(
    inferred_arrays: set[types.Type], spelled: set[types.Type]
) -> Iterator[types.Type]:
    """The types that an alias would break in naga, which is Firefox's compiler.

    It takes `array<T, 2>` and `array<u32, 2>` for different types when `T` is an alias of `u32`,
    and likewise pointers to a matrix or an array. So such a part can have an alias only if all its
    occurrences get the same one. An inferred type gets none, and an array has many spellings.
    """
    for type in inferred_arrays:
        while isinstance(type, types.Array):
            type = type.element
            yield type
    for type in spelled:
        if isinstance(type, types.Pointer) and isinstance(type.store, types.Array | types.Matrix):
            yield type.store
        elif isinstance(type, types.Array) and isinstance(type.element, types.Array):
            yield type.element


def _types_in(pieces: list[Piece]) -> list[SpelledType]:
    found = []
    for piece in pieces:
        if isinstance(piece, SpelledType):
            found += [piece, *_types_in(piece.pieces)]
    return found


def _spelling(type: SpelledType) -> _Spelling:
    return tuple(
        (isinstance(fragment, Mention) and fragment.declaration) or text_of(fragment).strip()
        for fragment in flattened(type.pieces)
    )


def _can_move_to_module_scope(part: str | ast.Declaration) -> bool:
    """Arrays that are sized by override-expressions differ, though they are spelled alike."""
    if not isinstance(part, ast.VariableDecl):
        return True
    is_member = part.keyword is None
    return is_member or (part.is_global and part.phase == ast.CONST)


def _replace(uses: list[SpelledType]) -> list[Piece]:
    alias = ast.Declaration(0, 0, tokens.Token(tokens.IDENTIFIER, "", 0, 0))
    alias.is_global = True
    definition = uses[0].pieces
    for use in uses:
        head = use.pieces[0]
        assert isinstance(head, Mention)
        use.pieces = [Mention("", head.origin, alias)]
    return ["alias", *uses[0].pieces, "=", *definition, ";"]
