"""What the host says of a project: where its packages are, and its features and constants."""

from __future__ import annotations

import math
import operator
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Final

from tint_py.core.diagnostics.problems import UNUSED_FEATURE, WARNING, Problem, Span
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.core.diagnostics.suggestions import close_names
from tint_py.core.options import is_on
from tint_py.linker.conditions import Features
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.lexer import Lexer
from tint_py.reader.wgsl.size import check_size

Folder = str | os.PathLike[str]
# Gives a file's text, or raises an error at the place that asked for the file.
Reader = Callable[[str, Span], str]


# A literal or a constructor, with nothing that could end its declaration or hide what follows.
_TYPED: Final = r"-?\.?[0-9][\w.+-]*|[a-z]\w*(<[\w, <>]+>)?\([\w .,()<>+-]*\)"
# A host may give all its features to each shader, so only a very likely slip is worth a warning.
_NEARLY_THE_SAME: Final = 0.85


class Project:
    """It reads each file once, however many times it is linked."""

    def __init__(
        self,
        sources: Sources,
        main_sources: list[Source],
        main_path: str,
        read: Reader,
        root: Folder | None,
        packages: Mapping[str, Folder] | None,
        features: Mapping[str, bool] | None,
        constants: Mapping[str, object] | None,
    ) -> None:
        self.sources = sources
        self.main_sources = main_sources  # What is included, and then the main file.
        self.main_path = main_path
        self.root = None if root is None else _folder(root)
        self.packages = {name: _folder(path) for name, path in _by_name("packages", packages)}
        self.features = Features(
            {name: is_on(name, value) for name, value in _by_name("features", features)}
        )
        self.constants = {
            name: _literal(name, value) for name, value in _by_name("constants", constants)
        }
        self.texts: dict[str, str] = {}  # Of each file that has been read, by its path.
        self._read = read
        self._added: dict[str, Source] = {}

    def is_file(self, path: str) -> bool:
        """Only a regular file will do: to read a pipe could take for ever."""
        found = os.path.isfile(path)
        if not found:
            self.sources.missing.add(path)
        return found

    def shown(self, path: str) -> str:
        """An absolute path, as short as the main file's was given."""
        with suppress(ValueError):  # It is on another drive.
            return path if os.path.isabs(self.main_path) else os.path.relpath(path)
        return path

    def text(self, path: str, wanted_at: Span) -> str:
        if path not in self.texts:
            self.sources.missing.add(path)  # If it cannot be read, a change to it still matters.
            self.texts[path] = self._read(path, wanted_at)
            self.sources.missing.remove(path)
        return self.texts[path]

    def source(self, name: str, text: str) -> Source:
        """Give a text its place among the program's offsets."""
        if name not in self._added:
            self._added[name] = self.sources.add(name, text)
            check_size(self.sources)
        return self._added[name]

    def check_names(self, report: Report) -> None:
        """Warn of a name that is given in the wrong place, or that looks misspelt."""
        given, tested = self.features.given, self.features.tested
        untold = [name for name in tested if name not in given]
        for name in untold:
            if name in self.constants:
                at, message = tested[name], f"'{name}' is given as a constant, not as a feature"
                problem = Problem(WARNING, message + ", so it is false here", at.start, at.end)
                report.diagnose(problem.help("give it in 'features' too"))
        for name in given if untold else []:
            if name not in tested and not self.sources.mention(name):
                for meant in close_names(name, untold, _NEARLY_THE_SAME):
                    at, message = tested[meant], f"nothing tests the feature '{name}'"
                    problem = Problem(WARNING, message, at.start, at.end)
                    problem.code = UNUSED_FEATURE
                    report.diagnose(problem.help(f"did you mean '{meant}'?"))

    def constants_source(self) -> Source:
        lines = [f"const {name} = {literal};\n" for name, literal in self.constants.items()]
        source = self.source("<constants>", "@!wildcardable;\n" + "".join(lines))
        source.is_shader = False
        return source


def _folder(path: Folder) -> str:
    folder = os.fspath(path)
    if "\0" in folder:
        raise ValueError(f"{folder!r} is not a path")
    return folder


def _by_name(keyword: str, given: object) -> list[tuple[str, Any]]:
    if given is None:
        return []
    if not isinstance(given, Mapping):
        raise TypeError(f"{keyword} must be a mapping from names, not {type(given).__name__}")
    for name in given:
        if not isinstance(name, str):
            raise TypeError(f"a name in {keyword} must be a str, not {type(name).__name__}")
        lexer = Lexer(name, 0, True)
        lexer.advance()
        if lexer.kind != tk.IDENTIFIER or lexer.word != name or name in ("package", "super"):
            raise ValueError(f"{name!r} cannot name one of the {keyword}: it is not an identifier")
    return list(given.items())


def _literal(name: str, value: Any) -> str:
    """A number is abstract, so it takes the type that each use needs. Text has its own."""
    value = value.tolist() if hasattr(value, "tolist") else value  # One of NumPy's.
    if isinstance(value, str):
        if not re.fullmatch(_TYPED, value):
            examples = "'4u' or 'vec3f(0, 1, 0)'"
            raise ValueError(f"the constant {name} must be such as {examples}, not {value!r}")
        return value
    if isinstance(value, list | tuple) and 2 <= len(value) <= 4:
        return f"vec{len(value)}({', '.join([_literal(name, part) for part in value])})"
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, int | float):
        raise TypeError(
            f"the constant {name} must be a number, a bool, a vector or text, not {value!r}"
        )
    if isinstance(value, float) and math.isfinite(value):
        return repr(value)
    if isinstance(value, int) and abs(value) < 2**63:
        return str(operator.index(value))
    raise ValueError(f"the constant {name} is not a number that WGSL can hold")
