"""Chooses what to print, and runs the steps from a checked program to its text."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from tint_py.core.diagnostics.allowance import text_allowance
from tint_py.core.diagnostics.problems import ERROR, NOWHERE, OFF, Problem, ShaderError
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language.dialects import ROUNDED_TO_LARGEST, Dialect
from tint_py.core.options import Options
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.read import read
from tint_py.resolver.entry_points import check_remapping
from tint_py.resolver.pipeline import Pipeline, select_entry_points
from tint_py.resolver.program import CheckedProgram
from tint_py.resolver.resolve import resolve
from tint_py.writer.wgsl import host_conventions, statements
from tint_py.writer.wgsl.aliases import introduce_aliases
from tint_py.writer.wgsl.context import Section, Settings
from tint_py.writer.wgsl.names import shorten_names
from tint_py.writer.wgsl.pieces import Fragment, Traced, flattened, text_of, without_blanks
from tint_py.writer.wgsl.source_map import source_map
from tint_py.writer.wgsl.wrapping import wrapped


class WrittenWgsl:
    """A program as one WGSL file.

    Attributes:
        text: The code for `createShaderModule`.
        overrides: The original names of the overrides that it still has.
    """

    def __init__(self, fragments: list[Fragment], sources: Sources, overrides: list[str]) -> None:
        self.text = text_allowance(sources.length).join(map(text_of, fragments))
        self.overrides = overrides
        self._fragments = fragments
        self._sources = sources

    @cached_property
    def source_map(self) -> dict[str, Any]:
        """A version 3 source map from `text` to the files that were read, ready for `json.dump`."""
        return source_map(self._fragments, self._sources)

    def __getstate__(self) -> dict[str, Any]:
        """A batch's worker pickles its results. The fragments would bring the whole tree along."""
        return {"text": self.text, "overrides": self.overrides, "source_map": self.source_map}

    def __repr__(self) -> str:
        return f"<WGSL of {len(self.text)} characters>"


def write_wgsl(
    program: CheckedProgram,
    sources: Sources,
    minify: bool,
    entry_point: str | None,
    overrides: Mapping[str, float],
    options: Options | None = None,
) -> WrittenWgsl:
    """Of the options, only `remap_bindings` and `flip_y` apply."""
    fixed = Pipeline(program, overrides).given
    roots = select_entry_points(program, entry_point)
    settable = [override for override in program.overrides if override not in fixed]
    is_library = not program.entry_points
    declarations = program.unit.declarations
    set_by_name = [override for override in settable if override.override_id < 0]
    known_outside = declarations if is_library else [*roots, *set_by_name]
    settings = Settings(minify, fixed, {node.name.text for node in known_outside})
    settings.rounds_to_largest = ROUNDED_TO_LARGEST in program.dialect.leniencies
    if options is not None:
        check_remapping(roots, options.remap_bindings)
        settings.remapping = options.remap_bindings
        settings.flipped = host_conventions.positions(program, roots) if options.flip_y else {}
    wanted: list[ast.Declaration]
    if entry_point is not None:
        wanted = [*roots]
    elif not minify:
        wanted = [*declarations]
    elif is_library:
        wanted = [node for node in declarations if not isinstance(node, ast.ConstAssert)]
    else:  # Unused overrides stay, since a pipeline that sets an undeclared one is refused.
        wanted = [*roots, *settable]
    printed = _print_reached(wanted, settings, sources)
    sections = {node: printed[node] for node in declarations if node in printed}

    fragments = _directives(program, settings, sources)
    if minify:
        fragments = without_blanks(fragments + _minified(sections, settings, is_library))
    else:
        fragments = wrapped(_spaced_out(fragments, sections))
    written = WrittenWgsl(fragments, sources, [o.name.text for o in settable if o in sections])
    if fixed or settings.remapping:
        causes = ["with these override values"] * bool(fixed)
        causes += ["after remapping"] * bool(settings.remapping)
        _check_again(written.text, fragments, program.dialect, " and ".join(causes))
    return written


def _print_reached(
    pending: list[ast.Declaration], settings: Settings, sources: Sources
) -> dict[ast.Declaration, Section]:
    sections: dict[ast.Declaration, Section] = {}
    while pending:
        node = pending.pop()
        if node not in sections:
            sections[node] = section = Section(settings, sources.at(node.start))
            statements.declaration(section, node)
            pending += section.reaches
    return sections


def _directives(program: CheckedProgram, settings: Settings, sources: Sources) -> list[Fragment]:
    """Those of every file, once each, and one for each rule that the user switched off."""
    lines: dict[str, list[Fragment]] = {}
    filtered = set()
    for directive in program.unit.directives:
        section = Section(settings, sources.at(directive.start))
        statements.directive(section, directive)
        line = flattened(section.pieces)
        lines.setdefault("".join(map(text_of, line)), line)
        if isinstance(directive, ast.DiagnosticControl):
            filtered.add(directive.rule_name())
    for rule in program.rules_off:
        if rule not in filtered:
            lines[rule] = [Traced("diagnostic", NOWHERE), f"({OFF}, ", f"{rule});"]
    return [fragment for line in lines.values() for fragment in [*line, "\n"]]


def _minified(
    sections: dict[ast.Declaration, Section], settings: Settings, is_library: bool
) -> list[Fragment]:
    """A library will be joined to other code, which may use its members' names or an alias's."""
    structs = [] if is_library else [d for d in sections if isinstance(d, ast.StructDecl)]
    aliases = [] if is_library else introduce_aliases([*sections.values()])
    parts = [(flattened(section.pieces), section.slots) for section in sections.values()]
    parts += [(flattened(alias), {}) for alias in aliases]
    shorten_names([*parts], structs, settings.kept_names)
    return [fragment for fragments, _ in parts for fragment in fragments]


def _spaced_out(
    fragments: list[Fragment], sections: dict[ast.Declaration, Section]
) -> list[Fragment]:
    """A blank line goes between declarations, unless both are short."""
    follows_block = True  # So that one follows the directives.
    for node, section in sections.items():
        is_block = isinstance(node, ast.FunctionDecl | ast.StructDecl)
        if fragments and (is_block or follows_block):
            fragments.append("\n")
        fragments += [*flattened(section.pieces), "\n"]
        follows_block = is_block
    return fragments


def _check_again(text: str, fragments: list[Fragment], dialect: Dialect, cause: str) -> None:
    """With an override fixed, what was an error of some pipeline is an error of the module.

    And in WGSL a texture and a sampler cannot be moved to one slot, as they can in SPIR-V.
    """
    try:
        report = Report(dialect.leniencies)
        resolve(read(Sources([("", text)]), report=report), len(text), [], report, dialect)
    except ShaderError as failure:
        problems = []
        for problem in failure.problems:
            if problem.severity == ERROR:
                origin = _origin_of(problem.start, fragments)
                message = f"{cause}, {problem.message}"
                problems.append(Problem(ERROR, message, origin, origin + 1))
        raise ShaderError(problems) from None


def _origin_of(offset: int, fragments: list[Fragment]) -> int:
    """Where the first traced token from this offset on came from."""
    origin = NOWHERE
    for fragment in fragments:
        offset -= len(text_of(fragment))
        if isinstance(fragment, Traced):
            origin = fragment.origin
            if offset < 0:
                break
    return origin
