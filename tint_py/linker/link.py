"""Gathers the main module and all that it reaches into one tree.

The trees are linked, not their text, so every position is still in the file that a person wrote.
"""

from __future__ import annotations

from contextlib import suppress

from tint_py.core.diagnostics.problems import ShaderError, error
from tint_py.core.diagnostics.report import Report, Stop
from tint_py.core.language.dialects import WGPU_UNSUPPORTED
from tint_py.linker.lookup import Lookup
from tint_py.linker.modules import Definition, WeslModule
from tint_py.linker.naming import Linked, assign_names
from tint_py.linker.packages import Packages
from tint_py.linker.project import Project
from tint_py.linker.references import check_not_reserved, check_rule_name
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.size import check_size


def link(project: Project, parser: str, report: Report) -> ast.TranslationUnit:
    """Warnings are left in the report."""
    check_size(project.sources)
    linker = _Linker(Packages(project, parser, report), report)
    with suppress(Stop):
        linker.gather()
        project.check_names(report)
        report.raise_errors()
        linked = sorted(linker.linked.values(), key=lambda each: each.definition.node.start)
        _check_aliases(linked, report)
        assign_names(linked, linker.main, linker.predeclared, report)
    report.raise_errors()
    nodes = [each.definition.node for each in linked]
    if len(linker.modules) == 1:
        return ast.TranslationUnit(linker.main.directives, nodes)
    for each in linked:
        _confine_filters(each.definition)
    directives = [directive for module in linker.modules for directive in module.directives]
    kept: list[ast.Directive] = [d for d in directives if isinstance(d, ast.ExtensionDirective)]
    if WGPU_UNSUPPORTED in linker.main.filters:  # It is also about what lies outside functions.
        kept.append(linker.main.filters[WGPU_UNSUPPORTED])
    return ast.TranslationUnit(kept, nodes)


def _confine_filters(definition: Definition) -> None:
    """A module's `diagnostic` directives become attributes, so that they cover no other module."""
    node = definition.node
    if isinstance(node, ast.FunctionDecl) and definition.module.filters:
        own = [attribute.control.rule_name() for attribute in node.attributes if attribute.control]
        node.attributes = node.attributes + [
            ast.Attribute(control.start, control.end, "diagnostic", (), control)
            for rule, control in definition.module.filters.items()
            if rule not in own
        ]


class _Linker:
    def __init__(self, packages: Packages, report: Report) -> None:
        self.main = packages.main
        self.report = report
        self.lookup = Lookup(packages, report)
        self.modules: dict[WeslModule, None] = {}  # Those that contribute a declaration.
        self.reached: set[Definition] = set()
        self.pending: list[Definition] = []
        self.linked: dict[Definition, Linked] = {}
        self.predeclared: dict[str, ast.Name] = {}  # The first use of each.

    def gather(self) -> None:
        self._contribute(self.main)
        for definition in self.main.definitions.values():
            self._reach(definition)
        exposed = self._exposed()
        for definition in self.pending:  # It grows meanwhile.
            try:
                self._link(definition)
            except ShaderError as failure:
                self.report.add(failure)
        for definition, name in exposed.items():
            if definition in self.linked and definition.module is not self.main:
                self.linked[definition].wanted_name = name
                self.linked[definition].is_exposed = True

    def _exposed(self) -> dict[Definition, str]:
        """The main module's `public import`s are kept, under the first name that it gives each."""
        exposed: dict[Definition, str] = {}
        for name, binding in self.main.imports.items():
            if binding.is_public:
                try:
                    check_not_reserved(name, binding)
                    definition = self.lookup.imported(binding, self.main)
                except ShaderError as failure:
                    self.report.add(failure)
                else:
                    exposed.setdefault(definition, name)
                    self._reach(definition)
        return exposed

    def _reach(self, definition: Definition) -> None:
        if definition not in self.reached:
            self.reached.add(definition)
            self.pending.append(definition)
            self._contribute(definition.module)

    def _contribute(self, module: WeslModule) -> None:
        """WESL § "Side-effects and const_assert"."""
        if module not in self.modules:
            self.modules[module] = None
            self.lookup.open(module)
            for directive in module.directives:
                try:
                    check_rule_name(directive)
                except ShaderError as failure:
                    self.report.add(failure)
            self.pending += module.assertions

    def _link(self, definition: Definition) -> None:
        if definition.duplicate is not None:
            raise ast.redeclaration(definition.duplicate.node, definition.node)
        self.linked[definition] = linked = Linked(definition)
        for name in linked.references.free:
            target = self.lookup.find(name, definition.module, linked.references)
            if target is None:
                self.predeclared.setdefault(name.text, name)
            else:
                linked.uses.append((name, target))
                self._reach(target)


def _check_aliases(linked: list[Linked], report: Report) -> None:
    """An alias must not let a private structure out (WESL § "Visibility")."""
    aliases_of: dict[Definition, list[Definition]] = {}
    for each in linked:
        node = each.definition.node
        if isinstance(node, ast.AliasDecl) and each.uses and each.uses[0][0] is node.target:
            aliases_of.setdefault(each.uses[0][1], []).append(each.definition)
    for struct in aliases_of:
        if struct.is_private and isinstance(struct.node, ast.StructDecl):
            aliases = list(aliases_of[struct])
            for alias in aliases:
                if alias.is_private:
                    aliases += aliases_of.get(alias, [])
                else:
                    message = f"'{alias.name}' is not private, but its structure '{struct.name}' is"
                    report.add(error(alias.node.name, message).help("make the alias private too"))
