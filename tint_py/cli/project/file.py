"""Reads a `tint-py.toml`. Each key is a flag, and its value goes through that flag's own reader."""

from __future__ import annotations

import glob
import os
from contextlib import suppress
from typing import Any

from tint_py.api import Diagnostic, did_you_mean, load
from tint_py.api.batches.combinations import axes_of
from tint_py.api.batches.folders import Listing, excluding, is_left_out, is_within
from tint_py.api.definitions import with_definitions
from tint_py.api.files import GENERATED, MARK_WITHIN, FileError
from tint_py.api.toml_file import KeyPath, TomlFile
from tint_py.cli.command_line import CommandFlag, UsageError
from tint_py.cli.flags import BY_SPELLING
from tint_py.cli.project.settings import Settings, merged
from tint_py.cli.run_flags import RUN_FLAGS

KEYS = {
    spelling.lstrip("-"): flag
    for spelling, flag in BY_SPELLING.items()
    if spelling.startswith("--") or spelling == flag.spellings[0]
}
# They say how one run goes, not what the project is. And `--validate` would run a program.
ONLY_FLAGS = {
    *("help", "version", "project", "no_project", "watch", "validate", "list_features"),
    *("color", "diagnostics_format", *(flag.keyword for flag in RUN_FLAGS)),
}
_PATHS = ("FILE", "DIR", "FOLDER")  # As a flag's usage names its value.


class ProjectTable:
    """Some files, and their settings, which include those at the top of the project file."""

    def __init__(
        self, file: TomlFile, place: KeyPath, settings: Settings, files: list[str]
    ) -> None:
        self._file, self._place = file, place
        self.settings = settings
        self.listings = [Listing(os.path.dirname(file.path), pattern) for pattern in files]

    def error(self, key: str, message: str, help: str = "") -> FileError:
        """At a key of this table, or else at the one that it takes from the top."""
        is_own = self._place and key in self._file.top["shaders"][self._place[1]]
        return self._file.error(self._place if is_own else (), key, message, help)

    def matches(self, path: str) -> bool:
        """Whether `files` has this one, even if `exclude` then leaves it out."""
        return any(each.has(path, self.settings.get("input_format")) for each in self.listings)

    def pairs(self, path: str) -> bool:
        """Whether this is the other stage of its shaders."""
        pair = self.settings.get("pair")
        return pair is not None and os.path.realpath(pair) == os.path.realpath(path)


class ProjectFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self._folder = os.path.dirname(path)
        self._file = file = TomlFile(path)
        top = dict(file.top)
        tables = top.pop("shaders", [])
        if not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
            raise file.error((), "shaders", "each table of shaders must start with [[shaders]]")
        if tables and "files" in top:
            raise file.error((), "files", "'files' belongs in a [[shaders]] table")
        self.top = self._settings((), top)
        self.tables = [self._table(("shaders", i), each) for i, each in enumerate(tables)]
        if not tables:
            files = self._files((), top.get("files", os.curdir))
            self.tables = [ProjectTable(file, (), self.top, files)]

    def shaders(self, table: ProjectTable, flags: Settings, remarks: list[Diagnostic]) -> list[str]:
        """Each file that a table lists, once, in a stable order."""
        settings = merged(table.settings, flags, True)
        own, language = table.settings.get("exclude", []), settings.get("input_format")
        included = {os.path.realpath(path) for path in settings.get("include", [])}
        taken: dict[str, str] = {}
        for listing in table.listings:
            found = listing.files(own, language, remarks)
            if not found and not is_left_out(listing.start, own):
                hint = f"paths start from the folder of {os.path.basename(self.path)}"
                raise table.error("files", f"'{listing.pattern}' matches no file", hint)
            for path in found:
                if path == listing.start or not (
                    os.path.realpath(path) in included or self._is_output(path)
                ):
                    taken.setdefault(os.path.abspath(path), path)
        return [path for path in taken.values() if not is_left_out(path, flags.get("exclude", []))]

    def excludes(self, settings: Settings, path: str) -> bool:
        """The folders above the project's do not count, however the path is spelled."""
        here = os.path.abspath(self._folder)
        folders = os.path.relpath(path, here).split(os.sep) if is_within(path, here) else []
        steps = [os.path.join(here, *folders[: end + 1]) for end in range(len(folders))] or [path]
        return any(map(excluding(settings.get("exclude", [])), steps))

    def _is_output(self, path: str) -> bool:
        """What an earlier build wrote is no input, even in a folder that is listed."""
        for table in self.tables:
            name, folder = table.settings.get("output_name"), table.settings.get("out_dir")
            if name and os.path.abspath(name) == os.path.abspath(path):
                return True
            if folder and is_within(path, folder):
                with suppress(OSError), open(path, "rb") as file:
                    return GENERATED.encode() in file.read(MARK_WITHIN)
        return False

    def _table(self, place: KeyPath, table: dict[str, Any]) -> ProjectTable:
        settings = self._settings(place, table)
        if "files" not in table:
            problem = f"[[shaders]] table {int(place[1]) + 1} has no 'files'"
            key = next(iter(table), None)
            at = ((), "shaders") if key is None else (place, key)
            raise self._file.error(*at, problem, 'for example: files = ["shaders/**/*.wesl"]')
        files = self._files(place, table["files"])
        settings = merged(self.top, settings)
        try:
            axes_of(settings.get("each", []))
        except ValueError as error:
            raise self._file.error(place, "each", f"with those at the top, {error}") from None
        return ProjectTable(self._file, place, settings, files)

    def _files(self, place: KeyPath, files: object) -> list[str]:
        patterns = _items(files)
        if not patterns or not all(isinstance(p, str) and p and "\0" not in p for p in patterns):
            raise self._file.error(place, "files", "'files' must list files, folders or globs")
        return patterns

    def _settings(self, place: KeyPath, table: dict[str, Any]) -> Settings:
        settings: Settings = {}
        for key, value in table.items():
            if key == "files":
                continue
            if key not in KEYS:
                known = [name for name, flag in KEYS.items() if flag.keyword not in ONLY_FLAGS]
                hint = did_you_mean(key, [*known, "files"] + ["shaders"] * (not place))
                hint = hint or "a key is the long name of a flag: see tint-py --help"
                raise self._file.error(place, key, f"unknown key '{key}'", hint)
            flag = KEYS[key]
            if flag.keyword in ONLY_FLAGS:
                problem = f"'{key}' cannot be set in a project file"
                raise self._file.error(place, key, problem, f"give --{key} on the command line")
            try:
                settings[flag.keyword] = self._value(flag, value)
                _check_names(settings, flag.keyword)
            except (UsageError, ValueError, TypeError) as error:
                raise self._file.error(place, key, f"'{key}': {error}") from None
        return settings

    def _value(self, flag: CommandFlag, value: Any) -> Any:
        if flag.keyword == "each":  # It has the shapes that `variants` takes.
            return _items(value)
        if flag.keyword == "format":
            return list(dict.fromkeys(self._read(flag, each) for each in _items(value) or [value]))
        if isinstance(flag.default, list):
            return [item for word in _words(value) for item in self._read(flag, word)]
        if isinstance(value, list | dict) and "," in "".join(flag.value_names):
            value = ",".join(map(_word, _words(value)))
        return self._read(flag, value)

    def _read(self, flag: CommandFlag, value: Any) -> Any:
        if isinstance(value, bool) and flag.alone is not None:
            return flag.read(flag.alone) if value else flag.default
        usage = "".join(flag.value_names)
        is_path = usage.strip("[]").endswith(_PATHS)
        allowed = (str,) if is_path or flag.read is str else (str, int, float)
        if not usage or type(value) not in allowed or value == "" or "\0" in str(value):
            raise UsageError(f"expected {usage or 'true or false'} but found {_shown(value)}")
        word = str(value)
        if is_path:  # It starts from the project file, wherever the command runs.
            name, equals, path = word.partition("=") if "=" in usage else ("", "", word)
            word = name + equals + (path and _from_folder(self._folder, path))
        elif usage == "GLOB" and word.startswith(("./", "../")):
            word = os.path.join(glob.escape(os.path.abspath(self._folder)), word)
        return flag.read(word)


def _from_folder(folder: str, path: str) -> str:
    found = os.path.normpath(os.path.join(folder, path))
    return os.path.join(os.curdir, found) if found == "-" else found  # Not a standard stream.


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _words(value: object) -> list[Any]:
    """What a flag would be given each time: a list's items, or NAME=VALUE for a table's."""
    if isinstance(value, dict):
        return [f"{name}={_word(each)}" for name, each in value.items()]
    return _items(value)


def _word(value: object) -> str:
    if isinstance(value, list):
        return f"vec{len(value)}({', '.join(map(_word, value))})"
    if not isinstance(value, str | int | float):
        raise UsageError(f"expected a number, a string, true or false but found {_shown(value)}")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return str(value).lower() if isinstance(value, bool) else f"'{value}'"


def _check_names(settings: Settings, keyword: str) -> None:
    """Have `load` refuse a bad name or constant now, while its key is known."""
    if keyword == "package":
        load("", root=os.curdir, packages=dict(settings[keyword]))
    elif keyword in ("define", "each"):
        defined = dict(settings.get("define", []))
        axes = axes_of(settings.get("each", []), defined)
        for values in [defined, *(choice for axis in axes for choice in axis)]:
            load("", root=os.curdir, **with_definitions({}, values))
