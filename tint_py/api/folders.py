"""Finds the shaders that files and folders stand for."""

from __future__ import annotations

import glob
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePath

from tint_py.api.files import FileError, has_shader_suffix, has_spirv_suffix


def find_shaders(
    inputs: Iterable[str], includes: Iterable[str], exclude: Iterable[str], language: str | None
) -> list[str]:
    """Each shader once, in a stable order."""
    included = {os.path.realpath(path) for path in includes}
    globs = [_glob(pattern) for pattern in exclude]

    def is_excluded(path: str) -> bool:
        return any(_matches(PurePath(os.path.abspath(path)), pattern) for pattern in globs)

    is_shader, suffixes = has_shader_suffix, ".wgsl or .wesl"
    if language == "spirv":
        is_shader, suffixes = has_spirv_suffix, ".spv"
    taken: dict[str, str] = {}
    for given in inputs:
        if os.path.isdir(given):
            found = sorted(_shaders_in(given, is_shader, is_excluded))
            found = [
                path for path in found if not included or os.path.realpath(path) not in included
            ]
            if not found:
                raise FileError(given, f"there are no {suffixes} files in this folder")
        else:
            found = [] if any(map(is_excluded, _with_parents(given))) else [given]
        for path in found:
            taken.setdefault(os.path.abspath(path), path)
    return list(taken.values())


def _shaders_in(
    top: str, is_shader: Callable[[str], bool], is_excluded: Callable[[str], bool]
) -> Iterator[str]:
    """Links to folders come last, so that a folder with two names is listed under its own."""

    def refuse(error: OSError) -> None:
        raise FileError(error.filename, f"cannot read it: {error.strerror}")

    def wanted(parent: str, names: list[str]) -> list[str]:
        return [
            n for n in names if not n.startswith(".") and not is_excluded(os.path.join(parent, n))
        ]

    tops, seen = [top], set()
    for start in tops:
        for parent, folders, names in os.walk(start, onerror=refuse):
            real = os.path.realpath(parent)
            if real in seen:
                folders.clear()
                continue
            seen.add(real)
            folders[:] = sorted(wanted(parent, folders))
            tops += filter(os.path.islink, [os.path.join(parent, name) for name in folders])
            for name in wanted(parent, list(filter(is_shader, names))):
                yield os.path.join(parent, name)


def _with_parents(path: str) -> list[str]:
    """A path, and the folders that it names on its way."""
    names = os.path.normpath(path).split(os.sep)
    ends = [end for end, name in enumerate(names, 1) if name not in ("", os.pardir)]
    return [os.sep.join(names[:end]) for end in ends]


def _glob(pattern: str) -> str:
    """One that starts with `./` or `../` starts from the current folder."""
    if pattern.replace(os.sep, "/").startswith(("./", "../")):
        pattern = os.path.join(glob.escape(os.getcwd()), pattern)
    # A last `**` would match under a folder of that name even above those that were given.
    pattern = PurePath(os.path.normpath(pattern)).as_posix()
    return pattern.removesuffix("*") if pattern.endswith("**") else pattern


def _matches(path: PurePath, pattern: str) -> bool:
    """`PurePath.match`, which before Python 3.13 has no `**` for any number of folders."""
    head, _, tail = pattern.rpartition("**/")
    if tail in ("", os.curdir) or not path.match(tail):
        return False
    return not head or any(
        _matches(up, head) for up in path.parents[len(PurePath(tail).parts) - 1 :]
    )
