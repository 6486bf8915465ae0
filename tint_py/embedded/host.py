"""What the readers of every language share: names, their values, and the strings that were found.

A reader walks its tree once, to note each name and each expression that may be a string. Values are
worked out afterwards, from literals alone. Nothing is run.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from tint_py.core.limits import MAX_SOURCE_LENGTH, MAX_STRING_PARTS
from tint_py.embedded.text import Text, TooMuchText, joined, known, unknown

N = TypeVar("N", bound=Hashable)  # A node of the language's tree.
Value = Text | bool | int | float | list[Any] | dict[str, Any] | None  # None is not known.

IGNORED = "tint-py: ignore"
_LOOK_BACK = 300  # Characters before a string that may hold its comment.
_WGSL = r"(?:lang(?:uage)? ?= ?)?wgsl"
_FIELD = re.compile(r"\{\{|\}\}|\{([^{}:!]*)([^{}]*)\}")
_LARGEST_NUMBER = 2.0**53
_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
}


class Exposure(Enum):
    """What the code around an expression gets hold of, and so may change."""

    NOTHING = auto()  # As in `${sizes}`.
    ITEMS = auto()  # As in `[...sizes]`.
    WHOLE = auto()  # As in `fill(sizes)`.


class FixedList(list[Any]):
    """One in which nothing can change, at any depth."""


class HostString(NamedTuple):
    text: Text
    start: int
    end: int
    is_marked: bool  # By a comment or a tag.
    is_sent: bool  # To WebGPU, as a whole module.
    is_ignored: bool
    uses: list[int]  # Where the name that it is given is used.
    escapes: bool  # Whether anything can get at it, to make it part of another.
    is_wesl: bool = False  # By what it is sent to.


class HostName(Generic[N]):
    def __init__(self, start: int, end: int) -> None:
        self.start, self.end = start, end
        self.value: N | None = None  # The first that it is given.
        self.is_changed = False
        self.is_exported = False
        self.uses: list[int] = []


class HostScope(Generic[N]):
    def __init__(self, outer: HostScope[N] | None = None, is_function: bool = True) -> None:
        self.outer = outer
        self.function: HostScope[N] = self if is_function or not outer else outer.function
        self.names: dict[str, HostName[N]] = {}

    def find(self, name: str) -> HostName[N] | None:
        scope: HostScope[N] | None = self
        while scope is not None and name not in scope.names:
            scope = scope.outer
        return scope.names[name] if scope else None


class HostReader(Generic[N]):
    def __init__(self, source: str) -> None:
        self.source = source
        self.candidates: list[N] = []  # The expressions that may be strings.
        self.marked: set[N] = set()
        self.sent: list[N] = []
        self.sent_as_wesl: set[N] = set()
        self.unreadable: list[tuple[int, str]] = []  # Where its syntax is wrong, and how.
        self._mentions: list[tuple[HostScope[N], str, int, bool]] = []
        self._handed_on: list[tuple[HostScope[N], str, N, Exposure]] = []
        self._owners: dict[N, HostName[N]] = {}
        self._values: dict[N, Value] = {}
        self._parts = self._length = 0

    def span(self, node: N) -> tuple[int, int]:
        raise NotImplementedError

    def evaluate(self, node: N) -> Value:
        raise NotImplementedError

    def spelled(self, value: Value) -> str | None:
        """How the language prints what is not a string."""
        raise NotImplementedError

    def modules_in(self, node: N) -> list[N]:
        """The expressions of WGSL in one of `sent`."""
        return [node]

    def written(self, node: N) -> str:
        start, end = self.span(node)
        return self.source[start:end]

    def declare(self, scope: HostScope[N], name: str, at: N, value: N | None) -> HostName[N]:
        if name in scope.names:
            scope.names[name].is_changed = True
        found = scope.names.setdefault(name, HostName(*self.span(at)))
        if value is not None and found.value is None:
            found.value, self._owners[value] = value, found
        return found

    def mention(self, scope: HostScope[N], name: str, at: int, changes: bool = False) -> None:
        self._mentions.append((scope, name, at, changes))

    def hand_on(self, scope: HostScope[N], name: str, node: N, use: Exposure) -> None:
        """`node` is the name, or a part of its value such as `name.sizes`."""
        if use is not Exposure.NOTHING:
            self._handed_on.append((scope, name, node, use))

    def _can_be_changed(self, value: Value, use: Exposure) -> bool:
        if use is Exposure.WHOLE or not isinstance(value, list | dict):
            return is_mutable(value)
        items = value if isinstance(value, list) else map(self.value, value.values())
        return any(map(is_mutable, items))

    def _forget_what_escapes(self) -> None:
        """A list or an object that other code can reach is no constant."""
        escaped = [
            name
            for scope, spelling, node, use in self._handed_on
            if (name := scope.find(spelling)) and self._can_be_changed(self.value(node), use)
        ]
        for name in escaped:
            name.is_changed = True
        self._values.clear()
        self._parts = self._length = 0

    def value(self, node: N | None) -> Value:
        if node is None:
            return None
        if node not in self._values:
            self._values[node] = None  # In case it depends on itself.
            self._values[node] = value = self.evaluate(node)
            if isinstance(value, Text):
                self._parts += len(value.stretches)
                self._length += len(value)
                if self._parts > MAX_STRING_PARTS or self._length > 4 * MAX_SOURCE_LENGTH:
                    raise TooMuchText
        return self._values[node]

    def lookup(self, scope: HostScope[N], name: str) -> Value:
        found = scope.find(name)
        value = self.value(found.value) if found else None
        if found is None or not found.is_changed:
            return value
        why = f"'{name}' is given more than one value"
        return (
            joined([value, unknown(found.start, found.end, why)])
            if isinstance(value, Text)
            else None
        )

    def text(self, node: N) -> Text:
        """An expression's value, as it is put into a string."""
        return self.as_text(self.value(node), *self.span(node))

    def as_text(self, value: Value, start: int, end: int) -> Text:
        if isinstance(value, Text):
            return value
        spelled = None if value is None else self.spelled(value)
        return unknown(start, end) if spelled is None else known(spelled, start, end)

    def sum(self, terms: list[N]) -> Value:
        """`a + b + c`. Numbers are added until a string comes."""
        total = self.value(terms[0])
        for index, term in enumerate(terms[1:], 1):
            if isinstance(total, Text) or isinstance(self.value(term), Text):
                so_far = self.as_text(total, self.span(terms[0])[0], self.span(terms[index - 1])[1])
                return joined([so_far, *map(self.text, terms[index:])])
            total = arithmetic("+", total, self.value(term))
        return total

    def replaced(self, text: Text, arguments: list[N], count: int, call: N) -> Text:
        old = self.value(arguments[0]) if len(arguments) == 2 else None
        if not isinstance(old, Text) or old.unknown or not old.string:
            return self.altered(text, call)
        new = self.text(arguments[1])
        return text.rewritten(
            re.escape(old.string), lambda found, *_: self.replacement(new, text, found), count
        )

    def replacement(self, new: Text, text: Text, found: re.Match[str]) -> Text:
        """What takes the place of a match in `text`."""
        return new

    def altered(self, text: Text, by: N) -> Text:
        """What is left to say of a string that goes through a function which we do not follow."""
        start, end = self.span(by)
        last = text.stretches[-1].end if text.stretches else start
        return joined([text, unknown(last if start < last < end else start, end)])

    def formatted(self, text: Text, field: Callable[[str, str, int, int], Text]) -> Text:
        """Python's `format` or Rust's. `field` is given a name or an index, and what follows it."""
        numbers = iter(range(len(text)))

        def replace(found: re.Match[str], start: int, end: int) -> Text:
            if found[1] is None:
                return known(found[0][0], start, end)
            return field(found[1].strip() or str(next(numbers)), found[2], start, end)

        return text.rewritten(_FIELD, replace)

    def separated(self, items: Value, separator: Text, at: N) -> Text | None:
        if not isinstance(items, list):
            return None
        texts = [self.as_text(item, *self.span(at)) for item in items]
        return joined([part for text in texts for part in (separator, text)][1:])

    def strings(self) -> Iterator[HostString]:
        for scope, spelling, at, changes in self._mentions:
            if name := scope.find(spelling):
                name.uses.append(at)
                name.is_changed |= changes
        self._forget_what_escapes()
        for node in self.candidates:
            value = self.value(node)
            if isinstance(value, Text) and value.stretches:
                yield self._found(node, value, False)
        for node in (each for sent in self.sent for each in self.modules_in(sent)):
            yield self._found(node, self.text(node), True)

    def _found(self, node: N, text: Text, is_sent: bool) -> HostString:
        start, end = self.span(node)
        name = self._owners.get(node)
        comments = self._comments_before(start)
        is_marked = node in self.marked or any(
            re.fullmatch(_WGSL, words, re.I) and (is_next_to_it or name is not None)
            for words, is_next_to_it in comments
        )
        is_ignored = any(words == IGNORED for words, _ in comments)
        uses = name.uses if name else []
        escapes = name is None or name.is_exported or bool(uses)
        is_wesl = node in self.sent_as_wesl
        return HostString(text, start, end, is_marked, is_sent, is_ignored, uses, escapes, is_wesl)

    def _comments_before(self, start: int) -> list[tuple[str, bool]]:
        """A block comment just before a string, and a comment that is all of the line above."""
        before = self.source[max(start - _LOOK_BACK, 0) : start]
        found = []
        if before.rstrip().endswith("*/"):
            found.append((before.rstrip()[:-2].rpartition("/*")[2].strip("* \t"), True))
        above = before.rpartition("\n")[0].rpartition("\n")[2].strip()
        if above.startswith(("#", "//")):
            found.append((above.lstrip("#/ \t"), False))
        return found


def is_mutable(value: Value) -> bool:
    return type(value) in (list, dict)


def arithmetic(symbol: str, left: Value, right: Value) -> Value:
    """Small numbers only, on which the languages agree."""
    if symbol not in _OPERATIONS or not {type(left), type(right)} <= {int, float}:
        return None
    try:
        result: int | float = _OPERATIONS[symbol](left, right)
    except ArithmeticError:
        return None
    return result if abs(result) < _LARGEST_NUMBER else None


def plain_number(value: float) -> str | None:
    """As JavaScript and Rust print a float, where they agree: 2.0 is `2`."""
    spelled = repr(value).removesuffix(".0")
    return None if re.search("[a-z]", spelled) or spelled == "-0" else spelled
