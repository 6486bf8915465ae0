"""Gives the shortest names to the most used declarations.

Module-scope declarations all need different names, as do the members of a structure. A local needs
one that differs from those of the locals in scope with it, and of the module-scope declarations
that its function mentions. It is free to hide any other:

    const a = 1; const b = 2;
    fn c() { let b = a; }
    fn d() { { let a = b; } { let a = b; } }
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count, product
from string import ascii_letters, digits

from tint_py.reader.wgsl import ast, tokens
from tint_py.writer.wgsl.pieces import Fragment, Mention

_NOT_NAMES = {*tokens.KINDS, *tokens.RESERVED_WORDS}


class _Scope:
    """Hands out names, each as its rank in the list of names."""

    def __init__(self) -> None:
        # For each rank that is taken, a later one to try. All of those between are taken too.
        self._next: dict[int, int] = {}
        self.above_own = 0  # Past every rank that `take_first` has given.

    def forbid(self, rank: int) -> None:
        self._next.setdefault(rank, rank + 1)

    def take_first(self, rank: int) -> int:
        """The first free rank from this one on."""
        passed = []
        while rank in self._next:
            passed.append(rank)
            rank = self._next[rank]
        self._next.update(dict.fromkeys([*passed, rank], rank + 1))
        self.above_own = max(self.above_own, rank + 1)
        return rank


# What gets one name: a module-scope declaration, a member, or a slot of a function's locals.
_Symbol = ast.Declaration | tuple[_Scope, int]


def shorten_names(
    sections: list[tuple[list[Fragment], Mapping[ast.Declaration, int]]],
    structs: list[ast.StructDecl],
    kept_names: set[str],
) -> None:
    """Rename, in place, the locals in each section's slots, the members of these structures, and
    every module-scope declaration whose name is not kept."""
    scope_of_member: dict[ast.Declaration, _Scope] = {}
    for struct in structs:
        scope_of_member |= dict.fromkeys(struct.members, _Scope())
    renamed: list[tuple[Mention, _Symbol]] = []
    mentioned_in: defaultdict[ast.Declaration, set[_Scope]] = defaultdict(set)
    unavailable = _NOT_NAMES | kept_names
    for fragments, slots in sections:
        locals = _Scope()
        for mention in fragments:
            if not isinstance(mention, Mention):
                continue
            declaration = mention.declaration
            if declaration is None:
                unavailable.add(mention.text)
            elif declaration in slots:
                renamed.append((mention, (locals, slots[declaration])))
            elif declaration in scope_of_member:
                renamed.append((mention, declaration))
            elif declaration.is_global and mention.text not in kept_names:
                renamed.append((mention, declaration))
                mentioned_in[declaration].add(locals)

    # The most used choose first. A module-scope name comes after every name that the locals of its
    # users have taken so far, and is then closed to their other locals.
    module = _Scope()
    ranks: dict[_Symbol, int] = {}
    for symbol, _ in Counter(symbol for _, symbol in renamed).most_common():
        if isinstance(symbol, tuple):
            ranks[symbol] = symbol[0].take_first(0)
        elif symbol in scope_of_member:
            ranks[symbol] = scope_of_member[symbol].take_first(0)
        else:
            users = mentioned_in[symbol]
            ranks[symbol] = module.take_first(max(user.above_own for user in users))
            for user in users:
                user.forbid(ranks[symbol])

    available = (name for name in _all_names() if name not in unavailable)
    names = [next(available) for _ in range(max(ranks.values(), default=-1) + 1)]
    for mention, symbol in renamed:
        mention.text = names[ranks[symbol]]


def _all_names() -> Iterator[str]:
    for more in count():
        yield from map("".join, product(ascii_letters, *[ascii_letters + digits + "_"] * more))
