"""Joins the trees of two stages, each a valid shader by itself, into one.

    struct Camera { view: mat4x4f }                             struct Camera { view: mat4x4f }
    @group(0) @binding(0) var<uniform> camera: Camera;          … var<uniform> camera: Camera;
    fn shade() …        @vertex fn main …                       fn shade() …
                                                            →   @vertex fn vertex_main …
    (the same structure and resource)                           fn shade_fragment() …
    fn shade() …        @fragment fn main …                     @fragment fn fragment_main …

A tree is resolved only once, so each stage is given twice: as it was checked alone, which says what
its types are, and as a new tree of the same shape, which is changed.
"""

from __future__ import annotations

import re
from typing import Final

from tint_py.core.builtins.predeclared import PREDECLARED_NAMES
from tint_py.core.diagnostics.problems import SEVERITIES, WARNING, Problem, Span
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import memory
from tint_py.core.options import Slot
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Type
from tint_py.linker.conditions import Features
from tint_py.linker.naming import redirect
from tint_py.linker.references import References
from tint_py.reader.wgsl import ast

_MOST_IN_A_SLOT: Final = 8  # That a resource is compared with, beside one of its own name.
_MEMBER: Final = re.compile(r"\.(\w++)(?![^\x00-\x7f])")


class _Item:
    """A declaration at module scope."""

    def __init__(self, node: ast.Declaration, checked: ast.Declaration, stage: str) -> None:
        self.node = node
        self.checked = checked
        self.name = node.name.text
        self.stage = stage  # That of its file.
        self.references = References(node, Features({}))
        self.targets: list[_Item | None] = []  # Of each free name. A predeclared one has none.
        self.mentions: list[ast.Name] = []
        self.is_kept = True
        self.twin: _Item | None = None  # What stands for it, of the other stage.
        self.stands_in = False  # It is a resource, and some other's twin.
        self.entry_stage = ""
        self.slot: Slot | None = None  # Immediate data has one too, of negative numbers.
        self.is_override = False
        self.override_id = -1
        if isinstance(checked, ast.FunctionDecl) and checked.stage is not None:
            self.entry_stage = checked.stage.name
        elif isinstance(checked, ast.VariableDecl):
            self.is_override, self.override_id = checked.keyword == "override", checked.override_id
            if checked.group >= 0 or checked.space is memory.IMMEDIATE:
                self.slot = checked.group, checked.binding


def join(
    units: list[ast.TranslationUnit],
    checked: list[ast.TranslationUnit],
    sources: Sources,
    report: Report,
) -> ast.TranslationUnit:
    first, second = _items(units[0], checked[0]), _items(units[1], checked[1])
    _match_resources_and_structures(first, second, sources)
    _match_the_rest(first, second, sources)
    _drop_the_orphans(first + second)
    kept = [item for item in first + second if item.is_kept and item.twin is None]
    _part_override_ids(kept, report)
    _rename(kept, report)
    directives = _directives(units[0].directives + units[1].directives)
    return ast.TranslationUnit(directives, [item.node for item in kept])


def _items(unit: ast.TranslationUnit, checked: ast.TranslationUnit) -> list[_Item]:
    stages = [n.stage for n in checked.declarations if isinstance(n, ast.FunctionDecl) and n.stage]
    stage = stages[0].name if stages else "other"
    items = [_Item(n, checked.declarations[i], stage) for i, n in enumerate(unit.declarations)]
    scope = {item.name: item for item in items}
    for item in items:
        item.targets = [scope.get(name.text) for name in item.references.free]
        for index, target in enumerate(item.targets):
            if target is not None:
                target.mentions.append(item.references.free[index])
    return items


class _Types:
    """Finds the structures of the first stage that can stand for those of the second."""

    def __init__(self, items: list[_Item]) -> None:
        self.structs = {i.checked.type: i for i in items if isinstance(i.checked, ast.StructDecl)}

    def unify(self, kept: Type, other: Type) -> bool:
        """Whether they can be one type. If so, their structures are twins from now on."""
        paired: list[_Item] = []
        if self._are_alike(kept, other, paired):
            return True
        for item in paired:
            item.twin = None
        return False

    def can_serve(self, whole: _Item, part: _Item, is_first: bool, sources: Sources) -> bool:
        """Whether one buffer has all the members that are read of another, in the same places."""
        a, b = whole.checked.type, part.checked.type
        if not isinstance(a, types.Struct) or not isinstance(b, types.Struct) or a.size < b.size:
            return False
        offered, own = {m.name: m for m in a.members}, {m.name: m for m in b.members}
        for name in {_member_after(mention, sources): None for mention in part.mentions}:
            if name not in offered or name not in own or offered[name].offset != own[name].offset:
                return False
            x, y = offered[name].type, own[name].type
            if not (self.unify(x, y) if is_first else self.unify(y, x)):
                return False
        return True

    def _are_alike(self, a: Type, b: Type, paired: list[_Item]) -> bool:
        if isinstance(a, types.Array) and isinstance(b, types.Array):
            return a.count == b.count and self._are_alike(a.element, b.element, paired)
        if isinstance(a, types.BindingArray) and isinstance(b, types.BindingArray):
            is_fixed = a.pending is None and b.pending is None
            return is_fixed and a.count == b.count and self._are_alike(a.element, b.element, paired)
        if a not in self.structs or b not in self.structs:
            return a.name == b.name and a not in self.structs and b not in self.structs
        kept, other = self.structs[a], self.structs[b]
        if other.twin is not None:
            return other.twin is kept
        assert isinstance(a, types.Struct) and isinstance(b, types.Struct)
        if _shape(a, kept.checked) != _shape(b, other.checked):
            return False
        for index, member in enumerate(a.members):
            if not self._are_alike(member.type, b.members[index].type, paired):
                return False
        other.twin = kept
        paired.append(other)
        return True


def _member_after(name: ast.Name, sources: Sources) -> str:
    """In doubt, it is the whole variable that is used, and this is empty."""
    source = sources.at(name.start)
    found = _MEMBER.match(source.code, name.end - source.base)
    return found[1] if found else ""


def _shape(struct: types.Struct, node: ast.Declaration) -> list[object]:
    """All that a structure says, but for its name and the types of its members."""
    assert isinstance(node, ast.StructDecl)
    shape: list[object] = [struct.size, struct.align]
    shape += [(member.name, member.offset) for member in struct.members]
    for io in [member.io for member in node.members]:
        if io is not None:
            shape += [io.builtin, io.location, io.blend_src, io.invariant, io.depth_mode]
            shape += [io.interpolation, io.sampling]
        shape.append(None)
    return shape


def _match_resources_and_structures(
    first: list[_Item], second: list[_Item], sources: Sources
) -> None:
    """A resource is known by its slot."""
    known = _Types(first + second)
    by_slot: dict[Slot, list[_Item]] = {}
    for item in first:
        if item.slot is not None:
            by_slot.setdefault(item.slot, []).append(item)
    for item in second:
        others = by_slot.get(item.slot, []) if item.slot is not None else []
        namesakes = [other for other in others if other.name == item.name]
        for other in namesakes + others[:_MOST_IN_A_SLOT]:
            if item.twin is None and item.is_kept and other.twin is None and other.is_kept:
                _match_resource(other, item, known, sources)
    by_name = {item.name: item for item in first if isinstance(item.node, ast.StructDecl)}
    for item in second:
        if isinstance(item.node, ast.StructDecl) and item.name in by_name:
            known.unify(by_name[item.name].checked.type, item.checked.type)


def _match_resource(a: _Item, b: _Item, known: _Types, sources: Sources) -> None:
    """One that stands for another takes on its mentions, so that it stays."""
    is_alike = _kind_of_memory(a) == _kind_of_memory(b)
    if is_alike and known.unify(a.checked.type, b.checked.type):
        b.twin = a
    elif not b.mentions:
        b.is_kept = False
    elif not a.mentions:
        a.is_kept = False
    elif is_alike and known.can_serve(a, b, True, sources):
        b.twin = a
    elif is_alike and not a.stands_in and known.can_serve(b, a, False, sources):
        a.twin = b
    for item in (a, b):
        if item.twin is not None:
            item.twin.mentions += item.mentions
            item.twin.stands_in = True


def _drop_the_orphans(items: list[_Item]) -> None:
    """Those are the structures that were only the types of resources that have gone."""
    kept = [item for item in items if item.is_kept and item.twin is None]
    needed = {each.twin or each for item in kept for each in item.targets if each is not None}
    for item in items:
        if item.slot is not None and (item.twin is not None or not item.is_kept):
            for each in item.targets:
                if each is not None and isinstance(each.node, ast.StructDecl):
                    each.is_kept = each in needed


def _kind_of_memory(item: _Item) -> list[object]:
    variable = item.checked
    assert isinstance(variable, ast.VariableDecl)
    return [variable.space, variable.access, {each.name for each in variable.attributes}]


def _match_the_rest(first: list[_Item], second: list[_Item], sources: Sources) -> None:
    """They are the same if they are written alike, and each name in them means the same."""
    by_key = {_key(item, sources): item for item in first}
    for item in sorted(second, key=_dependencies_first):
        if item.slot is None and not isinstance(item.node, ast.StructDecl):
            other = by_key.get(_key(item, sources))
            if other is not None and _meanings(item) == _meanings(other):
                item.twin = other


def _meanings(item: _Item) -> list[_Item | None]:
    """An override may name its scalar type or not."""
    found = [None if each is None else each.twin or each for each in item.targets]
    return [each for each in found if each is not None] if item.is_override else found


def _dependencies_first(item: _Item) -> tuple[bool, int]:
    return isinstance(item.node, ast.FunctionDecl), item.checked.order


def _key(item: _Item, sources: Sources) -> str:
    """A host knows an override by its id, if it has one, and not by its name."""
    node = item.node
    spans: list[Span] = [*node.attributes, node]
    parts = [item.name]
    if item.is_override and isinstance(node, ast.VariableDecl):
        spans = [node.initializer] if node.initializer else []
        parts = [str(item.override_id) if item.override_id >= 0 else item.name]
        parts.append(item.checked.type.name)
    for span in spans:
        source = sources.at(span.start)
        parts += source.code[span.start - source.base : span.end - source.base].splitlines()
    return "\n".join([part.strip() for part in parts])


def _warn(report: Report, item: _Item, other: _Item, message: str) -> None:
    problem = Problem(WARNING, message, item.node.name.start, item.node.name.end)
    report.diagnose(problem.note(other.node.name, "the other is here"))


def _part_override_ids(items: list[_Item], report: Report) -> None:
    owners: dict[int, _Item] = {}
    for item in items:
        owner = owners.setdefault(item.override_id, item)
        if item.override_id >= 0 and owner is not item:
            item.node.attributes = [each for each in item.node.attributes if each.name != "id"]
            message = f"the stages differ on the override with '@id({item.override_id})'"
            _warn(report, item, owner, f"{message}, so this one has no id, and is set by its name")


class _Names:
    def __init__(self, items: list[_Item]) -> None:
        self.taken = {*PREDECLARED_NAMES, *[item.name for item in items]}
        self.taken.update([local.name.text for item in items for local in item.references.locals])
        self.counts: dict[str, int] = {}

    def fresh(self, wanted: str) -> str:
        name = wanted
        while name in self.taken:
            self.counts[wanted] = count = self.counts.get(wanted, 0) + 1
            name = f"{wanted}_{count}"
        self.taken.add(name)
        return name


def _turn(item: _Item) -> tuple[bool, bool, bool]:
    """The names that a host can see are given first."""
    return not item.entry_stage, not item.is_override, item.slot is None


def _rename(items: list[_Item], report: Report) -> None:
    names = _Names(items)
    owners: dict[str, _Item] = {}
    predeclared = {
        name.text
        for item in items
        for index, name in enumerate(item.references.free)
        if item.targets[index] is None
    }
    for item in sorted(items, key=_turn):
        owner = owners.setdefault(item.name, item)
        if not item.name or (owner is item and item.name not in predeclared):
            continue
        if item.entry_stage and owner.entry_stage != item.entry_stage:
            for each in (owner, item):
                each.node.name.text = names.fresh(f"{each.entry_stage}_{each.name}")
            continue
        item.node.name.text = new = names.fresh(f"{item.name}_{item.stage}")
        if item.is_override and not item.node.attributes:
            message = f"the other stage has another '{item.name}', so this one is set as '{new}'"
            _warn(report, item, owner, message)
    for item in items:
        uses = [
            (item.references.free[index], (target.twin or target).node)
            for index, target in enumerate(item.targets)
            if target is not None
        ]
        redirect(item.references, uses, names.fresh)


def _directives(directives: list[ast.Directive]) -> list[ast.Directive]:
    """Each stage has passed under its own filters, so the milder for each rule will do for both."""
    filters: dict[str, ast.DiagnosticControl] = {}
    for each in directives:
        if isinstance(each, ast.DiagnosticControl):
            other = filters.setdefault(each.rule_name(), each)
            if SEVERITIES.index(each.severity.text) > SEVERITIES.index(other.severity.text):
                filters[each.rule_name()] = each
    return [d for d in directives if isinstance(d, ast.ExtensionDirective) or d in filters.values()]
