"""What the command makes of one shader. It writes nothing, so that a worker can be killed."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator

import tint_py
from tint_py import CompileError, Diagnostic, Module, Program
from tint_py.api import KEYWORDS, UNUSED_FEATURE, did_you_mean
from tint_py.api.files import FileError, display_name, has_wesl_suffix, read_shader, read_text
from tint_py.api.loading import missing_files
from tint_py.cli import values
from tint_py.cli.arguments import FOR_WGSL_TOO, note
from tint_py.cli.command_line import Arguments, UsageError
from tint_py.cli.flags import LOAD_SWITCHES
from tint_py.cli.outcome import Outcome
from tint_py.cli.streams import printable_lines
from tint_py.core.annotations import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tint_py.api.batches.combinations import Branch

_MINOR_VERSION = 5  # Its byte in a module.


class Job:
    """The arguments, with the files that they name read once for every shader."""

    def __init__(self, arguments: Arguments, colored_reports: bool) -> None:
        self.arguments = arguments
        self.colored_reports = colored_reports
        self.names = {name: "-D" for name, _ in arguments.define} | dict.fromkeys(
            arguments.each, "--each"
        )
        self.includes = {path: read_text(path) for path in dict.fromkeys(arguments.include)}
        self.limits = _read_limits(arguments.check_limits) if arguments.check_limits else None
        self.files_read = [*self.includes, *filter(None, [arguments.check_limits, arguments.pair])]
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

    def run_branch(self, branch: Branch) -> Outcome:
        return self.run(branch.path, branch.features(self.arguments.each))

    def run(self, path: str, varied: dict[str, bool] | None = None) -> Outcome:
        outcome = Outcome()
        outcome.files_read = [path, *self.files_read]
        try:
            program = self._load(path, varied, outcome)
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
        # `unused_names` says it instead, when it has seen every shader.
        kept = [each for each in outcome.diagnostics if each.code != UNUSED_FEATURE]
        outcome.diagnostics = self.filtered(kept)
        return outcome

    def unused_names(self, outcomes: list[Outcome]) -> Iterator[Diagnostic]:
        """A warning for each name of -D and --each that no shader has."""
        for name, flag in self.names.items():
            if outcomes and all(name in outcome.unused for outcome in outcomes):
                hint = did_you_mean(name, {f for outcome in outcomes for f in outcome.features})
                warning = note("tint-py", f"{flag} sets '{name}', which no shader uses")
                helps = (warning._replace(severity="help", message=hint),) if hint else ()
                yield warning._replace(severity="warning", notes=helps)

    def filtered(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        if self.arguments.hide_warnings:
            return [d for d in diagnostics if d.severity == "error"]
        if self.arguments.warnings_are_errors:
            return [
                d._replace(severity="error") if d.severity == "warning" else d for d in diagnostics
            ]
        return diagnostics

    def _load(self, path: str, varied: dict[str, bool] | None, outcome: Outcome) -> Program:
        source = read_shader(path, self.arguments.language)
        if self.arguments.is_for_editor and isinstance(source, str):
            outcome.source = source
        keywords = self.front_end
        if varied:
            keywords = keywords | {"features": keywords["features"] | varied}
        program = tint_py.load(source, filename=display_name(path), **keywords)
        outcome.diagnostics += program.warnings
        outcome.features, outcome.files_missing = program.features, set(missing_files(program))
        unseen = [name for name in self.names if name not in outcome.features]
        outcome.unused = {name for name in unseen if not program.mentions(name)}
        may_import = self.arguments.language or self.arguments.pair or has_wesl_suffix(path)
        if may_import:  # Or there is no need for `pathlib`.
            outcome.files_read += map(str, program.files)
        return program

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
        if arguments.dump_ir:
            passes = program.dump("passes", **self.pipeline, **self.options)
            outcome.report += printable_lines(passes)
        reflection = self._inspect(program, outcome)
        if reflection and format == "json":
            outcome.output = reflection.to_json()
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
        if format == "c" and self.arguments.each:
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
            outcome.output = program.typescript(**keywords)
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


def _project(arguments: Arguments) -> dict[str, Any]:
    """The WESL keywords of `load`."""
    packages, defined = dict(arguments.package), dict(arguments.define)
    settings: dict[str, Any] = {
        "packages": packages,
        "features": {name: values.is_true(value) for name, value in defined.items()},
        "constants": {n: value for n, value in defined.items() if not isinstance(value, bool)},
    }
    try:
        # These check the names and the numbers.
        tint_py.load("", root=os.curdir, **settings)
        tint_py.load("", root=os.curdir, features=dict.fromkeys(arguments.each, True))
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
