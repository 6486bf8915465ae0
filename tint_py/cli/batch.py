"""A batch on the command line: its outputs, its progress bar and its summary."""

from __future__ import annotations

import os
import sys
from contextlib import closing

from tint_py.api import plural
from tint_py.api.batches import worker_count
from tint_py.api.files import FileError, has_shader_suffix
from tint_py.api.folders import FoundShaders
from tint_py.api.workers import WorkerError, call_in_workers, signals_held
from tint_py.cli.command_line import Arguments
from tint_py.cli.job import Job, Outcome
from tint_py.cli.outputs import OutputWriter, make_rule
from tint_py.cli.progress import progress_bar
from tint_py.cli.values import SUFFIXES

# The command has no threads, so it is safe to fork, which starts workers soonest.
_START_METHOD = "fork" if sys.platform == "linux" else None


class Batch:
    """Workers compile, and this process only writes.

    So Ctrl-C need not wait for a slow shader, and a worker that is killed leaves no partial file.
    """

    def __init__(self, job: Job) -> None:
        self._job = job
        self._arguments = arguments = job.arguments
        self._found = FoundShaders(
            arguments.inputs, arguments.include, arguments.exclude, arguments.language == "wesl"
        )
        self._targets = _targets(arguments, self._found.paths)
        self._writer = OutputWriter()
        self._writer.protect(self._found.paths)
        self._outcomes: dict[str, Outcome] = {}

    def run(self) -> list[Outcome]:
        """Each shader's outcome, in order, then any failure of the batch as a whole."""
        failures = []
        try:
            self._compile_and_write()
        except WorkerError as error:
            failures.append(Outcome(FileError(error.path, error.message).diagnostic))
        except FileError as error:
            failures.append(Outcome(error.diagnostic))
        return [self._outcomes[p] for p in self._found.paths if p in self._outcomes] + failures

    def _compile_and_write(self) -> None:
        arguments, paths = self._arguments, self._found.paths
        count = worker_count(arguments.jobs, len(paths))
        with (
            closing(call_in_workers(self._job.run, paths, count, _START_METHOD)) as results,
            progress_bar(arguments, "Compiling") as show_progress,
        ):
            for path, outcome in results:
                self._outcomes[path] = outcome
                self._writer.protect(outcome.files_read)
                # An output that is a shader waits, since one still to come may import that file.
                if not has_shader_suffix(os.path.realpath(self._targets.get(path, os.curdir))):
                    self._write(path)
                show_progress(len(self._outcomes), len(paths))
        for path in paths:
            self._write(path)
        if arguments.depfile and not any(each.failed for each in self._outcomes.values()):
            rules = [
                make_rule(self._targets.get(p, arguments.depfile), self._outcomes[p].files_read)
                for p in paths
            ]
            self._writer.write([(arguments.depfile, b"".join(rules))])

    def _write(self, path: str) -> None:
        outcome = self._outcomes[path]
        output, outcome.output = outcome.output, None
        if output is not None and not outcome.failed:
            try:
                with signals_held():  # Or SIGTERM could leave a temporary file behind.
                    self._writer.write([(self._targets[path], output)], make_folders=True)
            except FileError as error:
                outcome.diagnostics.append(error.diagnostic)

    def summary(self, warnings: int) -> str:
        total, finished = len(self._found.paths), len(self._outcomes)
        failed = sum(outcome.failed for outcome in self._outcomes.values())
        line = f"{plural(total, 'file')}: {finished - failed} ok, {failed} failed, "
        line += f"{total - finished} not done, " if finished < total else ""
        line += plural(warnings, "warning")
        if passed_over := len(self._found.passed_over):
            line += f"; passed over {plural(passed_over, '.wesl file')}"
            line += ", which --input-format wesl or --root would take"
        return line + "\n"


def _targets(arguments: Arguments, shaders: list[str]) -> dict[str, str]:
    """The file that each shader's output goes to."""
    if arguments.format == "none":
        return {}
    # The tree is mirrored from the deepest folder that holds every input.
    folders = [path if os.path.isdir(path) else os.path.dirname(path) for path in arguments.inputs]
    root = os.path.commonpath([os.path.abspath(folder) for folder in folders])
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
    return {path: output for output, path in owners.items()}
