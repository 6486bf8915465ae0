"""What the command makes of one shader. It writes nothing, so that a worker can be killed."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator

import tint_py
from tint_py import CompileError, Diagnostic, Module, Program
from tint_py.api import KEYWORDS, UNUSED_FEATURE, did_you_mean
from tint_py.api.files import (
    FileError,
    display_name,
    has_host_suffix,
    has_wesl_suffix,
    read_shader,
    read_text,
)
from tint_py.api.loading import missing_files
from tint_py.cli.arguments import FOR_WGSL_TOO, note
from tint_py.cli.command_line import Arguments, UsageError
from tint_py.cli.flags import LOAD_SWITCHES
from tint_py.cli.outcome import Outcome
from tint_py.cli.streams import printable_lines
from tint_py.cli.values import LANGUAGES
from tint_py.core.annotations import Any

_MINOR_VERSION = 5  # Its byte in a module.


class Job:
    """The arguments, with the files that they name read once for every shader."""

    def __init__(self, arguments: Arguments, colored_reports: bool) -> None:
        self.arguments = arguments
        self.colored_reports = colored_reports
        self.names = _names_to_find(arguments)
        self.includes = {path: read_text(path) for path in dict.fromkeys(arguments.include)}
        self.limits = _read_limits(arguments.check_limits) if arguments.check_limits else None
        others = [arguments.check_limits, arguments.pair, arguments.project]
        self.files_read = [*self.includes, *filter(None, others)]
        self.c_names: dict[str, str] = {}  # By path, in a batch.
        # The keywords of `load`, of every method of `Program`, and of `compile` alone.
        self.front_end: dict[str, Any] = {
            "includes": self.includes,
            "parser": arguments.parser,
            "dialect": arguments.dialect,
            "storage_formats": dict(arguments.storage_format),
            "base_vertex": arguments.base_vertex,
            "base_instance": arguments.base_instance,
            "view_index": arguments.view_index,
            "shading_rate": arguments.shading_rate,
            "widen_outputs": arguments.widen_outputs,
            "overrides": dict(arguments.overrides),
            "immediates": arguments.immediates,
            "relax": arguments.relax,
            "language": arguments.language,
            **{keyword: getattr(arguments, keyword) for keyword in LOAD_SWITCHES},
            **(_project(arguments) if arguments.language == "wesl" else {}),
        }
        if arguments.pair is not None:
            from pathlib import Path

            self.front_end["pair"] = Path(arguments.pair)
        self.pipeline = {
            "entry_point": arguments.entry_point,
            "overrides": dict(arguments.overrides),
        }
        self.options = {keyword: getattr(arguments, keyword) for keyword in KEYWORDS}
        self.options["workarounds"] = arguments.workarounds or "all"
        self.remapping = self.options["remap_bindings"] = dict(arguments.remap_bindings)

    def run(
        self, path: str, varied: dict[str, Any] | None = None, loaded: list[Program] | None = None
    ) -> Outcome:
        """Jobs that differ only in their format share `loaded`, which the first one fills."""
        keywords = _defining(self.front_end, varied) if varied else self.front_end
        if has_host_suffix(path):
            outcome = self._run_on_strings(path, keywords)
        else:
            outcome = self._run(path, None, keywords, [] if loaded is None else loaded)
        # `unused_names` says it instead, when it has seen every shader.
        kept = [each for each in outcome.diagnostics if each.code != UNUSED_FEATURE]
        outcome.diagnostics = self.filtered(kept)
        return outcome

    def _run_on_strings(self, path: str, keywords: dict[str, Any]) -> Outcome:
        from tint_py.api.strings import check_strings

        whole = Outcome()
        whole.files_read, whole.unused = [path, *self.files_read], set(self.names)

        def check(text: str, implied: str | None) -> list[Diagnostic]:
            language = keywords["language"] or implied
            outcome = self._run(path, text, keywords | {"language": language}, [])
            whole.absorb(outcome)
            whole.report += outcome.report
            return outcome.diagnostics

        whole.diagnostics = check_strings(path, check)
        return whole

    def _run(
        self, path: str, text: str | None, keywords: dict[str, Any], loaded: list[Program]
    ) -> Outcome:
        outcome = Outcome()
        outcome.files_read = [path, *self.files_read]
        try:
            if not loaded:
                loaded.append(self._load(path, text, keywords, outcome))
            program = loaded[0]
            self._note_what_was_loaded(program, path, outcome)
            if self.arguments.is_run:
                from tint_py.cli.run import run_program

                self._inspect(program, outcome)
                if not outcome.failed:
                    outcome.output = run_program(program, self.arguments, self.limits, outcome)
            else:
                self._use(program, path, outcome)
        except CompileError as error:
            outcome.diagnostics = error.diagnostics
            outcome.files_read += map(str, error.files)
            outcome.files_missing |= error.missing
            outcome.features |= error.features
        except FileError as error:
            outcome.diagnostics.append(error.diagnostic)
        return outcome

    def filtered(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        if self.arguments.hide_warnings:
            return [d for d in diagnostics if d.severity == "error"]
        if self.arguments.warnings_are_errors:
            return [
                d._replace(severity="error") if d.severity == "warning" else d for d in diagnostics
            ]
        return diagnostics

    def _load(
        self, path: str, text: str | None, keywords: dict[str, Any], outcome: Outcome
    ) -> Program:
        source = read_shader(path, self.arguments.language) if text is None else text
        if self.arguments.is_for_editor and isinstance(source, str):
            outcome.source = source
        return tint_py.load(source, filename=display_name(path), **keywords)

    def _note_what_was_loaded(self, program: Program, path: str, outcome: Outcome) -> None:
        outcome.diagnostics += program.warnings
        outcome.features, outcome.files_missing = program.features, set(missing_files(program))
        unseen = [name for name in self.names if name not in outcome.features]
        outcome.unused = {name for name in unseen if not program.mentions(name)}
        may_import = self.arguments.language or self.arguments.pair or has_wesl_suffix(path)
        if may_import:  # Or there is no need for `pathlib`.
            outcome.files_read += map(str, program.files)

    def _use(self, program: Program, path: str, outcome: Outcome) -> None:
        arguments, format = self.arguments, self.arguments.format
        names_a_pipeline = arguments.entry_point is not None or arguments.overrides
        compiles = format in ("spirv", "spvasm", "c") or (format == "none" and names_a_pipeline)
        if compiles or arguments.validate:
            module = program.compile(**self.pipeline, **self.options)
            if arguments.validate:
                _run_validator(module.spirv, display_name(path))
            outcome.output = self._serialized(module, path)
        elif format == "none" and self.remapping:
            # This finds a clash of slots, and needs no override values.
            program.reflect(remap_bindings=self.remapping)
        if format in ("ir", "ast"):
            outcome.output = program.dump(format, **self.pipeline, **self.options)
        elif format in ("wgsl", "ts"):
            self._write_for_the_web(program, outcome)
        elif format in LANGUAGES:
            from tint_py.cli.text import text_output

            text = text_output(program, arguments)
            if isinstance(text, str):
                outcome.output = text
            else:
                outcome.by_entry_point = text
        if arguments.dump_ir:
            passes = program.dump("passes", **self.pipeline, **self.options)
            outcome.report += printable_lines(passes)
        reflection = self._inspect(program, outcome)
        if reflection and format == "json":
            outcome.output = reflection.to_json()
            if arguments.targets:
                from tint_py.cli.text import with_targets

                outcome.output = with_targets(outcome.output, program, arguments)
        elif reflection and format == "c-structs":
            outcome.output = reflection.c_structs(arguments.symbol or self._c_name(path))
        elif not reflection and not compiles and program.has_overrides:
            try:
                outcome.diagnostics = program.reflect(**self.pipeline).warnings
            except CompileError:
                pass  # Only a limit of reflection's own is left to pass.
        if self.remapping and not arguments.is_batch:
            try:
                outcome.diagnostics += self._unused_moves(program, display_name(path))
            except CompileError:
                pass  # A note must not fail a run.

    def _serialized(self, module: Module, path: str) -> str | bytes | None:
        format = self.arguments.format
        if format == "c" and (self.arguments.each or self.arguments.varied_by_project):
            return module.spirv  # Variants that share it each get a header with their own name.
        if format == "c":
            return module.c_header(self.arguments.symbol or self._c_name(path) + "_spv")
        return module.spirv if format == "spirv" else module.spvasm if format == "spvasm" else None

    def _c_name(self, path: str) -> str:
        stem = "shader" if path == "-" else os.path.splitext(os.path.basename(path))[0]
        return self.c_names.get(path, stem)

    def _write_for_the_web(self, program: Program, outcome: Outcome) -> None:
        keywords = {"minify": self.arguments.minify, **self.pipeline}
        keywords |= {keyword: self.options[keyword] for keyword in FOR_WGSL_TOO}
        if self.arguments.format == "ts":
            outcome.output = program.typescript(
                **keywords, glsl_version=self.arguments.glsl_version
            )
        if self.arguments.format == "wgsl" or self.arguments.source_map:
            written = program.wgsl(**keywords)
            outcome.output = outcome.output or written.text
            outcome.source_map = written.source_map if self.arguments.source_map else None

    def _inspect(self, program: Program, outcome: Outcome) -> tint_py.Reflection | None:
        """Reflect the shader, if a flag or the format asks for that."""
        arguments = self.arguments
        reports = arguments.dump_inspector_bindings or arguments.check_limits is not None
        if not reports and arguments.format not in ("json", "c-structs"):
            return None
        reflection = program.reflect(**self.pipeline, remap_bindings=self.remapping)
        outcome.diagnostics = list(reflection.warnings)  # They include the shader's own.
        if self.arguments.check_limits is not None:
            try:
                outcome.diagnostics += reflection.check_limits(self.limits)
            except ValueError as error:
                raise FileError(self.arguments.check_limits, str(error)) from None
        if self.arguments.dump_inspector_bindings:
            from tint_py.cli.tables import print_bindings

            tables = io.StringIO()
            print_bindings(reflection, tables, self.colored_reports)
            outcome.report += tables.getvalue()
        return reflection

    def _unused_moves(self, program: Program, name: str) -> Iterator[Diagnostic]:
        slots = {(each.group, each.binding) for each in program.reflect().bindings.values()}
        for group, binding in self.remapping:
            if (group, binding) not in slots:
                slot = f"@group({group}) @binding({binding})"
                yield note(
                    name, f"--remap-bindings moves {group}:{binding}, but nothing has {slot}"
                )


def _defining(keywords: dict[str, Any], defined: dict[str, Any]) -> dict[str, Any]:
    from tint_py.api.definitions import with_definitions  # Plain WGSL does without it.

    return with_definitions(keywords, defined)


def _varied_names(arguments: Arguments) -> list[str]:
    if not arguments.each:
        return []
    from tint_py.api.batches.combinations import axes_of

    try:
        axes = axes_of(arguments.each, dict(arguments.define))
        for choice in (choice for axis in axes for choice in axis):
            tint_py.load("", root=os.curdir, **_defining({}, choice))  # This checks it.
    except ValueError as error:
        raise UsageError(f"argument --each: {error}") from None
    return [name for axis in axes for name in axis[0]]


def _names_to_find(arguments: Arguments) -> dict[str, str]:
    """Each name that some shader should use, and what sets it."""
    names = dict.fromkeys(dict(arguments.define), "-D")
    names |= dict.fromkeys(_varied_names(arguments), "--each")
    if arguments.project is None:
        return names
    from tint_py.cli.project.settings import names_set_by

    by_flags = names_set_by(arguments.given)
    # A few shaders need not use all that is set for the whole project.
    return {
        name: flag if name in by_flags else arguments.project
        for name, flag in names.items()
        if name in by_flags or arguments.is_whole_project
    }


def unused_names(done: list[tuple[Job, list[Outcome]]]) -> Iterator[Diagnostic]:
    """A warning for each name of -D and --each that no shader has."""
    setters = {name: job for job, _ in done for name in job.names}
    for name, job in setters.items():
        outcomes = [each for other, some in done if name in other.names for each in some]
        if outcomes and all(name in outcome.unused for outcome in outcomes):
            hint = did_you_mean(name, {f for outcome in outcomes for f in outcome.features})
            warning = note("tint-py", f"{job.names[name]} sets '{name}', which no shader uses")
            helps = (warning._replace(severity="help", message=hint),) if hint else ()
            yield from job.filtered([warning._replace(severity="warning", notes=helps)])


def _project(arguments: Arguments) -> dict[str, Any]:
    """The WESL keywords of `load`."""
    packages = dict(arguments.package)
    settings = _defining({"packages": packages}, dict(arguments.define))
    try:
        tint_py.load("", root=os.curdir, **settings)  # This checks the names and the numbers.
    except ValueError as error:
        raise UsageError(str(error)) from None
    for folder in filter(None, [arguments.root, *packages.values()]):
        if not os.path.isdir(folder):
            raise FileError(folder, "there is no such folder")
    return {"root": arguments.root, **settings}


def _read_limits(path: str) -> dict[str, int]:
    import json

    try:
        limits = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise FileError(path, f"not JSON: {error}") from None
    except ValueError:
        raise FileError(path, "a number has too many digits to be a limit") from None
    except RecursionError:
        limits = None
    if not isinstance(limits, dict) or not limits:
        raise FileError(path, 'expected an object of numbers, such as {"maxBindGroups": 8}')
    return limits


def _run_validator(spirv: bytes, name: str) -> None:
    import subprocess

    target = "vulkan1.1" if spirv[_MINOR_VERSION] == 3 else "vulkan1.1spv1.4"
    try:
        result = subprocess.run(
            ["spirv-val", "--target-env", target, "-"], input=spirv, capture_output=True
        )
    except OSError as error:
        raise FileError(
            "spirv-val", f"cannot run it: {error.strerror}; --validate needs SPIRV-Tools"
        ) from None
    if result.returncode:
        complaint = " ".join((result.stderr + result.stdout).decode(errors="replace").split())
        raise FileError(name, f"spirv-val refused the module: {complaint}")
