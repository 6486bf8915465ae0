"""Reads a `wesl.toml`."""

from __future__ import annotations

import glob
import ntpath
import os
import re
from collections.abc import Callable
from typing import Any, Final

from tint_py.core.diagnostics.problems import (
    NOTE,
    WARNING,
    Problem,
    ShaderError,
    Span,
    error,
    one_of,
)
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.globs import alternatives, matches
from tint_py.core.limits import MAX_MANIFEST_LENGTH

MANIFEST_NAME: Final = "wesl.toml"
DEFAULT_ROOT: Final = "shaders"
_EDITIONS: Final = ["unstable_2025", "unstable_2025_1", "2026_pre"]  # They mean the same to us.
_PACKAGE_MANAGERS: Final = ["npm", "cargo"]
_KEYS: Final = ["edition", "package-manager", "root", "include", "exclude", "dependencies"]
_PACKAGE_NAME: Final = r"(@\w[\w.-]*/)?\w[\w.-]*"
_DEPENDENCY_KEYS: Final = ["package", "path"]
# `tomllib` takes time and memory that grow as the square of the parts in a dotted key.
_LONG_KEY: Final = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""


class Dependency:
    """It has a `folder`, or else a package manager has installed it as `package`."""

    def __init__(self, folder: str | None, package: str) -> None:
        self.folder = folder
        self.package = package


class Manifest:
    """`locate` turns indices into the text into a span, for errors."""

    def __init__(
        self, path: str, text: str, locate: Callable[[int, int], Span], report: Report
    ) -> None:
        self.path = path
        self._text = text
        self._locate = locate
        self._report = report
        table = parsed_toml(text, locate)
        self._check_keys(table, _KEYS)
        for key, choices in (("edition", _EDITIONS), ("package-manager", _PACKAGE_MANAGERS)):
            if key in table and table[key] not in choices:
                raise self._error(key, f"'{key}' must be the string {one_of(choices)}")
        self.is_for_cargo = table.get("package-manager") == "cargo"
        self.include = self._globs("include", table["include"]) if "include" in table else None
        self._exclude = self._globs("exclude", table.get("exclude", []))
        self.root = self._folder("root", table.get("root", DEFAULT_ROOT))
        self.dependencies: dict[str, Dependency] = {}
        dependencies = table.get("dependencies", "auto")
        self.is_auto = dependencies == "auto"
        if isinstance(dependencies, dict):
            for name, entry in dependencies.items():
                self.dependencies[name] = self._dependency(name, entry)
        elif isinstance(dependencies, list):  # As wesl-js has them: npm's names, or "auto".
            self.is_auto = "auto" in dependencies
            for entry in dependencies:
                named = re.match(_PACKAGE_NAME, entry) if isinstance(entry, str) else None
                if named is None:
                    raise self._error("dependencies", "a dependency must be a package's name")
                if entry != "auto":
                    self.dependencies[wesl_name(named[0])] = Dependency(None, named[0])
        elif not self.is_auto:
            raise self._error("dependencies", "'dependencies' must be a table, a list or \"auto\"")

    def holds(self, file: str) -> bool:
        return os.path.abspath(file).startswith(os.path.join(os.path.abspath(self.root), ""))

    def leaves_out(self, file: str) -> bool:
        """Whether a file under the root is not one of the package's, by `include` and `exclude`."""
        if not self.holds(file):
            return False
        is_included = self.include is None or _matches_any(file, self.include)
        return not is_included or _matches_any(file, self._exclude)

    def idle_patterns(self, files: list[str]) -> list[Problem]:
        """Report those of `include` that match none of the files under the root."""
        include, found = self.include or {}, []
        is_costly = any(self.holds(file) and not _matches_any(file, include) for file in files)
        for pattern, globs in include.items():
            if not any(_matches_any(file, {pattern: globs}) for file in files):
                problem = self._error("include", f"'{pattern}' matches no shader").problems[0]
                problem.severity = WARNING if is_costly else NOTE
                found.append(problem.help(f"patterns start from the folder of {MANIFEST_NAME}"))
        return found

    def _globs(self, key: str, patterns: object) -> dict[str, list[str]]:
        """A bracket starts a choice of characters, as in wesl-js, or is just part of a name."""
        if not isinstance(patterns, list) or not all(isinstance(p, str) for p in patterns):
            raise self._error(key, f"'{key}' must be an array of strings")
        here = glob.escape(os.path.abspath(os.path.dirname(self.path)))
        globs: dict[str, list[str]] = {}
        for pattern in patterns:
            self._check_relative(key, pattern)
            for each in dict.fromkeys([pattern.replace("[", "[[]"), *alternatives(pattern)]):
                whole, last = os.path.join(here, each), os.path.basename(os.path.normpath(each))
                is_file = last != "**" and (os.path.splitext(last)[1] or "*" in last or "?" in last)
                globs.setdefault(pattern, []).append(whole if is_file else f"{whole}/**/*")
        return globs

    def _dependency(self, name: str, entry: object) -> Dependency:
        if not isinstance(entry, dict):
            problem = self._error(
                name, f"the dependency '{name}' must be a table, with a 'package' or a 'path'"
            )
            raise problem.help(f'for example: {name} = {{ path = "../{name}" }}')
        self._check_keys(entry, _DEPENDENCY_KEYS)
        package = entry.get("package", name)
        if not isinstance(package, str) or not re.fullmatch(_PACKAGE_NAME, package):
            raise self._error(name, f"the 'package' of '{name}' must be the name of one")
        return Dependency(self._folder(name, entry["path"]) if "path" in entry else None, package)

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
        self._check_relative(key, path)
        return tidy(os.path.join(os.path.dirname(self.path), path))

    def _check_relative(self, key: str, path: str) -> None:
        if path.startswith(("/", "\\")) or ntpath.splitdrive(path)[0]:
            raise self._error(key, f"the path of '{key}' must be relative to {MANIFEST_NAME}")

    def _error(self, key: str, message: str) -> ShaderError:
        """`tomllib` keeps no positions, so point at the first line that could set the key."""
        found = re.search(
            rf"(?m)(?:^|[{{,])[ \t\[]*+(?:dependencies\.)?[\"']?({re.escape(key)})\b", self._text
        )
        start, end = found.span(1) if found else (0, 0)
        return error(self._locate(start, end), message)


def parsed_toml(text: str, locate: Callable[[int, int], Span]) -> dict[str, Any]:
    import tomllib  # Slow to import, and many projects have no manifest.

    if len(text) > MAX_MANIFEST_LENGTH:
        raise error(locate(0, 0), f"it is longer than {MAX_MANIFEST_LENGTH:,} characters")
    if long_key := re.search(_LONG_KEY, text):
        raise error(locate(long_key.start(), long_key.end()), "this key has too many parts")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise error(locate(0, 0), "this TOML is nested too deeply") from None
    except ValueError as failure:
        # Before Python 3.14 the position is only in the message.
        reason, _, place = str(failure).rpartition(" (at ")
        index = len(text) if reason else 0
        if found := re.fullmatch(r"line (\d+), column (\d+)\)", place):
            lines_before = text.split("\n")[: int(found[1]) - 1]
            index = sum(len(line) + 1 for line in lines_before) + int(found[2]) - 1
        raise error(locate(index, index), f"invalid TOML: {reason or place}") from None


def _matches_any(file: str, patterns: dict[str, list[str]]) -> bool:
    return any(matches(file, each) for globs in patterns.values() for each in globs)


def wesl_name(package: str) -> str:
    """As wesl-js spells it: `@lorem/fun-shaders` is `lorem__fun_shaders`."""
    return package.removeprefix("@").replace("/", "__").replace("-", "_").replace(".", "_")


def nearest_manifest(folder: str, is_file: Callable[[str], bool]) -> str | None:
    """The path of the `wesl.toml` in this folder, or else in the nearest one above it."""
    paths = [os.path.join(above, MANIFEST_NAME) for above in upwards(os.path.abspath(folder))]
    found = next(filter(is_file, paths), None)
    return found if found is None or os.path.isabs(folder) else os.path.relpath(found)


def upwards(folder: str) -> list[str]:
    """An absolute path, and each above it."""
    folders = [folder]
    while (above := os.path.dirname(folders[-1])) != folders[-1]:
        folders.append(above)
    return folders


def tidy(path: str) -> str:
    """Shorten a path for messages, unless a `..` in it follows a symbolic link."""
    short = os.path.normpath(path)
    return short if os.path.realpath(short) == os.path.realpath(path) else os.path.realpath(path)
