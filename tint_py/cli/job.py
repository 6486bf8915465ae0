"""What the command does with one shader."""

from __future__ import annotations

import io
import os
from argparse import Namespace
from typing import Any

import tint_py
from tint_py import CompileError, Diagnostic
from tint_py.api import FLAGS, files
from tint_py.api.files import FileError


class Outcome:
    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.report = ""  # Dumps and tables.

    @property
    def failed(self) -> bool:
        return any(d.severity == "error" for d in self.diagnostics)


class Job:
    """The arguments, with the files that they name read once for every shader."""

    def __init__(self, arguments: Namespace, colored_reports: bool) -> None:
        self.arguments = arguments
        self.colored_reports = colored_reports
        self.includes = {path: files.read_text(path) for path in dict.fromkeys(arguments.include)}
        self.limits = _read_limits(arguments.check_limits) if arguments.check_limits else None

    def run(self, path: str, destination: str) -> Outcome:
        outcome = Outcome()
        try:
            try:
                output = self._process(path, outcome)
            except CompileError as error:
                output, outcome.diagnostics = None, error.diagnostics
            outcome.diagnostics = self._filtered(outcome.diagnostics)
            if output is not None and not outcome.failed:
                self._refuse_to_overwrite(path, destination)
                files.write_bytes(destination, output, make_folders=self.arguments.is_batch)
        except FileError as error:
            outcome.diagnostics.append(error.diagnostic)
        return outcome

    def _filtered(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        if self.arguments.hide_warnings:
            return [d for d in diagnostics if d.severity == "error"]
        if self.arguments.warnings_are_errors:
            return [
                d._replace(severity="error") if d.severity == "warning" else d for d in diagnostics
            ]
        return diagnostics

    def _refuse_to_overwrite(self, path: str, destination: str) -> None:
        if destination != "-" and os.path.isfile(destination):
            for source in (path, *self.includes):
                if source != "-" and os.path.samefile(source, destination):
                    raise FileError(destination, "the output would overwrite an input")

    def _process(self, path: str, outcome: Outcome) -> bytes | None:
        arguments, source = self.arguments, files.read_text(path)
        format = arguments.format
        front_end: dict[str, Any] = {
            "filename": files.display_name(path),
            "includes": self.includes,
            "parser": arguments.parser,
        }
        if arguments.parse_only:
            tint_py.validate(source, parse_only=True, **front_end)
            return None
        program = tint_py.load(source, **front_end)
        outcome.diagnostics += program.warnings
        pipeline: dict[str, Any] = {
            "entry_point": arguments.entry_point,
            "overrides": dict(arguments.overrides),
            "remap_bindings": dict(arguments.remap_bindings),
        }
        names = [flag.name for flag in FLAGS] + ["spirv_version"]
        options = {name: getattr(arguments, name) for name in names}

        output: str | bytes | None = None
        names_a_pipeline = arguments.entry_point is not None or arguments.overrides
        compiles = format in ("spirv", "spvasm", "c") or (format == "none" and names_a_pipeline)
        reflects = format == "json" or arguments.dump_inspector_bindings
        reflects = reflects or arguments.check_limits is not None
        if compiles or arguments.validate:
            module = program.compile(**pipeline, **options)
            if arguments.validate:
                _run_validator(module.spirv, arguments.spirv_version, front_end["filename"])
            output = _serialize(module, format, path)
        elif format == "none" and arguments.remap_bindings:
            program.reflect(**pipeline)  # It finds a clash of slots, and needs no override values.
        if format in ("ir", "ast"):
            output = program.dump(format, **pipeline, **options)
        if arguments.dump_ir:
            outcome.report += program.dump("passes", **pipeline, **options)
        if reflects:
            reflection = program.reflect(**pipeline)
            outcome.diagnostics = list(reflection.warnings)  # They include the shader's own.
            self._inspect(reflection, outcome)
            if format == "json":
                output = reflection.to_json()
        return output.encode(errors="backslashreplace") if isinstance(output, str) else output

    def _inspect(self, reflection: tint_py.Reflection, outcome: Outcome) -> None:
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


def _serialize(module: tint_py.Module, format: str, path: str) -> str | bytes | None:
    if format == "c":
        stem = "shader" if path == "-" else os.path.splitext(os.path.basename(path))[0]
        return module.c_header(stem + "_spv")
    return module.spirv if format == "spirv" else module.spvasm if format == "spvasm" else None


def _read_limits(path: str) -> dict[str, int]:
    import json

    try:
        limits = json.loads(files.read_text(path))
    except json.JSONDecodeError as error:
        raise FileError(path, f"not JSON: {error}") from None
    if not isinstance(limits, dict):
        raise FileError(path, 'expected an object, such as {"maxBindGroups": 8}')
    return limits


def _run_validator(spirv: bytes, version: str, name: str) -> None:
    import subprocess

    target = "vulkan1.1" if version == "1.3" else "vulkan1.1spv1.4"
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
