"""Makes immediate data a uniform buffer, before anything is resolved. Both have one layout.

var<immediate> push: Push;    →   @group(0) @binding(9) var<uniform> push: Push;
"""

from __future__ import annotations

from tint_py.core.diagnostics.problems import error
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.core.options import Slot
from tint_py.linker.conditions import Features
from tint_py.linker.references import References
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.read import read


class Immediates:
    """A literal is printed from its source, so each new declaration has a source of its own."""

    def __init__(self, slot: Slot, sources: Sources) -> None:
        self._slot = slot
        self._sources = sources
        self._written: dict[str, Source] = {}

    def move(self, unit: ast.TranslationUnit) -> None:
        if any(node.name.text == "immediate" for node in unit.declarations):
            return  # That hides the address space.
        for index, node in enumerate(unit.declarations):
            if isinstance(node, ast.VariableDecl) and node.is_var:
                unit.declarations[index] = self._moved(node)
            elif isinstance(node, (ast.FunctionDecl, ast.AliasDecl)):  # They may have pointers.
                for name in References(node, Features({})).free:
                    name.text = "uniform" if name.text == "immediate" else name.text
        for directive in list(unit.directives):
            if isinstance(directive, ast.ExtensionDirective):
                directive.names = [
                    n for n in directive.names if n.text != "immediate_address_space"
                ]
                if not directive.names:
                    unit.directives.remove(directive)

    def _moved(self, node: ast.VariableDecl) -> ast.Declaration:
        """One that is not well formed is left for the resolver to refuse."""
        type, space = node.declared_type, [self._spelled(word) for word in node.template]
        if space != ["immediate"] or type is None or node.attributes or node.initializer:
            return node
        slot = f"@group({self._slot[0]}) @binding({self._slot[1]})"
        text = f"{slot} var<uniform> {node.name.text}: {self._spelled(type)};"
        if text not in self._written:
            self._written[text] = self._sources.add("<immediates>", text)
            self._written[text].is_shader = False
        return read(self._sources, only=[self._written[text]]).declarations[0]

    def _spelled(self, node: ast.Expression) -> str:
        """With the names that linking has given."""
        if not isinstance(node, ast.Name):
            source = self._sources.at(node.start)
            return source.code[node.start - source.base : node.end - source.base]
        arguments = ", ".join([self._spelled(each) for each in node.template])
        return f"{node.text}<{arguments}>" if arguments else node.text

    def check_slot(self, variables: list[ast.VariableDecl]) -> None:
        """The resolver would let another stage have something else there."""
        sharing = [v for v in variables if (v.group, v.binding) == self._slot]
        others = [v for v in sharing if self._sources.at(v.start).is_shader]
        if others and len(others) < len(sharing):
            where = f"{self._slot[0]}:{self._slot[1]}"
            problem = error(others[0].name, f"'{others[0].name.text}' has the slot {where} already")
            raise problem.help("give --immediates a slot that is free")
