"""Finds the text of a package's module, in a file or a bundle. WESL § "Filesystem Resolution"."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.limits import MAX_SOURCE_LENGTH
from tint_py.linker import npm
from tint_py.linker.bundles import bundled_modules, may_be_a_bundle
from tint_py.linker.manifest import MANIFEST_NAME
from tint_py.linker.modules import Package
from tint_py.linker.project import Project

PACKAGE_MODULE: Final = "package"
_LIBRARY_MODULE: Final = "lib"  # Where wesl-js keeps a package's own items.
_SUFFIXES: Final = [".wesl", ".wgsl"]
_BUNDLE_NAME: Final = "weslBundle.js"
_FILES_SEARCHED: Final = 2000  # For the module that has an item, to name it in an error.


class ModuleFile:
    """`name` is a file's path, or a bundle's with the module's after it. Only that has `text`."""

    def __init__(self, path: list[str], name: str, text: str | None) -> None:
        self.path = path
        self.name = name
        self.text = text


class ModuleFiles:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._bundles: dict[str, dict[str, str]] = {}

    def find(self, package: Package, path: list[str], at: Span) -> ModuleFile | None:
        for names in [path] if path else [[PACKAGE_MODULE], [_LIBRARY_MODULE]]:
            own = [] if names == [PACKAGE_MODULE] else names
            for file in _files_for(package, names):
                if self.project.is_file(file) and not self._why_left_out(package, names, file):
                    return ModuleFile(own, file, None)
            for bundle, modules in self._bundles_for(package, names, at):
                for key in ["/".join(names) + suffix for suffix in _SUFFIXES]:
                    if key in modules:
                        return ModuleFile(own, f"{bundle}#{key}", modules[key])
        return None

    def _why_left_out(self, package: Package, names: list[str], file: str) -> str:
        manifest = package.manifest
        if manifest is None:
            return ""
        if manifest.leaves_out(file):
            return f"'{file}' is left out by the 'include' and 'exclude' of '{manifest.path}'"
        for count in range(1, len(names)):
            nested = os.path.join(package.root, *names[:count], MANIFEST_NAME)
            if self.project.is_file(nested):
                return f"'{file}' belongs to the package of '{nested}'"
        return ""

    def _bundles_for(
        self, package: Package, names: list[str], at: Span
    ) -> list[tuple[str, dict[str, str]]]:
        """A package has one, or one for each module. They are exported, or else in `dist`."""
        project, folders = self.project, [names[:count] for count in range(len(names), -1, -1)]
        is_own = package.name == PACKAGE_MODULE  # What a project exports is built from its sources.
        paths = [npm.exported(project, package.folder, f, at) for f in folders if not is_own]
        paths += [os.path.join(package.folder, "dist", *f, _BUNDLE_NAME) for f in folders]
        found = [path for path in dict.fromkeys(paths) if path and self._is_bundle(path, at)]
        for path in found:
            if path not in self._bundles:
                self._bundles[path] = bundled_modules(path, self.project.text(path, at), at)
        return [(path, self._bundles[path]) for path in found]

    def _is_bundle(self, path: str, at: Span) -> bool:
        """A package may export other JavaScript, beside the sources of its shaders."""
        if not path.endswith((".js", ".mjs")) or not self.project.is_file(path):
            return False
        return path.endswith(_BUNDLE_NAME) or may_be_a_bundle(self.project.text(path, at))

    def missing(self, package: Package, path: list[str], item: str, at: Span) -> ShaderError:
        """Why there is no such module to take the item from."""
        spelling, names = "::".join([package.name, *path]), path or [PACKAGE_MODULE]
        files = _files_for(package, names)
        problem = error(at, f"cannot find the module '{spelling}'")
        for file in filter(os.path.isfile, files):
            return problem.help(self._why_left_out(package, names, file))
        tried = "tried " + " and ".join([f"'{file}'" for file in files])
        if item != "*" and os.path.isdir(os.path.join(package.root or os.curdir, *path)):
            problem = error(at, f"'{spelling}' has no item '{item}'")
            return problem.help(self.where_to_find(item, package) or tried)
        for bundle, modules in self._bundles_for(package, names, at):
            stems = [os.path.splitext(key)[0].replace("/", "::") for key in modules]
            return problem.help(f"'{bundle}' lacks it").help(did_you_mean("::".join(path), stems))
        return problem.help(tried).help(_nearest_file(os.path.join(package.root, *names)))

    def where_to_find(self, item: str, package: Package) -> str:
        """Help that names a module of the package whose text declares this name."""
        declares = re.compile(
            rf"\b(?:fn|struct|alias|const|override|var(?:<[\w, ]*>)?)\s+{re.escape(item)}\b"
        )
        for file in islice(_files_under(package.root), _FILES_SEARCHED):
            with suppress(OSError), open(file, encoding="utf-8", errors="replace") as text:
                if declares.search(text.read(MAX_SOURCE_LENGTH)):
                    stem = os.path.splitext(os.path.relpath(file, package.root or os.curdir))[0]
                    module = "::".join([package.name, *stem.split(os.sep)])
                    return f"'{module}' has one: write '{module}::{item}'"
        return ""


def has_file(package: Package, name: str) -> bool:
    return any(map(os.path.isfile, _files_for(package, [name])))


def _files_for(package: Package, names: list[str]) -> list[str]:
    return [os.path.join(package.root, *names) + suffix for suffix in _SUFFIXES]


def _files_under(root: str) -> Iterator[str]:
    for parent, folders, names in os.walk(root or os.curdir):
        folders[:] = sorted(f for f in folders if f.isidentifier() and f != "node_modules")
        paths = [os.path.join(parent, name) for name in sorted(names)]
        yield from [p for p in paths if p.endswith(tuple(_SUFFIXES)) and os.path.isfile(p)]


def _nearest_file(stem: str) -> str:
    folder, name = os.path.split(stem)
    try:
        entries = [os.path.splitext(entry) for entry in os.listdir(folder or os.curdir)]
    except OSError:
        return f"there is no folder '{folder}'"
    return did_you_mean(name, [n for n, suffix in entries if suffix in _SUFFIXES and n != name])
