"""Finds the declaration that a name or a path means, in the module where it is written.

WESL § "Resolving a declaration path", § "Scope precedence" and § "Visibility between modules".
"""

from __future__ import annotations

from typing import Final

from tint_py.core.builtins.predeclared import NATIVE_NAMES, PREDECLARED_NAMES
from tint_py.core.diagnostics.problems import Problem, ShaderError, Span, error
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.suggestions import did_you_mean, unknown_name
from tint_py.linker import modules
from tint_py.linker.modules import Definition, Import, Package, Severities, WeslModule
from tint_py.linker.packages import Packages
from tint_py.linker.references import References
from tint_py.reader.wgsl import ast, wesl

_WEBGPU_NAMES: Final = dict.fromkeys(n for n in PREDECLARED_NAMES if n not in NATIVE_NAMES)


class Lookup:
    def __init__(self, packages: Packages, report: Report) -> None:
        self.packages = packages
        self.report = report
        # The modules that each imports with a wildcard, and a failure to find one of them.
        self._wildcards: dict[WeslModule, dict[WeslModule, Import]] = {}
        self._broken_wildcard: dict[WeslModule, ShaderError] = {}
        # Those modules again, by the names that they offer, so that no lookup tries them all.
        self._offering: dict[str, dict[WeslModule, None]] = {}
        self._indexed: set[WeslModule] = set()
        self._by_wildcard: dict[tuple[WeslModule, str], Definition | None] = {}

    def find(self, name: ast.Name, module: WeslModule, context: References) -> Definition | None:
        """None is for a predeclared name."""
        if isinstance(name, wesl.QualifiedName):
            bound = module.imports.get(name.path[0])
            if bound is None:
                return self._follow(name.path, module, name)
            try:
                return self._follow(bound.path + name.path[1:], module, name)
            except ShaderError as failure:
                if failure.problems[0].start == name.start:
                    failure.note(bound, f"'{bound.name}' is imported here")
                raise
        found = module.definitions.get(name.text)
        if found is None and name.text in module.imports:
            found = self.imported(module.imports[name.text], module)
        if found is None and module.wildcards:
            if (module, name.text) not in self._by_wildcard:
                self._by_wildcard[module, name.text] = self._from_wildcards(name, module)
            found = self._by_wildcard[module, name.text]
        if found is None and name.text not in PREDECLARED_NAMES:
            raise self._broken_wildcard.get(module) or self._unknown(name, module, context)
        return found

    def imported(self, binding: Import, module: WeslModule) -> Definition:
        if binding.target is None:
            binding.target = self._follow(binding.path, module, binding)
        return binding.target

    def _follow(self, path: list[str], user: WeslModule, at: Span) -> Definition:
        """Follow a path, and any re-exports, without recursion: a chain of them can be long."""
        passed: dict[Import, None] = {}
        while True:
            owner, name = self._module_of(path, user, at), path[-1]
            found = owner.definitions.get(name)
            if found is not None:
                if found.is_private and (owner is not user or passed):
                    problem = error(at, f"'{name}' is private to '{owner.spelling()}'")
                    raise problem.note(found.node.name, "remove 'private' here to share it")
                break
            binding = owner.imports.get(name)
            if binding is None or not binding.is_public:
                raise self._missing(name, owner, at)
            if binding in passed:
                raise error(at, f"'{name}' is re-exported in a circle, and never declared")
            passed[binding] = None
            found = binding.target
            if found is not None:
                break
            path, user, at = binding.path, owner, binding
        for binding in passed:
            binding.target = found
        return found

    def _module_of(self, path: list[str], user: WeslModule, at: Span) -> WeslModule:
        """The module that all but the last segment name."""
        if len(path) == 1:
            problem = error(at, f"'{path[0]}' names a package, but is used as a declaration")
            raise problem.help(f"import an item of it, or write '{path[0]}::name' where it is used")
        modules.check_length(path, at)
        package, segments = self._anchored(path[:-1], user, at)
        return self.packages.module(package, segments, path[-1], at)

    def _anchored(self, path: list[str], user: WeslModule, at: Span) -> tuple[Package, list[str]]:
        ups = 0
        while ups < len(path) and path[ups] == "super":
            ups += 1
        if ups and user.is_outside_root:
            root = user.package.root or "."
            problem = error(
                at, f"'super' has no meaning here: this file is outside the root '{root}'"
            )
            raise problem.help(
                "set 'root' in wesl.toml, or pass '--root', to a folder that holds it"
            )
        if ups > len(user.path):
            problem = error(at, "'super' cannot climb out of the package")
            raise problem.help(
                f"the package's root is '{user.package.root or '.'}'; '--root' sets it"
            )
        rest = path[ups or 1 :]
        if "super" in rest or "package" in rest:
            raise error(at, "'package' and 'super' can only start a path")
        if ups:
            return user.package, user.path[:-ups] + rest
        if path[0] == "package":
            return user.package, rest
        try:
            return self.packages.named(path[0], user.package, at), rest
        except ShaderError as failure:
            raise _note_removal(failure, path[0], user.removed) from None

    def open(self, module: WeslModule) -> None:
        """Check the imports of a module that is part of the program, and read its wildcards."""
        for again in module.repeated_imports:
            first = module.imports[again.name]
            if again.path != first.path and not self._same_target(first, again, module):
                problem = error(again, f"'{again.name}' is imported twice")
                problem.note(first, "the first import is here")
                self.report.add(problem.help("rename one of them with 'as'"))
        for name, binding in module.imports.items():
            declared = module.definitions.get(name)
            # A module may share its name with a declaration.
            if declared and self._target(binding, module) not in (None, declared):
                problem = error(declared.node.name, f"'{name}' is both declared and imported")
                problem.note(binding, "it is imported here")
                self.report.add(problem.help("rename the import with 'as'"))
        if module.wildcards:
            self._open_wildcards(module)
        if module.is_wildcardable:
            for name, definition in module.definitions.items():
                if name in _WEBGPU_NAMES and not definition.is_private:
                    message = f"'{name}' hides a predeclared name from those who import '*'"
                    at, filters = definition.node.name, definition.severities
                    self._diagnose(modules.BUILTIN_SHADOW, module, filters, at, message)

    def _target(self, binding: Import, module: WeslModule) -> Definition | None:
        """An import that is not used as a declaration need not name one."""
        try:
            return self.imported(binding, module)
        except ShaderError:
            return None

    def _same_target(self, first: Import, again: Import, module: WeslModule) -> bool:
        target = self._target(first, module)
        return target is not None and target is self._target(again, module)

    def _open_wildcards(self, module: WeslModule) -> None:
        self._wildcards[module] = opened = {}
        for wildcard in module.wildcards:
            try:
                other = self._module_of(wildcard.path, module, wildcard)
            except ShaderError as failure:
                self._broken_wildcard.setdefault(module, failure)
                continue
            if other is not module:
                opened[other] = wildcard
                self._index(other)
            if other.package is not module.package:
                self._check_foreign_wildcard(wildcard, module, other)
        for name, definition in module.definitions.items():
            self._check_shadow(name, module, definition.node.name, definition.severities, None)
        for name, binding in module.imports.items():
            self._check_shadow(name, module, binding, binding.severities, binding.path[:-1])

    def _index(self, module: WeslModule) -> None:
        if module not in self._indexed:
            self._indexed.add(module)
            for name in _offered(module):
                self._offering.setdefault(name, {})[module] = None

    def _check_foreign_wildcard(
        self, wildcard: Import, module: WeslModule, other: WeslModule
    ) -> None:
        if not other.is_wildcardable:
            message = f"'{other.spelling()}' is in another package, and is not '@!wildcardable'"
            rule = modules.UNSUPPORTED_WILDCARD
            self._diagnose(rule, module, wildcard.severities, wildcard, message)
        if module.package is not self.packages.main.package:
            message = "a library imports '*' from another package"
            rule = modules.CROSS_PACKAGE_WILDCARD
            self._diagnose(rule, module, wildcard.severities, wildcard, message)

    def _check_shadow(
        self, name: str, module: WeslModule, at: Span, filters: Severities, origin: list[str] | None
    ) -> None:
        for wildcard in self._wildcards_with(name, module):
            if wildcard.path[:-1] != origin:
                message = f"'{name}' hides the one from '{'::'.join(wildcard.path)}'"
                self._diagnose(modules.WILDCARD_SHADOW, module, filters, at, message)
                return

    def _diagnose(
        self, rule: str, module: WeslModule, filters: Severities, at: Span, message: str
    ) -> None:
        problem = Problem(filters.get(rule, module.severities[rule]), message, at.start, at.end)
        self.report.diagnose(problem.help(f"to allow it, add '@diagnostic(off, {rule})'"))

    def _wildcards_with(self, name: str, module: WeslModule) -> list[Import]:
        opened = self._wildcards[module]
        both = opened.keys() & self._offering.get(name, {}).keys()
        return sorted([opened[other] for other in both], key=lambda wildcard: wildcard.start)

    def _from_wildcards(self, name: ast.Name, module: WeslModule) -> Definition | None:
        wildcards = self._wildcards_with(name.text, module)
        if not wildcards:
            return None
        found = [self._follow([*w.path[:-1], name.text], module, name) for w in wildcards]
        for wildcard, definition in zip(wildcards, found, strict=True):
            if definition is not found[0]:
                problem = error(name, f"'{name.text}' is ambiguous: two wildcards import it")
                problem.note(wildcards[0], "this one").note(wildcard, "and this one")
                raise problem.help("import the one that you mean by name")
        return found[0]

    def _missing(self, name: str, owner: WeslModule, at: Span) -> ShaderError:
        if owner.package is self.packages.constants:
            problem = error(at, f"the constant '{name}' was not given")
            problem.help(did_you_mean(name, owner.definitions))
            return problem.help(f"give it with '-D {name}=NUMBER', or 'constants=' in Python")
        problem = error(at, f"'{owner.spelling()}' has no item '{name}'")
        if name in owner.imports:
            return problem.note(owner.imports[name], "'public import' here would pass it on")
        if name in owner.removed:
            return _note_removal(problem, name, owner.removed)
        problem.help(self.packages.files.where_to_find(name, owner.package))
        return problem.help(did_you_mean(name, _offered(owner)))

    def _unknown(self, name: ast.Name, module: WeslModule, context: References) -> ShaderError:
        removed = context.removed if name.text in context.removed else module.removed
        if name.text in removed:
            return _note_removal(error(name, f"unknown name '{name.text}'"), name.text, removed)
        known = [local.name.text for local in context.locals if local.name.text != name.text]
        known += [*module.definitions, *module.imports]
        for other in self._wildcards.get(module, {}):
            if name.text in other.definitions or name.text in other.removed:
                return self._not_offered(name, other)
            known += _offered(other)
        return unknown_name(name, "name", name.text, [*_WEBGPU_NAMES, *known])

    def _not_offered(self, name: ast.Name, owner: WeslModule) -> ShaderError:
        problem = error(name, f"unknown name '{name.text}'")
        if name.text in owner.definitions:
            return problem.note(owner.definitions[name.text].node.name, "this one is private")
        return _note_removal(problem, name.text, owner.removed)


def _offered(module: WeslModule) -> list[str]:
    """The names that other modules can use."""
    declared = [name for name, item in module.definitions.items() if not item.is_private]
    return declared + [name for name, binding in module.imports.items() if binding.is_public]


def _note_removal(
    problem: ShaderError, name: str, removed: dict[str, ast.Attribute]
) -> ShaderError:
    if name in removed:
        problem.note(removed[name], f"this condition removed '{name}'")
    return problem
