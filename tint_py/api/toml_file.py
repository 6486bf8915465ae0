"""A TOML file that can point at its keys."""

from __future__ import annotations

import re
from typing import Any

from tint_py.api.files import FileError, read_text
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.diagnostics.sources import Sources
from tint_py.linker.manifest import parsed_toml

KeyPath = tuple[str | int, ...]  # The keys and indices that lead to a table.


class TomlFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self._text = read_text(path)
        try:
            self.top = parsed_toml(self._text, Span)
        except ShaderError as failure:
            raise self._placed(failure) from None

    def error(self, table: KeyPath, key: str, message: str, help: str = "") -> FileError:
        return self._placed(error(self._find(table, key), message).help(help))

    def _placed(self, failure: ShaderError) -> FileError:
        (diagnostic,) = Sources([(self.path, self._text)]).diagnose(failure.problems)
        return FileError(self.path, diagnostic.message, diagnostic)

    def _find(self, table: KeyPath, key: str) -> Span:
        """`tomllib` keeps no positions. So add its own to each that may be the key, and reread."""
        not_a_header = r"(?<!\[\[)" if table else ""  # That must still lead to the table.
        spelled = re.compile(rf"""{not_a_header}(?<![\w-]){re.escape(key)}(?=["']?[ \t]*[=.\]])""")
        try:
            marked: Any = parsed_toml(spelled.sub(lambda m: f"at-{m.start()}", self._text), Span)
            for step in table:
                marked = marked[step]
            start = min(int(name[3:]) for name in marked if re.fullmatch(r"at-\d+", name))
        except (ShaderError, LookupError, ValueError):  # It is written with escapes.
            return Span(0, 0)
        return Span(start, start + len(key))
