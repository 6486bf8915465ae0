"""The value of a string, and where in its file each character was written."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from tint_py.core.limits import MAX_SOURCE_LENGTH, MAX_STRING_PARTS


class TooMuchText(Exception):
    """Strings that are made of one another can double at each step."""


class Excerpt(NamedTuple):
    """Characters that stand in the file as they are, or what an escape or an expression gives."""

    text: str
    start: int
    end: int
    unknown: str = ""  # If so, why. `text` is then a stand-in.

    @property
    def is_verbatim(self) -> bool:
        return len(self.text) == self.end - self.start and not self.unknown


class Text:
    def __init__(self, stretches: Iterable[Excerpt] = ()) -> None:
        self.stretches: list[Excerpt] = []
        self._starts = [0]  # Of each stretch in the text, then its length.
        for stretch in stretches:
            if stretch.text:
                self.stretches.append(stretch)
                self._starts.append(self._starts[-1] + len(stretch.text))
            if self._starts[-1] > MAX_SOURCE_LENGTH or len(self._starts) > MAX_STRING_PARTS:
                raise TooMuchText

    def __len__(self) -> int:
        return self._starts[-1]

    @cached_property
    def string(self) -> str:
        return "".join(stretch.text for stretch in self.stretches)

    @cached_property
    def unknown(self) -> Excerpt | None:
        return next((stretch for stretch in self.stretches if stretch.unknown), None)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where some characters were written, or the first of them if the rest are far away."""
        found = list(self.between(start, end))
        if not found:
            after = next(self.between(start, start + 1), None)
            at = after.start if after else self.stretches[-1].end
            return at, at
        last = found[0]
        for stretch in found[1:]:
            last = stretch if stretch.start >= last.end else last
        is_near = last.end - found[0].start <= _NEAR * (end - start)
        return found[0].start, last.end if is_near else found[0].end

    def between(self, start: int, end: int) -> Iterator[Excerpt]:
        index = bisect_right(self._starts, start) - 1
        while start < end and index < len(self.stretches) and self._starts[index] < end:
            stretch, base = self.stretches[index], self._starts[index]
            skipped = max(start - base, 0)
            text = stretch.text[skipped : end - base]
            if stretch.is_verbatim:
                yield Excerpt(text, stretch.start + skipped, stretch.start + skipped + len(text))
            else:
                yield stretch._replace(text=text)
            index += 1

    def rewritten(
        self,
        pattern: str | re.Pattern[str],
        replace: Callable[[re.Match[str], int, int], Text],
        count: int = -1,
    ) -> Text:
        """As `re.sub`. `replace` is also told where the match was written."""

        def stretches() -> Iterator[Excerpt]:
            done = 0
            for index, found in enumerate(re.finditer(pattern, self.string)):
                if index == count:
                    break
                yield from self.between(done, found.start())
                yield from replace(found, *self.span(*found.span())).stretches
                done = found.end()
            yield from self.between(done, len(self))

        return Text(stretches())


_NEAR = 10  # An escape is at most this many times as long as what it gives.


def known(text: str, start: int, end: int) -> Text:
    return Text([Excerpt(text, start, end)])


def unknown(start: int, end: int, why: str = "this is known only when the program runs") -> Text:
    return Text([Excerpt("x", start, end, why)])


def joined(texts: Iterable[Text]) -> Text:
    return Text(stretch for text in texts for stretch in text.stretches)


def character(code: int) -> str:
    """WGSL's source is Unicode, which has no place for half of a surrogate pair."""
    is_valid = code < 0xD800 or 0xE000 <= code <= 0x10FFFF
    return chr(code) if is_valid else "\N{REPLACEMENT CHARACTER}"


def in_ascii(source: str) -> str:
    """Text of the same length and syntax, in which a parser's offsets count characters."""
    return re.sub(r"[^\0-\x7f]", lambda found: " " if found[0].isspace() else "_", source)
