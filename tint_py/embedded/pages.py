"""Reads HTML: its scripts of JavaScript, and those that are only text, as shaders often are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from tint_py.embedded.host import IGNORED, HostString
from tint_py.embedded.javascript import JavaScriptReader, grammar_for
from tint_py.embedded.trees import Scope

_JAVASCRIPT = r"|module|(text|application)/(x-)?(java|ecma)script|text/(babel|jsx)"


class _Scripts(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.found: list[tuple[dict[str, str | None], int, int]] = []
        self._line_starts = [0, *[found.end() for found in re.finditer("\n", source)]]
        self._open: tuple[dict[str, str | None], int] | None = None
        self.feed(source)
        self.close()
        self._end_script(len(source))

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "script":
            self._open = dict(attrs), self._offset() + len(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        self._end_script(self._offset())

    def _end_script(self, end: int) -> None:
        if self._open and self._open[1] < end:
            self.found.append((*self._open, end))
        self._open = None


class PageReader(JavaScriptReader):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self._texts: list[HostString] = []
        shared = Scope()  # Only a module has a scope of its own.
        try:
            scripts = _Scripts(source).found
        except AssertionError as error:  # How `html.parser` refuses such as `<![x`.
            scripts, self.unreadable = [], [(0, str(error))]
        for attributes, start, end in scripts:
            type = (attributes.get("type") or "").strip().lower()
            if re.fullmatch(_JAVASCRIPT, type):
                self.read(
                    grammar_for(".js"), Scope(shared) if type == "module" else shared, start, end
                )
            else:
                text = self.elements[f"#{attributes.get('id')}"] = self.verbatim(start, end)
                is_ignored = f"// {IGNORED}" in text.string
                self._texts.append(
                    HostString(text, start, end, "wgsl" in type, False, is_ignored, [], True)
                )

    def strings(self) -> Iterator[HostString]:
        yield from self._texts
        yield from super().strings()
