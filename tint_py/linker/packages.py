"""Finds packages by name, and reads a module's file when something in it is first wanted."""

from __future__ import annotations

import os
from typing import Final

from tint_py.core.diagnostics.problems import Problem, ShaderError, Span, error
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Source
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.limits import MAX_MODULES
from tint_py.linker import npm
from tint_py.linker.manifest import DEFAULT_ROOT, MANIFEST_NAME, Manifest, nearest_manifest
from tint_py.linker.module_files import PACKAGE_MODULE, ModuleFile, ModuleFiles, has_file
from tint_py.linker.modules import Package, WeslModule
from tint_py.linker.project import Project
from tint_py.reader.wgsl.read import read_module

CONSTANTS: Final = "constants"  # The package that holds the host's constants.

# A package, and the real path of a file. Two packages that share a file, through a link, each have
# a module of their own, since `package::` in it means something else to each.
ModuleKey = tuple[Package, str]


class Packages:
    """Within a package a file is one module however it is named, so cycles of links end."""

    def __init__(self, project: Project, parser: str, report: Report) -> None:
        self.report = report
        self.project = project
        self.parser = parser
        self.files = ModuleFiles(project)
        self.constants = Package(CONSTANTS, "", "", None)
        self._packages: dict[str, Package] = {}  # By the real path of the root.
        self._named: dict[tuple[Package, str], Package] = {}
        self._manifests: dict[str, Manifest] = {}
        self._modules: dict[ModuleKey, WeslModule] = {}
        self._unreadable: dict[ModuleKey, list[Problem]] = {}
        self.main = self._main_module()

    def _main_module(self) -> WeslModule:
        project = self.project
        at = Span(project.main_sources[-1].base, project.main_sources[-1].base)
        folder, file = os.path.split(project.main_path)
        package = self._package_of_main(folder, at)
        between = _folders_between(package.root, folder)
        path = [*(between or []), os.path.splitext(file)[0]]
        main = self._module(package, [] if path == [PACKAGE_MODULE] else path, project.main_sources)
        if os.path.isfile(project.main_path):
            self._modules[_key(package, project.main_path)] = main
            main.is_outside_root = between is None
        return main

    def _package_of_main(self, folder: str, at: Span) -> Package:
        """The innermost root that holds the main file's folder: its own, or a given package's."""
        project = self.project
        manifest = self._manifest_above(folder, at) if project.root is None else None
        own = manifest.root if manifest else project.root
        roots = [] if own is None else [Package("package", own, own, manifest)]
        for given in project.packages.values() if os.path.isfile(project.main_path) else []:
            if _folders_between(given, folder) is not None:
                roots.append(self._new_package("package", given, at))
        holding = [each for each in roots if _folders_between(each.root, folder) is not None]
        if holding:
            return self._only(max(holding, key=lambda each: len(os.path.realpath(each.root))))
        return self._only(Package("package", folder, folder, None) if own is None else roots[0])

    def named(self, name: str, user: Package, at: Span) -> Package:
        """The package that the first segment of a path names."""
        if (user, name) not in self._named:
            self._named[user, name] = self._find_package(name, user, at)
        return self._named[user, name]

    def _find_package(self, name: str, user: Package, at: Span) -> Package:
        given = self.project.packages
        if name in given:
            return self._only(self._new_package(name, given[name], at))
        if name == CONSTANTS and self.project.constants:
            return self.constants
        # An installed package has no part in the manifest of the project that it is installed in.
        manifest = user.manifest or (
            None if user.installed_as else self._manifest_above(user.root, at)
        )
        dependencies = manifest.dependencies if manifest else {}
        dependency = dependencies.get(name)
        if dependency is not None and dependency.folder is not None:
            return self._only(self._new_package(name, dependency.folder, at))
        if name == CONSTANTS:
            return self.constants
        wanted = dependency.package if dependency else None
        if manifest is None or not manifest.is_for_cargo:
            if wanted is None and (manifest is None or manifest.is_auto or user.installed_as):
                wanted = npm.listed(self.project, user.folder, name, at)
            if wanted is not None and wanted == user.installed_as:
                return user
            folder = npm.installed(self.project, user.folder, wanted, at) if wanted else None
            if wanted and folder:
                return self._installed(name, wanted, folder, at)
            if wanted:
                problem = error(at, f"the package '{wanted}' is not installed")
                problem.help("it is in no 'node_modules' above this file: run 'npm install'")
                raise problem.help(f"a package from Cargo needs '--package {name}=DIR'")
        problem = error(at, f"unknown package '{name}'")
        if has_file(user, name):
            raise problem.help(f"for the module of this package, write 'package::{name}'")
        problem.help(did_you_mean(name, [n for n in [*given, *dependencies] if n != name]))
        problem.help(f"list it in package.json, or its path in {MANIFEST_NAME}")
        raise problem.help(f"a package from Cargo needs '--package {name}=DIR'")

    def _installed(self, name: str, installed_as: str, folder: str, at: Span) -> Package:
        package = self._new_package(name, folder, at)
        package.installed_as = installed_as
        if package.manifest is None and os.path.isdir(os.path.join(folder, DEFAULT_ROOT)):
            package.root = os.path.join(folder, DEFAULT_ROOT)
        return self._only(package)

    def _new_package(self, name: str, folder: str, at: Span) -> Package:
        """The folder is the package's root, unless it has a manifest that names another."""
        path = os.path.join(folder, MANIFEST_NAME)
        manifest = self._manifest(path, at) if self.project.is_file(path) else None
        return Package(name, folder, manifest.root if manifest else folder, manifest)

    def _only(self, package: Package) -> Package:
        """The one package that has this root."""
        return self._packages.setdefault(os.path.realpath(package.root), package)

    def _manifest_above(self, folder: str, at: Span) -> Manifest | None:
        path = nearest_manifest(folder, self.project.is_file)
        return None if path is None else self._manifest(path, at)

    def _manifest(self, path: str, at: Span) -> Manifest:
        real = os.path.realpath(path)
        if real not in self._manifests:
            project = self.project
            text = project.text(path, at)

            def locate(start: int, end: int) -> Span:
                source = project.source(path, text)
                source.is_shader = False
                return Span(source.base + start, source.base + end)

            self._manifests[real] = Manifest(path, text, locate, self.report)
        return self._manifests[real]

    def module(self, package: Package, path: list[str], item: str, at: Span) -> WeslModule:
        """`item` is what is wanted of it."""
        key = "::".join(path)
        if key not in package.modules:
            package.modules[key] = self._find_module(package, path, item, at)
        return package.modules[key]

    def _find_module(self, package: Package, path: list[str], item: str, at: Span) -> WeslModule:
        spelling = "::".join([package.name, *path])
        if package is self.constants:
            if path:
                raise error(at, f"there is no module '{spelling}': '{CONSTANTS}' holds only values")
            return self._module(package, path, [self.project.constants_source()])
        file = self.files.find(package, path, at)
        if file is None:
            raise self.files.missing(package, path, item, at)
        key = _key(package, file.name)
        return self._modules.get(key) or self._read(key, package, file, at)

    def _read(
        self, identity: ModuleKey, package: Package, file: ModuleFile, at: Span
    ) -> WeslModule:
        if identity in self._unreadable:
            raise ShaderError(self._unreadable[identity])
        if len(self._modules) >= MAX_MODULES:
            raise error(at, f"a program has at most {MAX_MODULES:,} modules")
        try:
            text = self.project.text(file.name, at) if file.text is None else file.text
            source = self.project.source(file.name, text)
            self._modules[identity] = module = self._module(package, file.path, [source])
        except ShaderError as failure:
            self._unreadable[identity] = failure.problems
            raise
        return module

    def _module(self, package: Package, path: list[str], sources: list[Source]) -> WeslModule:
        module = WeslModule(package, path, self.project.features)
        for source in sources:
            module.add(read_module(source, self.parser, self.report))
        return module


def _key(package: Package, file: str) -> ModuleKey:
    return package, os.path.normcase(os.path.realpath(file))


def _folders_between(root: str, folder: str) -> list[str] | None:
    """None if the folder is outside the root."""
    for spell in (os.path.abspath, os.path.realpath):
        above, below = os.path.join(spell(root), ""), os.path.join(spell(folder), "")
        if below.startswith(above):
            return below[len(above) :].split(os.sep)[:-1]
    return None
