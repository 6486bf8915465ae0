"""Finds the shaders that files and folders stand for."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch

from tint_py.api.files import FileError, has_shader_suffix, has_wesl_suffix


class FoundShaders:
    """Each shader once, in a stable order.

    Attributes:
        paths: The shaders.
        passed_over: The `.wesl` files in the folders, if they were not to be taken.
    """

    def __init__(
        self, inputs: Iterable[str], includes: Iterable[str], exclude: Iterable[str], wesl: bool
    ) -> None:
        self._included = {os.path.realpath(path) for path in includes}
        self._globs = [_glob(pattern) for pattern in exclude]
        taken: dict[str, str] = {}
        seen: set[str] = set()
        for given in inputs:
            if os.path.isdir(given):
                shaders = sorted(self._shaders_in(given))
                seen.update(map(os.path.abspath, shaders))
                found = [path for path in shaders if wesl or not has_wesl_suffix(path)]
                if not found:
                    raise FileError(given, _nothing_found(wesl, bool(shaders)))
            else:
                found = [] if any(map(self._is_excluded, _with_parents(given))) else [given]
            for path in found:
                taken.setdefault(os.path.abspath(path), path)
        self.paths = list(taken.values())
        self.passed_over = seen - taken.keys()

    def _shaders_in(self, folder: str) -> Iterator[str]:
        def refuse(error: OSError) -> None:
            raise FileError(error.filename, f"cannot read it: {error.strerror}")

        def is_wanted(parent: str, name: str) -> bool:
            return not name.startswith(".") and not self._is_excluded(os.path.join(parent, name))

        for parent, folders, names in os.walk(folder, onerror=refuse):
            folders[:] = [name for name in folders if is_wanted(parent, name)]
            for name in names:
                if has_shader_suffix(name) and is_wanted(parent, name):
                    path = os.path.join(parent, name)
                    if not self._included or os.path.realpath(path) not in self._included:
                        yield path

    def _is_excluded(self, path: str) -> bool:
        return any(_ends_with(os.path.abspath(path).split(os.sep), glob) for glob in self._globs)


def _with_parents(path: str) -> list[str]:
    """A path, and the folders that it names on its way."""
    names = os.path.normpath(path).split(os.sep)
    ends = [end for end, name in enumerate(names, 1) if name not in ("", os.pardir)]
    return [os.sep.join(names[:end]) for end in ends]


def _nothing_found(wesl: bool, has_wesl_files: bool) -> str:
    message = f"there are no .wgsl{' or .wesl' if wesl else ''} files in this folder"
    hint = "; to take its .wesl files, give --input-format wesl (in Python, language='wesl')"
    return message + hint if has_wesl_files else message


def _glob(pattern: str) -> list[str]:
    """A pattern's names. One that starts with `./` or `../` starts from the current folder."""
    if pattern.replace(os.sep, "/").startswith(("./", "../")):
        here = "".join(f"[{c}]" if c in "*?[" else c for c in os.getcwd())
        pattern = os.path.join(here, pattern)
    names = os.path.normpath(pattern).split(os.sep)
    # A last `**` would match under a folder of that name even above those that were given.
    return names[:-1] + ["*"] if names[-1] == "**" else names


def _ends_with(names: list[str], glob: list[str]) -> bool:
    """Whether a path's last names match a glob's, in which `**` stands for any number of them."""
    if not glob:
        return True
    if glob[-1] == "**":
        return any(_ends_with(names[:end], glob[:-1]) for end in range(len(names) + 1))
    return bool(names) and fnmatch(names[-1], glob[-1]) and _ends_with(names[:-1], glob[:-1])
