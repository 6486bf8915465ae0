"""Finds packages by name, and reads a module's file when something in it is first wanted."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from tint_py.core.diagnostics.problems import Problem, ShaderError, Span, error
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Source
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.limits import MAX_MODULES, MAX_SOURCE_LENGTH
from tint_py.linker.manifest import MANIFEST_NAME, Manifest, nearest_manifest
from tint_py.linker.modules import Package, WeslModule
from tint_py.linker.project import Project
from tint_py.reader.wgsl.read import read_module

CONSTANTS: Final = "constants"  # The package that holds the host's constants.
_PACKAGE_MODULE: Final = "package"
_SUFFIXES: Final = [".wesl", ".wgsl"]

_LIBRARY_MODULE: Final = "lib"  # Where wesl-js keeps a package's own items.
_FILES_SEARCHED: Final = 2000  # For the module that has an item, to name it in an error.

# A package, and the real path of a file. Two packages that share a file, through a link, each have
# a module of their own, since `package::` in it means something else to each.
ModuleKey = tuple[Package, str]


class Packages:
    """Within a package a file is one module however it is named, so cycles of links end."""

    def __init__(self, project: Project, parser: str, report: Report) -> None:
        self.report = report
        self.project = project
        self.parser = parser
        self.constants = Package(CONSTANTS, "")
        self._packages: dict[str, Package] = {}  # By the real path of the root.
        self._named: dict[tuple[Package, str], Package] = {}
        self._manifests: dict[str, Manifest] = {}
        self._modules: dict[ModuleKey, WeslModule] = {}
        self._unreadable: dict[ModuleKey, list[Problem]] = {}
        self.main = self._main_module()

    def _main_module(self) -> WeslModule:
        project = self.project
        at = Span(project.sources.main.base, project.sources.main.base)
        folder, file = os.path.split(project.main_path)
        root = self._root_of(folder, at)
        between = _folders_between(root, folder)
        path = [*(between or []), os.path.splitext(file)[0]]
        package = self._package("package", root)
        main = self._module(
            package, [] if path == [_PACKAGE_MODULE] else path, project.main_sources
        )
        if os.path.isfile(project.main_path):
            self._modules[_key(package, project.main_path)] = main
            main.is_outside_root = between is None
        return main

    def _root_of(self, folder: str, at: Span) -> str:
        """The innermost root that holds the main file's folder: its own, or a given package's."""
        own = self.project.root
        manifest = self._manifest_above(folder, at) if own is None else None
        own = manifest.root if manifest else own
        roots = [] if own is None else [own]
        for given in self.project.packages.values():
            if (
                os.path.isfile(self.project.main_path)
                and _folders_between(given, folder) is not None
            ):
                roots.append(self._root_in(given, at))
        holding = [root for root in roots if _folders_between(root, folder) is not None]
        if holding:
            return max(holding, key=lambda root: len(os.path.realpath(root)))
        return folder if own is None else own

    def named(self, name: str, user: Package, at: Span) -> Package:
        """The package that the first segment of a path names."""
        if (user, name) not in self._named:
            self._named[user, name] = self._find_package(name, user, at)
        return self._named[user, name]

    def _find_package(self, name: str, user: Package, at: Span) -> Package:
        given = self.project.packages
        if name in given:
            return self._package_in(name, given[name], at)
        if name == CONSTANTS and self.project.constants:
            return self.constants
        manifest = self._manifest_above(user.root, at)
        dependencies = manifest.dependencies if manifest else {}
        folder = dependencies.get(name)
        if folder is not None:
            return self._package_in(name, folder, at)
        if name == CONSTANTS:
            return self.constants
        problem = error(at, f"unknown package '{name}'")
        if name in dependencies:
            problem.help(f"packages from npm and Cargo are not searched for: give '{name}' a path")
        elif _file_at(os.path.join(user.root, name)):
            raise problem.help(f"for the module of this package, write 'package::{name}'")
        problem.help(did_you_mean(name, [n for n in [*given, *dependencies] if n != name]))
        raise problem.help(f"pass '--package {name}=DIR', or list its path in {MANIFEST_NAME}")

    def _package_in(self, name: str, folder: str, at: Span) -> Package:
        return self._package(name, self._root_in(folder, at))

    def _root_in(self, folder: str, at: Span) -> str:
        """The folder is the package's root, unless it has a manifest that names another."""
        path = os.path.join(folder, MANIFEST_NAME)
        return self._manifest(path, at).root if os.path.isfile(path) else folder

    def _package(self, name: str, root: str) -> Package:
        return self._packages.setdefault(os.path.realpath(root), Package(name, root))

    def _manifest_above(self, folder: str, at: Span) -> Manifest | None:
        path = nearest_manifest(folder)
        return None if path is None else self._manifest(path, at)

    def _manifest(self, path: str, at: Span) -> Manifest:
        real = os.path.realpath(path)
        if real not in self._manifests:
            self._manifests[real] = Manifest(self.project, path, at, self.report)
        return self._manifests[real]

    def module(self, package: Package, path: list[str], item: str, at: Span) -> WeslModule:
        """`item` is what is wanted of it."""
        key = "::".join(path)
        if key not in package.modules:
            package.modules[key] = self._find_module(package, path, item, at)
        return package.modules[key]

    def _find_module(self, package: Package, path: list[str], item: str, at: Span) -> WeslModule:
        """WESL § "Filesystem Resolution"."""
        spelling = "::".join([package.name, *path])
        if package is self.constants:
            if path:
                raise error(at, f"there is no module '{spelling}': '{CONSTANTS}' holds only values")
            return self._module(package, path, [self.project.constants_source()])
        stem = os.path.join(package.root, *(path or [_PACKAGE_MODULE]))
        file = _file_at(stem)
        if file is None and not path:
            file = _file_at(os.path.join(package.root, _LIBRARY_MODULE))
            path = [_LIBRARY_MODULE] if file else path
        if file is not None:
            key = _key(package, file)
            return self._modules.get(key) or self._read(key, package, path, file, at)
        tried = "tried " + " and ".join([f"'{stem}{suffix}'" for suffix in _SUFFIXES])
        if item != "*" and os.path.isdir(os.path.join(package.root or os.curdir, *path)):
            problem = error(at, f"'{spelling}' has no item '{item}'")
            raise problem.help(self.where_to_find(item, package) or tried)
        problem = error(at, f"cannot find the module '{spelling}'")
        raise problem.help(tried).help(_nearest_file(stem))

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

    def _read(
        self, identity: ModuleKey, package: Package, path: list[str], file: str, at: Span
    ) -> WeslModule:
        if identity in self._unreadable:
            raise ShaderError(self._unreadable[identity])
        if len(self._modules) >= MAX_MODULES:
            raise error(at, f"a program has at most {MAX_MODULES:,} modules")
        try:
            source = self.project.source(file, self.project.text(file, at))
            self._modules[identity] = module = self._module(package, path, [source])
        except ShaderError as failure:
            self._unreadable[identity] = failure.problems
            raise
        return module

    def _module(self, package: Package, path: list[str], sources: list[Source]) -> WeslModule:
        module = WeslModule(package, path, self.project.features)
        for source in sources:
            module.add(read_module(source, self.parser))
        return module


def _key(package: Package, file: str) -> ModuleKey:
    return package, os.path.normcase(os.path.realpath(file))


def _file_at(stem: str) -> str | None:
    """Only a regular file will do: to read a pipe could take for ever."""
    return next((stem + suffix for suffix in _SUFFIXES if os.path.isfile(stem + suffix)), None)


def _files_under(root: str) -> Iterator[str]:
    for parent, folders, names in os.walk(root or os.curdir):
        folders[:] = sorted(f for f in folders if f.isidentifier() and f != "node_modules")
        paths = [os.path.join(parent, name) for name in sorted(names)]
        yield from [p for p in paths if p.endswith(tuple(_SUFFIXES)) and os.path.isfile(p)]


def _folders_between(root: str, folder: str) -> list[str] | None:
    """None if the folder is outside the root."""
    for spell in (os.path.abspath, os.path.realpath):
        above, below = os.path.join(spell(root), ""), os.path.join(spell(folder), "")
        if below.startswith(above):
            return below[len(above) :].split(os.sep)[:-1]
    return None


def _nearest_file(stem: str) -> str:
    folder, name = os.path.split(stem)
    try:
        entries = [os.path.splitext(entry) for entry in os.listdir(folder or os.curdir)]
    except OSError:
        return f"there is no folder '{folder}'"
    return did_you_mean(name, [n for n, suffix in entries if suffix in _SUFFIXES and n != name])
