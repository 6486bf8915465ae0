"""What a module declares and imports, once the conditions at its module scope are decided."""

from __future__ import annotations

from typing import Final

from tint_py.core.diagnostics.problems import ERROR, SEVERITIES, WARNING, Span, error
from tint_py.core.diagnostics.suggestions import unknown_choice, unknown_name
from tint_py.core.language.stages import STAGES
from tint_py.core.limits import MAX_PATH_SEGMENTS
from tint_py.linker.conditions import Features, Siblings
from tint_py.linker.manifest import Manifest
from tint_py.reader.wgsl import ast, wesl
from tint_py.reader.wgsl import tokens as tk

# WESL § "Suppressible diagnostics". Their filters are ours: the resolver never sees them.
UNSUPPORTED_WILDCARD: Final = "unsupported_wildcard"
CROSS_PACKAGE_WILDCARD: Final = "cross_package_wildcard"
WILDCARD_SHADOW: Final = "wildcard_shadow"
BUILTIN_SHADOW: Final = "builtin_shadow"
_DEFAULT_SEVERITIES: Final = {
    UNSUPPORTED_WILDCARD: ERROR,
    CROSS_PACKAGE_WILDCARD: ERROR,
    WILDCARD_SHADOW: WARNING,
    BUILTIN_SHADOW: WARNING,
}
_WILDCARDABLE: Final = "wildcardable"

Severities = dict[str, str]


class Package:
    def __init__(self, name: str, folder: str, root: str, manifest: Manifest | None) -> None:
        self.name = name  # The first that it was known by.
        self.folder = folder  # That it was given or installed as.
        self.root = root
        self.manifest = manifest
        self.installed_as = ""  # Its name in npm, if it came from there.
        self.modules: dict[str, WeslModule] = {}  # By their paths within it.


class Definition:
    """A declaration at module scope, and the module that it is in."""

    def __init__(self, module: WeslModule, node: ast.Declaration, severities: Severities) -> None:
        self.module = module
        self.node = node
        self.name = node.name.text  # As it is written.
        self.severities = severities
        self.is_private = False
        self.duplicate: Definition | None = None  # A later declaration of the name.

    def is_entry_point(self) -> bool:
        return any(attribute.name in STAGES for attribute in self.node.attributes)

    def is_resource(self) -> bool:
        return any(attribute.name == "binding" for attribute in self.node.attributes)

    def is_override(self) -> bool:
        return isinstance(self.node, ast.VariableDecl) and self.node.keyword == "override"


class Import(Span):
    """One branch of an import statement. A wildcard's name, like its last segment, is `*`."""

    def __init__(self, tree: wesl.ImportTree, path: list[str]) -> None:
        Span.__init__(self, tree.start, tree.end)
        self.path = path
        self.name = tree.alias.text if tree.alias else path[-1]
        self.is_public = False
        self.severities: Severities = {}
        self.target: Definition | None = None  # Once it has been used as a declaration.


class WeslModule:
    def __init__(self, package: Package, path: list[str], features: Features) -> None:
        self.package = package
        self.path = path
        self.features = features
        self.definitions: dict[str, Definition] = {}
        self.assertions: list[Definition] = []
        self.directives: list[ast.Directive] = []
        self.filters: dict[str, ast.DiagnosticControl] = {}  # Those among them, by rule.
        self.imports: dict[str, Import] = {}
        self.repeated_imports: list[Import] = []  # Of a name that an earlier one binds.
        self.wildcards: list[Import] = []
        self.is_wildcardable = False
        self.is_outside_root = False  # Only the main module can be.
        self.severities = dict(_DEFAULT_SEVERITIES)
        self.removed: dict[str, ast.Attribute] = {}  # The condition that took out each name.
        self._has_declaration = False

    def spelling(self) -> str:
        return "::".join([self.package.name, *self.path])

    def add(self, items: list[wesl.Item]) -> None:
        """Take in the items of one text."""
        self._has_declaration = False
        self._add_items(items)

    def _add_items(self, items: list[wesl.Item]) -> None:
        siblings = Siblings(self.features)
        for item in items:
            condition = siblings.removal(item.attributes)
            if condition is None:
                self._add_item(item)
            else:
                self._note_removed(item.content, condition)

    def _note_removed(self, content: Span, condition: ast.Attribute) -> None:
        if isinstance(content, ast.Declaration):
            self.removed.setdefault(content.name.text, condition)
        elif isinstance(content, wesl.ImportTree):
            for branch in _flatten(content, []):
                self.removed.setdefault(branch.name, condition)
        elif isinstance(content, wesl.ItemGroup):
            for item in content.items:
                self._note_removed(item.content, condition)

    def _add_item(self, item: wesl.Item) -> None:
        content, visibility = item.content, item.visibility
        severities = _take_filters(item.attributes)
        if item.attributes and not _takes_attributes(content):
            raise error(item.attributes[0], f"'@{item.attributes[0].name}' cannot be applied here")
        if visibility is not None and not _takes_visibility(content, visibility):
            raise error(visibility, f"'{visibility.text}' cannot be applied here")
        if isinstance(content, ast.Declaration):
            content.attributes = item.attributes
            self._define(Definition(self, content, severities), visibility)
        elif isinstance(content, wesl.ItemGroup):
            self._add_items(content.items)
        elif self._has_declaration:
            raise error(content, "imports and directives must come before all declarations")
        elif isinstance(content, wesl.ImportTree):
            for branch in _flatten(content, []):
                branch.is_public, branch.severities = visibility is not None, severities
                self._import(branch)
        else:
            assert isinstance(content, ast.Directive)
            self._direct(content)

    def _define(self, definition: Definition, visibility: tk.Token | None) -> None:
        self._has_declaration = True
        if visibility is not None and visibility.kind == tk.PRIVATE:
            definition.is_private = True
            if definition.is_entry_point() or definition.is_resource():
                message = f"'{definition.name}' cannot be private, since the host must see it"
                raise error(visibility, message)
        if isinstance(definition.node, ast.ConstAssert):
            self.assertions.append(definition)
            return
        first = self.definitions.setdefault(definition.name, definition)
        if first is not definition and first.duplicate is None:
            first.duplicate = definition

    def _import(self, branch: Import) -> None:
        if branch.name == "*":
            if len(branch.path) == 1:
                raise error(branch, "a wildcard must follow the path of a module")
            if branch.is_public:
                raise error(branch, "a wildcard import cannot be public").help("name each item")
            self.wildcards.append(branch)
        elif self.imports.setdefault(branch.name, branch) is not branch:
            self.repeated_imports.append(branch)
            self.imports[branch.name].is_public |= branch.is_public

    def _direct(self, directive: ast.Directive) -> None:
        if isinstance(directive, wesl.ModuleAttribute):
            if directive.name != _WILDCARDABLE:
                raise unknown_name(directive, "module attribute", directive.name, [_WILDCARDABLE])
            self.is_wildcardable = True
        elif not _apply_filter(directive, self.severities):
            self.directives.append(directive)
            if isinstance(directive, ast.DiagnosticControl):
                rule = directive.rule_name()
                earlier = self.filters.setdefault(rule, directive)
                if earlier.severity.text != directive.severity.text:
                    problem = error(directive, f"'{rule}' is already filtered")
                    raise problem.note(earlier, "by this filter")


def _takes_attributes(content: Span) -> bool:
    if isinstance(content, ast.VariableDecl):
        return content.keyword != "const"
    return isinstance(content, ast.FunctionDecl)


def _takes_visibility(content: Span, visibility: tk.Token) -> bool:
    if isinstance(content, wesl.ImportTree):
        return visibility.kind == tk.PUBLIC
    return isinstance(content, ast.Declaration) and not isinstance(content, ast.ConstAssert)


def _take_filters(attributes: list[ast.Attribute]) -> Severities:
    severities: Severities = {}
    if attributes:
        attributes[:] = [a for a in attributes if not _apply_filter(a.control, severities)]
    return severities


def _apply_filter(control: ast.Directive | None, severities: Severities) -> bool:
    """Whether it filters one of the linker's rules."""
    if not isinstance(control, ast.DiagnosticControl):
        return False
    rule, severity = control.rule_name(), control.severity
    if severity.text not in SEVERITIES:
        raise unknown_choice(severity, "severity", severity.text, SEVERITIES)
    if rule in _DEFAULT_SEVERITIES:
        severities[rule] = severity.text
    return rule in _DEFAULT_SEVERITIES


def _flatten(tree: wesl.ImportTree, prefix: list[str]) -> list[Import]:
    """`a::{b, c::d}` is `a::b` and `a::c::d`. WESL § "Import bindings"."""
    path = prefix + tree.path
    check_length(path, tree)
    if not tree.branches:
        return [Import(tree, path)]
    return [leaf for branch in tree.branches for leaf in _flatten(branch, path)]


def check_length(path: list[str], at: Span) -> None:
    if len(path) > MAX_PATH_SEGMENTS:
        raise error(at, f"a path has at most {MAX_PATH_SEGMENTS} segments")
