"""The front end for all but one shader in plain WGSL: WESL, SPIR-V, pairs and moved immediates."""

from __future__ import annotations

from tint_py.api.files import FileError, read_text
from tint_py.api.program import Program
from tint_py.api.steps import diagnosed
from tint_py.core.annotations import TYPE_CHECKING, Any, NamedTuple
from tint_py.core.diagnostics.diagnostic import CompileError
from tint_py.core.diagnostics.problems import WARNING, Problem, ShaderError, Span, error
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.core.language import memory
from tint_py.core.language.dialects import WEBGPU, Dialect
from tint_py.core.options import Slot
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.read import read
from tint_py.resolver.program import CheckedProgram
from tint_py.resolver.resolve import resolve

if TYPE_CHECKING:
    from tint_py.linker.immediates import Immediates
    from tint_py.linker.project import Project
    from tint_py.reader.spirv.read import Translation

_IMMEDIATE_BYTES = 64  # WebGPU's default `maxImmediateSize`.


class Input(NamedTuple):
    """One shader. Its own text is the last, after those that are included."""

    texts: list[tuple[str, str]]
    files: list[str]
    wesl_path: str | None = None
    translation: Translation | None = None


class FrontEnd(NamedTuple):
    """What the caller chose. `project` has WESL's root, packages, features and constants."""

    parser: str
    rules_off: list[str]
    dialect: Dialect
    line_directives: bool
    project: tuple[Any, Any, Any, Any]
    immediates: Slot | None

    def load(self, inputs: list[Input]) -> Program:
        """Each stage of a pair must be valid alone, so that neither leans on the other's names."""
        try:
            alone = [_Loading(self, [each], []).run() for each in inputs if len(inputs) > 1]
            return _Loading(self, inputs, [each._checked.unit for each in alone]).run()
        except CompileError as failure:
            from pathlib import Path

            named = [Path(file) for each in inputs for file in each.files]
            failure.files = list(dict.fromkeys([*named, *failure.files]))
            raise


class _Loading:
    def __init__(
        self, chosen: FrontEnd, inputs: list[Input], alone: list[ast.TranslationUnit]
    ) -> None:
        self.chosen, self.inputs, self.alone = chosen, inputs, alone
        texts = [text for each in inputs for text in each.texts]
        self.sources = sources = Sources(texts, chosen.line_directives, len(inputs[0].texts) - 1)
        remaining = iter(sources.files)
        self.own = [[next(remaining) for _ in each.texts] for each in inputs]
        self.projects = [self._project(*each) for each in zip(inputs, self.own, strict=True)]
        self.translations = {
            own[-1]: each.translation
            for each, own in zip(inputs, self.own, strict=True)
            if each.translation is not None
        }
        self.immediates: Immediates | None = None
        if chosen.immediates is not None and len(self.translations) < len(inputs):
            from tint_py.linker import immediates

            self.immediates = immediates.Immediates(chosen.immediates, sources)

    def _project(self, input: Input, own: list[Source]) -> Project | None:
        if input.wesl_path is None:
            return None
        from tint_py.linker.project import Project

        return Project(self.sources, own, input.wesl_path, _read_imported, *self.chosen.project)

    def run(self) -> Program:
        try:
            program = diagnosed(self._checked, self.sources, [])
        except CompileError as failure:
            from pathlib import Path

            failure.files = [Path(file) for file in self._files()]
            failure.features, failure.missing = self._features(), self.sources.missing
            raise
        return Program(program, self.sources, self._files(), self._features())

    def _files(self) -> list[str]:
        files = [file for each in self.inputs for file in each.files]
        files += [file for project in self.projects if project for file in project.texts]
        return list(dict.fromkeys(files))

    def _features(self) -> dict[str, bool]:
        tested = [project.features.values() for project in self.projects if project]
        return {name: value for each in tested for name, value in each.items()}

    def _checked(self) -> CheckedProgram:
        chosen, sources, report = self.chosen, self.sources, Report(self.chosen.dialect.leniencies)
        units = [self._tree(*each, report) for each in zip(self.own, self.projects, strict=True)]
        if self.alone:
            from tint_py.linker.pairing import join

            units = [join(units, self.alone, sources, report)]
        try:
            program = resolve(
                units[0], sources.length, chosen.rules_off, report, chosen.dialect, sources
            )
        except ShaderError as failure:
            self._explain(failure.problems)
            raise
        self._explain(program.warnings)
        if self.immediates is not None:
            self.immediates.check_slot(program.variables)
        if self.alone:
            from tint_py.api.stage_matching import check_pair

            check_pair(program)
        for source, translation in self.translations.items():
            _adopt(program, translation, source.base)
        if (self.alone or self.translations) and chosen.dialect.name == WEBGPU.name:
            program.warnings += _too_much_immediate_data(program)
        return program

    def _tree(
        self, own: list[Source], project: Project | None, report: Report
    ) -> ast.TranslationUnit:
        if project is None:
            unit = read(self.sources, self.chosen.parser, report, own)
        else:
            from tint_py.linker.link import link

            unit = link(project, self.chosen.parser, report)
        if self.immediates is not None:
            self.immediates.move(unit)
        return unit

    def _explain(self, problems: list[Problem]) -> None:
        for problem in problems if self.translations else []:
            from tint_py.api.spirv_input import explain_barrier

            source = self.sources.at(problem.start)
            if source in self.translations:
                explain_barrier(problem, source)


def _adopt(program: CheckedProgram, translation: Translation, base: int) -> None:
    """Take in what was found as a module was read. Its text starts at `base`."""
    for key, value in translation.frozen.items():  # No value is right if the stages differ.
        program.frozen[key] = value if program.frozen.get(key, value) == value else float("nan")
    for each in translation.warnings:
        warning = Problem(each.severity, each.message, each.start + base, each.end + base)
        warning.notes = each.notes
        if all(warning.message != other.message for other in program.warnings):
            program.warnings.append(warning)


def _too_much_immediate_data(program: CheckedProgram) -> list[Problem]:
    used = {each for function in program.functions for each in function.uses or ()}
    warnings = []
    for variable in program.variables:
        name, size = variable.name, variable.type.size
        if variable.space is memory.IMMEDIATE and size > _IMMEDIATE_BYTES and variable in used:
            message = (
                f"'{name.text}' has {size} bytes of immediate data, and a browser allows "
                f"{_IMMEDIATE_BYTES}: --immediates G:B makes it a uniform buffer"
            )
            problem = Problem(WARNING, message, name.start, name.end)
            warnings.append(problem.help("in Python, give immediates=(group, binding)"))
    return warnings


def _read_imported(path: str, wanted_at: Span) -> str:
    try:
        return read_text(path)
    except FileError as failure:
        raise error(wanted_at, f"'{path}': {failure.diagnostic.message}") from None
