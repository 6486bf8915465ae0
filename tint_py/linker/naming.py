"""Gives the declarations of all modules one scope, changing as few names as it can.

// main.wesl                          fn mix2() -> f32 { return mix2_noise(); }
fn mix2() -> f32 {                    fn mix2_noise() -> f32 { return 0.5; }
    return package::noise::mix2();
}
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial

from tint_py.core.builtins.predeclared import PREDECLARED_NAMES
from tint_py.core.diagnostics.problems import error
from tint_py.core.diagnostics.report import Report
from tint_py.linker.modules import Definition, WeslModule
from tint_py.linker.references import References
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.tokens import KINDS, RESERVED_WORDS


class Linked:
    """A declaration that is part of the program."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.wanted_name = definition.name
        self.is_exposed = False  # By a `public import` of the main module.
        self.references = References(definition.node, definition.module.features)
        self.uses: list[tuple[ast.Name, Definition]] = []


class _FreshNames:
    def __init__(self, linked: list[Linked]) -> None:
        self.taken = {*PREDECLARED_NAMES, *KINDS, *RESERVED_WORDS}
        self.tries: dict[str, int] = {}
        for each in linked:
            self.taken.add(each.wanted_name)
            self.taken.update([local.name.text for local in each.references.locals])

    def make(self, name: str, module: WeslModule) -> str:
        stem = f"{name}_{module.path[-1] if module.path else module.package.name}"
        fresh = stem = stem if stem.isidentifier() else name + "_"
        while fresh in self.taken:
            self.tries[stem] = self.tries.get(stem, 1) + 1
            fresh = f"{stem}{self.tries[stem]}"
        self.taken.add(fresh)
        return fresh


def assign_names(
    linked: list[Linked], main: WeslModule, predeclared: dict[str, ast.Name], report: Report
) -> None:
    """`predeclared` has a use of each predeclared name that must not be hidden."""

    def is_mains(each: Linked) -> bool:
        return each.definition.module is main or each.is_exposed

    def turn(each: Linked) -> tuple[bool, bool, bool, list[str], str]:
        """Those that a host can see choose first, and the rest in an order that no edit changes."""
        item, module = each.definition, each.definition.module
        ranks = not _is_pinned(item), not is_mains(each), not item.is_resource()
        return ranks[0], ranks[1], ranks[2], module.path, module.package.root

    fresh = _FreshNames(linked)
    owners: dict[str, ast.Declaration] = {}
    resources = Counter([each.wanted_name for each in linked if each.definition.is_resource()])
    for each in sorted(linked, key=turn):
        name, definition = each.wanted_name, each.definition
        is_resource = definition.is_resource()
        if name and (name in owners or name in predeclared):
            is_known = is_resource and (is_mains(each) or name in predeclared)
            if is_known or _is_pinned(definition):
                message = f"the host knows '{name}' by its name, but another module uses it too"
                other = owners[name].name if name in owners else predeclared[name]
                problem = error(definition.node.name, message).note(other, "that use is here")
                report.add(problem.help("rename it, or expose it with 'public import ... as'"))
            name = fresh.make(name, definition.module)
        elif is_resource and resources[name] > 1 and not is_mains(each):
            name = fresh.make(name, definition.module)  # Or a host could get either by that name.
        definition.node.name.text = name
        owners[name] = definition.node
    for each in linked:
        uses = [(use, definition.node) for use, definition in each.uses]
        redirect(each.references, uses, partial(fresh.make, module=each.definition.module))


def _is_pinned(definition: Definition) -> bool:
    return definition.is_override() or definition.is_entry_point()


def redirect(
    references: References,
    uses: list[tuple[ast.Name, ast.Declaration]],
    fresh_name: Callable[[str], str],
) -> None:
    """Spell each use as its declaration's name, and move aside the locals that would hide that."""
    respelled = set()
    for use, declaration in uses:
        if use.text != declaration.name.text:
            use.text = declaration.name.text
            respelled.add(use.text)
    moved: dict[str, str] = {}
    for local in references.locals:
        name = local.name.text
        if name in respelled:
            if name not in moved:
                moved[name] = fresh_name(name)
            local.name.text = moved[name]
    if moved:
        for use in references.local_uses:
            use.text = moved.get(use.text, use.text)
