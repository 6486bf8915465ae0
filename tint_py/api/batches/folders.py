"""Finds the shaders that files and folders stand for."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import PurePath

from tint_py.api.files import FileError, has_shader_suffix, has_spirv_suffix, read_text
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.diagnostics.problems import ShaderError, Span
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.globs import alternatives, matches
from tint_py.linker.manifest import MANIFEST_NAME, Manifest, nearest_manifest


def find_shaders(
    inputs: Iterable[str],
    includes: Iterable[str],
    exclude: Collection[str],
    language: str | None,
    remarks: list[Diagnostic] | None = None,
) -> list[str]:
    """Each shader once, in a stable order. What is amiss in a manifest is added to `remarks`."""
    included = {os.path.realpath(path) for path in includes}
    is_excluded = excluding(exclude)
    is_shader, suffixes = has_shader_suffix, ".wgsl or .wesl"
    if language == "spirv":
        is_shader, suffixes = has_spirv_suffix, ".spv"
    taken: dict[str, str] = {}
    for given in inputs:
        if os.path.isdir(given):
            every = sorted(_shaders_in(given, is_shader, is_excluded))
            found = every if language == "spirv" else _in_their_projects(given, every, remarks)
            if every and not found:
                lists = f"the 'include' and 'exclude' of {MANIFEST_NAME}"
                raise FileError(given, f"{lists} leave out every shader in this folder")
            found = [
                path for path in found if not included or os.path.realpath(path) not in included
            ]
            if not found:
                raise FileError(given, f"there are no {suffixes} files in this folder")
        else:
            found = [] if is_left_out(given, exclude) else [given]
        for path in found:
            taken.setdefault(os.path.abspath(path), path)
    return list(taken.values())


def is_left_out(path: str, exclude: Iterable[str]) -> bool:
    """Whether a glob matches a file, or a folder that its path names."""
    return any(map(excluding(exclude), _with_parents(path)))


def excluding(exclude: Iterable[str]) -> Callable[[str], bool]:
    globs = [_glob(pattern) for pattern in exclude]
    return lambda path: any(matches(path, pattern) for pattern in globs)


class Listing:
    """A file, a folder or a glob, as a project file in `folder` lists it."""

    def __init__(self, folder: str, pattern: str) -> None:
        self.pattern = pattern
        self.start = os.path.normpath(os.path.join(folder, pattern))  # Where a search starts.
        self._globs: list[str] = []
        # What exists is a name, even with brackets, as in `pages/[id].tsx`.
        if not os.path.exists(self.start) and (wild := re.search(r"[^/]*[*?\[{].*", pattern)):
            self.start = os.path.normpath(os.path.join(folder, pattern[: wild.start()]))
            rest = wild[0] + "/*" if wild[0].endswith("**") else wild[0]
            top = glob.escape(os.path.abspath(self.start))
            self._globs = [os.path.join(top, each) for each in alternatives(rest)]

    def has(self, path: str, language: str | None) -> bool:
        """A folder, or a glob that names no suffix, stands for shader files alone."""
        is_shader = has_spirv_suffix(path) if language == "spirv" else has_shader_suffix(path)
        if self._globs:
            return any(matches(path, g) and (is_shader or g[-1] != "*") for g in self._globs)
        if os.path.isdir(self.start):
            return is_shader and is_within(path, self.start)
        return os.path.abspath(path) == os.path.abspath(self.start)

    def files(
        self, exclude: Collection[str], language: str | None, remarks: list[Diagnostic]
    ) -> list[str]:
        if not self._globs:
            inputs = [self.start] if os.path.exists(self.start) else []
            return list(map(os.path.normpath, find_shaders(inputs, (), exclude, language, remarks)))
        is_excluded = excluding(exclude)
        is_deep = any("**" in each for each in self._globs)
        depth = max(len(PurePath(each).parts) for each in self._globs)

        def is_passed_over(path: str) -> bool:
            is_too_deep = not is_deep and len(PurePath(os.path.abspath(path)).parts) > depth
            return is_too_deep or is_excluded(path)

        if not os.path.isdir(self.start):
            return []
        every = _shaders_in(self.start, lambda name: True, is_passed_over)
        return sorted(os.path.normpath(path) for path in every if self.has(path, language))


def _shaders_in(
    top: str, is_shader: Callable[[str], bool], is_excluded: Callable[[str], bool]
) -> Iterator[str]:
    """Links to folders come last, so that a folder with two names is listed under its own."""

    def refuse(error: OSError) -> None:
        raise FileError(error.filename, f"cannot read it: {error.strerror}")

    def wanted(parent: str, names: list[str]) -> list[str]:
        shown = [name for name in names if not name.startswith(".") and name != "node_modules"]
        return [name for name in shown if not is_excluded(os.path.join(parent, name))]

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


def _in_their_projects(top: str, paths: list[str], remarks: list[Diagnostic] | None) -> list[str]:
    """Without those under a root whose `wesl.toml` leaves them out."""
    folders = {os.path.dirname(path) for path in paths}
    nearest = {folder: nearest_manifest(folder, os.path.isfile) for folder in folders}
    manifests = {path: _manifest(path) for path in set(nearest.values()) if path is not None}

    for path, manifest in sorted(manifests.items()):
        if remarks is not None and manifest and is_within(manifest.root, top):
            sources = Sources([(path, read_text(path))])
            remarks += sources.diagnose(manifest.idle_patterns(paths))

    def is_outside(path: str) -> bool:
        manifest = manifests.get(nearest[os.path.dirname(path)] or "")
        return manifest is not None and manifest.leaves_out(path)

    return [path for path in paths if not is_outside(path)]


def is_within(folder: str, top: str) -> bool:
    return PurePath(os.path.abspath(folder)).is_relative_to(os.path.abspath(top))


def _manifest(path: str) -> Manifest | None:
    """None if it is broken. The shaders that need it will say why."""
    try:
        return Manifest(path, read_text(path), lambda start, end: Span(start, end), Report())
    except (FileError, ShaderError):
        return None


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
    pattern = os.path.normpath(pattern)
    return pattern.removesuffix("*") if pattern.endswith("**") else pattern
