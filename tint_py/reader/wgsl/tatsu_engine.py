"""Runs `wgsl.ebnf` on TatSu's own engine: the reference for the generated parser."""

from __future__ import annotations

import functools
import inspect
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from importlib import resources
from typing import Any

import tatsu
from tatsu.exceptions import FailedParse, FailedSemantics

from tint_py.core.diagnostics.problems import Span, error
from tint_py.reader.wgsl import builders
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.cursor import Cursor
from tint_py.reader.wgsl.syntax_errors import unexpected_token
from tint_py.reader.wgsl.tokens import Token

TOKEN_RULES = {
    "identifier": tk.IDENTIFIER,
    "int_literal": tk.INT_LITERAL,
    "float_literal": tk.FLOAT_LITERAL,
    "separator": tk.SEPARATOR,
    "at_if": tk.AT_IF,
    "at_elif": tk.AT_ELIF,
    "at_else": tk.AT_ELSE,
}
WGSL_RULE = "translation_unit"
WESL_RULE = "module"


@functools.cache
def grammar() -> Any:
    text = resources.files(__package__).joinpath("wgsl.ebnf").read_text(encoding="utf-8")
    return tatsu.compile(text)


def parse(cursor: Cursor) -> object:
    tokens = list(cursor.tokens_from(cursor.base))
    semantics = _Semantics(tokens, cursor)
    try:
        return grammar().parse(
            _without_comments(len(cursor.text), tokens, cursor.base),
            start=WESL_RULE if cursor.is_wesl else WGSL_RULE,
            semantics=semantics,
            parseinfo=True,
        )
    except FailedParse as failure:
        index = max(semantics.index_at(failure.pos), semantics.furthest)
        raise unexpected_token(tokens, index, "valid WGSL") from None
    except RecursionError:
        raise error(tokens[semantics.furthest], "too deeply nested for TatSu's engine") from None


def _spelling(token: Token) -> str:
    """It is shorter than the token if that is invalid, or is written as in `@ if`."""
    return "?" if token.kind == tk.INVALID else tk.SPELLINGS[token.kind] or token.text


def _without_comments(length: int, tokens: list[Token], base: int) -> str:
    """Text of the same length, with only spaces between tokens and template brackets marked."""
    characters = [" "] * length
    for token in tokens:
        start, spelling = token.start - base, _spelling(token)
        characters[start : start + len(spelling)] = spelling
    return "".join(characters)


def _flatten(elements: Any) -> Iterator[Any]:
    if isinstance(elements, list | tuple):
        for element in elements:
            yield from _flatten(element)
    elif elements is not None and not isinstance(elements, str):
        yield elements


def _list_names(node: Any) -> Iterator[str]:
    """The elements that a piece of grammar collects with `name+:`."""
    if type(node).__name__ == "NamedList":
        yield node.name
    for child in children(node):
        yield from _list_names(child)


def children(node: Any) -> list[Any]:
    """The parts of a node of TatSu's grammar model, whose classes move between versions."""
    kind = type(node).__name__
    if kind == "Choice":
        return list(node.options)
    if kind == "Sequence":
        return list(node.sequence)
    inner = getattr(node, "exp", None)
    return [] if inner is None else [inner]


class _Semantics:
    """TatSu calls the attribute named after a rule with that rule's elements."""

    def __init__(self, tokens: list[Token], cursor: Cursor) -> None:
        base = cursor.base
        self.cursor = cursor
        self.tokens = tokens
        self.starts = [token.start - base for token in tokens[:-1]]
        self.ends = [token.start - base + len(_spelling(token)) for token in tokens[:-1]]
        self.furthest = 0
        self.text_starts: dict[Any, int] = {}  # Of each node, with any parentheses around it.
        for rule in grammar().rules:
            setattr(self, rule.name, self._action(rule))

    def index_at(self, position: int) -> int:
        return bisect_left(self.starts, position)

    def _action(self, rule: Any) -> Callable[..., Any]:
        lists = set(_list_names(rule))

        def action(elements: Any, *_: Any, parseinfo: Any = None) -> Any:
            if rule.name not in TOKEN_RULES and not rule.params:
                return functools.reduce(lambda left, extend: extend(left), _flatten(elements))
            extent = parseinfo or elements.parseinfo  # Where it comes depends on TatSu's version.
            first = self.index_at(extent.pos)
            last = bisect_right(self.ends, extent.endpos) - 1
            if rule.params:
                start, end = self.tokens[first].start, self.tokens[last].end
                return self._build(rule.params[0], _arguments(elements, lists, end), start)
            if first != last or self.tokens[first].kind != TOKEN_RULES[rule.name]:
                raise FailedSemantics(f"not {rule.name}")
            self.furthest = max(self.furthest, first + 1)
            return self.tokens[first]

        return action

    def _build(self, name: str, known: dict[str, Any], start: int) -> Any:
        """The node, or a function that makes it once the expression to its left is known."""
        builder = getattr(builders, name)

        def build(left: Any = None) -> Any:
            given = known | {"left": left, "start": self.text_starts[left] if left else start}
            given["cursor"] = self.cursor
            node = builder(**{key: given.get(key) for key in _parameters(builder)})
            if isinstance(node, Span):
                self.text_starts[node] = given["start"]
            return node

        return build if "left" in _parameters(builder) else build()


def _arguments(elements: Any, lists: set[str], end: int) -> dict[str, Any]:
    # TatSu adds `_` to a name that a dictionary uses for a method.
    known = {key.rstrip("_"): value for key, value in elements.items()}
    known |= {key: list(known.get(key) or ()) for key in lists}
    if known.get("text"):
        known["text"] = known["text"].text
    if known.get("operator"):
        known["operator"] = tk.KINDS[known["operator"]]
    return known | {"end": end}


@functools.cache
def _parameters(builder: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(builder).parameters)
