"""Finds packages by name, and reads a module's file when something in it is first wanted."""

from __future__ import annotations

import os
import stat
from typing import Final

from tint_py.core.limits import MAX_MODULES
from tint_py.core.problems import Problem, ShaderError, Span, error
from tint_py.core.sources import Source
from tint_py.core.suggestions import did_you_mean
from tint_py.linker.manifest import MANIFEST_NAME, Manifest, nearest_manifest
from tint_py.linker.modules import Package, WeslModule
from tint_py.linker.project import Project
from tint_py.reader.wgsl.read import read_module

CONSTANTS: Final = "constants"  # The package that holds the host's constants.
_PACKAGE_MODULE: Final = "package"
_SUFFIXES: Final = [".wesl", ".wgsl"]

FileId = tuple[int, int]


class Packages:
    """A file is one module however it is named, so cycles of links and dependencies end."""

    def __init__(self, project: Project, parser: str) -> None:
        self.project = project
        self.parser = parser
        self.constants = Package(CONSTANTS, "")
        self._packages: dict[str, Package] = {}  # By the real path of the root.
        self._named: dict[tuple[Package, str], Package] = {}
        self._manifests: dict[str, Manifest] = {}
        self._modules: dict[FileId, WeslModule] = {}
        self._unreadable: dict[FileId, list[Problem]] = {}
        self.main = self._main_module()

    def _main_module(self) -> WeslModule:
        project = self.project
        at = Span(project.sources.main.base, project.sources.main.base)
        folder, file = os.path.split(project.main_path)
        root = project.root
        if root is None:
            manifest = self._manifest_above(folder, at)
            root = manifest.root if manifest else folder
        stem = os.path.splitext(file)[0]
        path = [*_folders_between(root, folder), stem]
        package = self._package("package", root)
        main = self._module(
            package, [] if path == [_PACKAGE_MODULE] else path, project.main_sources
        )
        identity = _file_id(project.main_path)
        if identity is not None:
            self._modules[identity] = main
        return main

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
        elif any(_file_id(os.path.join(user.root, name + suffix)) for suffix in _SUFFIXES):
            raise problem.help(f"for the module of this package, write 'package::{name}'")
        problem.help(did_you_mean(name, [n for n in [*given, *dependencies] if n != name]))
        raise problem.help(f"pass '--package {name}=DIR', or list its path in {MANIFEST_NAME}")

    def _package_in(self, name: str, folder: str, at: Span) -> Package:
        """The folder is the package's root, unless it has a manifest that names another."""
        path = os.path.join(folder, MANIFEST_NAME)
        return self._package(name, self._manifest(path, at).root if _file_id(path) else folder)

    def _package(self, name: str, root: str) -> Package:
        return self._packages.setdefault(os.path.realpath(root), Package(name, root))

    def _manifest_above(self, folder: str, at: Span) -> Manifest | None:
        path = nearest_manifest(folder)
        return None if path is None else self._manifest(path, at)

    def _manifest(self, path: str, at: Span) -> Manifest:
        real = os.path.realpath(path)
        if real not in self._manifests:
            self._manifests[real] = Manifest(self.project, path, at)
        return self._manifests[real]

    def module(self, package: Package, path: list[str], at: Span) -> WeslModule:
        key = "::".join(path)
        if key not in package.modules:
            package.modules[key] = self._find_module(package, path, at)
        return package.modules[key]

    def _find_module(self, package: Package, path: list[str], at: Span) -> WeslModule:
        """WESL § "Filesystem Resolution"."""
        spelling = "::".join([package.name, *path])
        if package is self.constants:
            if path:
                raise error(at, f"there is no module '{spelling}': '{CONSTANTS}' holds only values")
            return self._module(package, path, [self.project.constants_source()])
        stem = os.path.join(package.root, *(path or [_PACKAGE_MODULE]))
        for suffix in _SUFFIXES:
            identity = _file_id(stem + suffix)
            if identity is not None:
                return self._modules.get(identity) or self._read(
                    identity, package, path, stem + suffix, at
                )
        problem = error(at, f"cannot find the module '{spelling}'")
        problem.help("tried " + " and ".join([f"'{stem}{suffix}'" for suffix in _SUFFIXES]))
        raise problem.help(_nearest_file(stem))

    def _read(
        self, identity: FileId, package: Package, path: list[str], file: str, at: Span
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


def _file_id(path: str) -> FileId | None:
    """None for all but a regular file: to read a pipe could take for ever."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _folders_between(root: str, folder: str) -> list[str]:
    """A main file outside its root is taken to be at the top of it."""
    for spell in (os.path.abspath, os.path.realpath):
        above, below = os.path.join(spell(root), ""), os.path.join(spell(folder), "")
        if below.startswith(above):
            return below[len(above) :].split(os.sep)[:-1]
    return []


def _nearest_file(stem: str) -> str:
    folder, name = os.path.split(stem)
    try:
        entries = [os.path.splitext(entry) for entry in os.listdir(folder or os.curdir)]
    except OSError:
        return f"there is no folder '{folder}'"
    return did_you_mean(name, [n for n, suffix in entries if suffix in _SUFFIXES and n != name])
