"""Many shaders with one set of flags and one format, and the files that they become."""

from __future__ import annotations

import os
from itertools import cycle
from typing import NamedTuple

from tint_py import Diagnostic, Module
from tint_py.api.batches.batch import c_names
from tint_py.api.batches.combinations import Variant, axes_of, condition, labels, values_of
from tint_py.api.batches.workers import signals_held
from tint_py.api.files import GENERATED, MARK_WITHIN, FileError, has_shader_suffix, writing
from tint_py.cli.command_line import Arguments, UsageError
from tint_py.cli.job import Job
from tint_py.cli.outcome import Outcome
from tint_py.cli.outputs import OutputWriter, make_rule, outputs_of
from tint_py.cli.values import LANGUAGES, SUFFIXES

# What shows, near the start of a file of source code, that it is ours.
_MARKS = {
    **dict.fromkeys(["wgsl", "ts", "c", "c-structs", *LANGUAGES], GENERATED),
    "json": '"schema_version"',
}


class _Done(NamedTuple):
    path: str
    variants: list[Variant]  # Those that share the outcome. Without --each, one empty one.
    outcome: Outcome


class Batch:
    """Takes the outcomes of a job as they come, and writes their outputs."""

    def __init__(self, job: Job, paths: list[str], writer: OutputWriter) -> None:
        self.job = job
        self._arguments = arguments = job.arguments
        self.axes = axes_of(arguments.each)
        self._paths = paths
        self._stems = {} if arguments.output_name else _stems(arguments, paths)
        if arguments.format in ("c", "c-structs"):
            job.c_names = c_names(self._stems, arguments.out_dir)
        self._writer = writer
        self._writer.protect(paths)
        self._done: list[_Done] = []

    def take(self, path: str, variants: list[Variant], outcome: Outcome) -> None:
        self._done.append(done := _Done(path, variants, outcome))
        self._writer.protect(outcome.files_read)
        # An output that is a shader waits, since one still to come may import that file.
        if not any(has_shader_suffix(os.path.realpath(t)) for t in self._targets(done)):
            self._write(done)

    def write_the_rest(self) -> None:
        rank = {path: index for index, path in enumerate(self._paths)}
        self._done.sort(key=lambda done: (rank[done.path], done.variants[0]))
        for done in self._done:
            self._write(done)

    def make_rules(self) -> list[bytes]:
        return [
            make_rule(target, done.outcome.files_read)
            for done in self._done
            for target in self._targets(done) or [self._arguments.depfile]
        ]

    def outcomes(self) -> list[Outcome]:
        """One for each shader, in order."""
        by_path: dict[str, list[_Done]] = {path: [] for path in self._paths}
        for done in self._done:
            by_path[done.path].append(done)
        return [self._merged(alike) for alike in by_path.values() if alike]

    def _targets(self, done: _Done) -> list[str]:
        """A file for each variant, named for the features that are on, and for any entry point."""
        if self._arguments.format == "none":
            return []
        if self._arguments.output_name:  # A project file's table of one shader.
            return [self._arguments.output_name]
        entry_points = done.outcome.by_entry_point
        endings = [[]] if entry_points is None else [[name] for name in entry_points]
        return [
            ".".join([self._stems[done.path], *self._labels(variant), *ending])
            + SUFFIXES[self._arguments.format]
            for variant in done.variants
            for ending in endings
        ]

    def _labels(self, variant: Variant) -> list[str]:
        """Those that it has in a whole build, though a flag may have chosen just this one."""
        varied = values_of(self.axes, variant)
        values = dict(self._arguments.define) | varied
        names = [*self._arguments.varied_by_project, *varied]
        return labels({name: values[name] for name in names if name in values})

    def _write(self, done: _Done) -> None:
        outcome, format = done.outcome, self._arguments.format
        output, outcome.output = outcome.output, None
        if outcome.by_entry_point and not outcome.failed:
            self._write_entry_points(done, outcome.by_entry_point)
        if output is None or outcome.failed:
            return
        for target in self._targets(done):
            try:
                if self._arguments.output_name:
                    with signals_held():
                        outputs = outputs_of(self._arguments, output, outcome.source_map)
                        self._writer.write(outputs, make_folders=True)
                    return
                content = output
                if format == "c" and isinstance(output, bytes):
                    features = os.path.splitext(target)[0].removeprefix(self._stems[done.path])
                    name = f"{self.job.c_names[done.path]}{features}_spv"
                    content = Module(output, [], [], []).c_header(name)
                content = _replacing_our_own(target, format, content)
                with signals_held():  # Or SIGTERM could leave a temporary file behind.
                    self._writer.write([(target, content)], make_folders=True)
            except FileError as error:
                outcome.diagnostics.append(error.diagnostic)

    def _write_entry_points(self, done: _Done, texts: dict[str, str]) -> None:
        """All or none, so that no stage is left beside another's older text."""
        if all(texts.values()):
            format, pairs = self._arguments.format, zip(self._targets(done), cycle(texts.values()))
            try:
                outputs = [(path, _replacing_our_own(path, format, text)) for path, text in pairs]
                with signals_held():
                    self._writer.write(outputs, make_folders=True)
            except FileError as error:
                done.outcome.diagnostics.append(error.diagnostic)
            texts.update(dict.fromkeys(texts, ""))  # Written, so no longer held.

    def _merged(self, alike: list[_Done]) -> Outcome:
        """One shader's variants, with each diagnostic once, and the features that cause it."""
        if not self.axes:
            return alike[0].outcome
        merged = Outcome()
        merged.unused = set(self.job.names)
        occurrences: dict[tuple[object, ...], tuple[Diagnostic, list[Variant]]] = {}
        for _, variants, outcome in alike:
            merged.absorb(outcome)
            for each in outcome.diagnostics:  # Its notes and help may differ between variants.
                key = each.message, each.file, each.line, each.column
                occurrences.setdefault(key, (each, []))[1].extend(variants)
        merged.report = "".join(dict.fromkeys(done.outcome.report for done in alike))
        merged.diagnostics = [
            each._replace(message=f"{each.message} ({condition(self.axes, variants)})")
            for each, variants in occurrences.values()
        ]
        return merged


def _replacing_our_own(path: str, format: str, output: str | bytes) -> str | bytes:
    """A name that we derived may be that of a file that a person wrote, which must not be lost."""
    mark = _MARKS.get(format)
    if mark is None or isinstance(output, bytes):
        return output
    if os.path.isfile(path):
        with writing(path), open(path, encoding="utf-8", errors="replace") as file:
            start = file.read(MARK_WITHIN)
        if start and mark not in start:
            raise FileError(
                path, "tint-py did not write this file: delete it, or choose another --out-dir"
            )
    return f"// {mark}\n{output}" if format == "wgsl" else output


def _stems(arguments: Arguments, shaders: list[str]) -> dict[str, str]:
    """The file that each shader's output goes to, without its suffix."""
    if arguments.format == "none":
        return {}
    # The tree is mirrored from the deepest folder that holds every input.
    folders = [path if os.path.isdir(path) else os.path.dirname(path) for path in arguments.inputs]
    try:
        root = os.path.commonpath([os.path.abspath(folder) for folder in folders])
    except ValueError:
        raise UsageError(
            "--out-dir mirrors one tree, but the inputs are on several drives"
        ) from None
    owners: dict[str, str] = {}
    inputs = set(map(os.path.abspath, shaders))
    for path in shaders:
        stem = os.path.splitext(os.path.abspath(path)[len(root) :].lstrip(os.sep))[0]
        output = os.path.join(arguments.out_dir or ".", stem + SUFFIXES[arguments.format])
        if os.path.abspath(output) in inputs:
            hint = "; choose another --out-dir, or --exclude the outputs of an earlier run"
            raise FileError(output, "the output would overwrite an input" + hint)
        if owners.setdefault(output, path) != path:
            raise FileError(output, f"both {owners[output]} and {path} would be written here")
    return {
        path: output.removesuffix(SUFFIXES[arguments.format]) for output, path in owners.items()
    }
