"""Reads a `wesl.toml`."""

from __future__ import annotations

import ntpath
import os
import re
from typing import Any, Final

from tint_py.core.diagnostics.problems import WARNING, ShaderError, Span, error, one_of
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.limits import MAX_MANIFEST_LENGTH
from tint_py.linker.project import Project

MANIFEST_NAME: Final = "wesl.toml"
_EDITIONS: Final = ["unstable_2025", "2026_pre"]  # They mean the same to us.
_PACKAGE_MANAGERS: Final = ["npm", "cargo"]
_KEYS: Final = ["edition", "package-manager", "root", "include", "exclude", "dependencies"]
_DEPENDENCY_KEYS: Final = ["package", "path"]
# `tomllib` takes time and memory that grow as the square of the parts in a dotted key.
_LONG_KEY: Final = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""


class Manifest:
    """Its `include` and `exclude` tell other tools what to watch. Imports do not depend on them."""

    def __init__(self, project: Project, path: str, wanted_at: Span, report: Report) -> None:
        self.path = path
        self._report = report
        self._project = project
        self._text = project.text(path, wanted_at)
        table = self._parsed()
        self._check_keys(table, _KEYS)
        for key, choices in (("edition", _EDITIONS), ("package-manager", _PACKAGE_MANAGERS)):
            if key in table and table[key] not in choices:
                raise self._error(key, f"'{key}' must be the string {one_of(choices)}")
        for key in ("include", "exclude"):
            patterns = table.get(key, [])
            if not isinstance(patterns, list) or not all(isinstance(p, str) for p in patterns):
                raise self._error(key, f"'{key}' must be an array of strings")
        self.root = self._folder("root", table.get("root", "shaders"))
        # The folder of each, or None for one that a package manager installs.
        self.dependencies: dict[str, str | None] = {}
        dependencies = table.get("dependencies", "auto")
        if isinstance(dependencies, dict):
            for name, entry in dependencies.items():
                self.dependencies[name] = self._dependency(name, entry)
        elif dependencies != "auto":
            raise self._error("dependencies", "'dependencies' must be a table, or \"auto\"")

    def _parsed(self) -> dict[str, Any]:
        import tomllib  # Slow to import, and many projects have no manifest.

        if len(self._text) > MAX_MANIFEST_LENGTH:
            raise self._error_at(0, 0, f"it is longer than {MAX_MANIFEST_LENGTH:,} characters")
        if long_key := re.search(_LONG_KEY, self._text):
            raise self._error_at(long_key.start(), long_key.end(), "this key has too many parts")
        try:
            return tomllib.loads(self._text)
        except RecursionError:
            raise self._error_at(0, 0, "this TOML is nested too deeply") from None
        except ValueError as failure:
            # Before Python 3.14 the position is only in the message.
            reason, _, place = str(failure).rpartition(" (at ")
            index = len(self._text) if reason else 0
            if found := re.fullmatch(r"line (\d+), column (\d+)\)", place):
                lines_before = self._text.split("\n")[: int(found[1]) - 1]
                index = sum(len(line) + 1 for line in lines_before) + int(found[2]) - 1
            raise self._error_at(index, index, f"invalid TOML: {reason or place}") from None

    def _dependency(self, name: str, entry: object) -> str | None:
        if not isinstance(entry, dict):
            problem = self._error(name, f"the dependency '{name}' must be a table with a 'path'")
            raise problem.help(f'for example: {name} = {{ path = "../{name}" }}')
        self._check_keys(entry, _DEPENDENCY_KEYS)
        return self._folder(name, entry["path"]) if "path" in entry else None

    def _check_keys(self, table: dict[str, Any], known: list[str]) -> None:
        for key in table:
            if key not in known and self._report.shows(WARNING):
                problem = self._error(key, f"unknown key '{key}'").problems[0]
                problem.severity = WARNING
                problem.help(did_you_mean(key, known) or f"expected {one_of(known)}")
                self._report.diagnose(problem)

    def _folder(self, key: str, path: object) -> str:
        if not isinstance(path, str) or "\0" in path:
            raise self._error(key, f"the path of '{key}' must be a string that names a folder")
        if path.startswith(("/", "\\")) or ntpath.splitdrive(path)[0]:
            raise self._error(key, f"the path of '{key}' must be relative to {MANIFEST_NAME}")
        return tidy(os.path.join(os.path.dirname(self.path), path))

    def _error(self, key: str, message: str) -> ShaderError:
        """`tomllib` keeps no positions, so point at the first line that could set the key."""
        found = re.search(
            rf"(?m)(?:^|[{{,])[ \t\[]*+(?:dependencies\.)?[\"']?({re.escape(key)})\b", self._text
        )
        start, end = found.span(1) if found else (0, 0)
        return self._error_at(start, end, message)

    def _error_at(self, start: int, end: int, message: str) -> ShaderError:
        source = self._project.source(self.path, self._text)
        source.is_shader = False
        return error(Span(source.base + start, source.base + end), message)


def nearest_manifest(folder: str) -> str | None:
    """The path of the `wesl.toml` in this folder, or else in the nearest one above it."""
    current = os.path.abspath(folder)
    while not os.path.isfile(path := os.path.join(current, MANIFEST_NAME)):
        if current == os.path.dirname(current):
            return None
        current = os.path.dirname(current)
    return path if os.path.isabs(folder) else os.path.relpath(path)


def tidy(path: str) -> str:
    """Shorten a path for messages, unless a `..` in it follows a symbolic link."""
    short = os.path.normpath(path)
    return short if os.path.realpath(short) == os.path.realpath(path) else os.path.realpath(path)
