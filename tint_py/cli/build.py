"""Runs every batch of a plan on one set of workers, with a progress bar and a summary."""

from __future__ import annotations

import sys
from contextlib import closing
from functools import partial
from typing import NamedTuple

from tint_py import Program
from tint_py.api import plural
from tint_py.api.batches.batch import worker_count
from tint_py.api.batches.combinations import Branch, Subject, explore, variant_count
from tint_py.api.batches.workers import WorkerError
from tint_py.api.files import FileError
from tint_py.cli.batch import Batch
from tint_py.cli.command_line import Arguments
from tint_py.cli.job import Job, unused_names
from tint_py.cli.outcome import Outcome
from tint_py.cli.outputs import OutputWriter
from tint_py.cli.progress import progress_bar
from tint_py.cli.project.plan import Plan

# The command has no threads, so it is safe to fork, which starts workers soonest.
_START_METHOD = "fork" if sys.platform == "linux" else None


class _Formats(NamedTuple):
    """What became of one variant of a shader, in each of its formats."""

    outcomes: list[Outcome]

    @property
    def features(self) -> dict[str, bool]:
        return self.outcomes[0].features


def _run_branch(jobs: list[list[Job]], branch: Branch) -> _Formats:
    loaded: list[Program] = []
    return _Formats([job.run(branch.path, branch.values, loaded) for job in jobs[branch.subject]])


class Build:
    """Workers compile, and this process only writes.

    So Ctrl-C need not wait for a slow shader, and a worker that is killed leaves no partial file.
    """

    def __init__(self, arguments: Arguments, plan: Plan, colored_reports: bool) -> None:
        self._arguments = arguments
        self._remarks = plan.remarks
        self._writer = OutputWriter()
        self._batches: list[Batch] = []
        self._subjects: list[Subject] = []
        self._takers: list[list[Batch]] = []  # For each subject, a batch for each format.
        for paths, formats in plan.groups:
            batches = [Batch(Job(each, colored_reports), paths, self._writer) for each in formats]
            self._batches += batches
            self._subjects += [Subject(path, batches[0].axes) for path in paths]
            self._takers += [batches] * len(paths)
        self._total = sum(variant_count(subject.axes) for subject in self._subjects)
        self._done: list[tuple[int, _Formats]] = []  # With how many variants each stands for.

    def run(self) -> list[Outcome]:
        """Each shader's outcomes, in order, then what is to be said of the build as a whole."""
        whole = Outcome()
        try:
            self._compile_and_write()
        except WorkerError as error:
            whole.diagnostics.append(FileError(error.path, error.message).diagnostic)
        except FileError as error:
            whole.diagnostics.append(error.diagnostic)
        done = [(batch.job, batch.outcomes()) for batch in self._batches]
        outcomes = [*(outcome for _, some in done for outcome in some), whole]
        remarks = self._remarks
        whole.diagnostics += done[0][0].filtered(remarks) if done else remarks
        whole.diagnostics += unused_names(done)
        if not any(outcome.failed for outcome in outcomes):
            whole.diagnostics += [n for job, _ in done for n in job.filtered(job.arguments.notes)]
        return outcomes

    def _compile_and_write(self) -> None:
        allowed = [batch.job.arguments.jobs for batch in self._batches]
        count = worker_count(min(filter(None, allowed), default=None), self._total)
        call = partial(_run_branch, [[batch.job for batch in some] for some in self._takers])
        finished = 0
        with (
            closing(explore(call, self._subjects, count, _START_METHOD)) as results,
            progress_bar(self._arguments, "Compiling") as show_progress,
        ):
            for index, variants, result in results:
                self._done.append((len(variants), result))
                for batch, outcome in zip(self._takers[index], result.outcomes, strict=True):
                    batch.take(self._subjects[index].path, variants, outcome)
                finished += len(variants)
                show_progress(finished, self._total)
        for batch in self._batches:
            batch.write_the_rest()
        if not self._failed():
            rules: dict[str, list[bytes]] = {}
            for batch in self._batches:
                if depfile := batch.job.arguments.depfile:
                    rules.setdefault(depfile, []).extend(batch.make_rules())
            files = [(path, b"".join(dict.fromkeys(some))) for path, some in rules.items()]
            self._writer.write(files, make_folders=not self._arguments.inputs)

    def _failed(self) -> int:
        return sum(count for count, done in self._done if any(o.failed for o in done.outcomes))

    def summary(self, warnings: int) -> str:
        finished, failed = sum(count for count, _ in self._done), self._failed()
        has_variants = any(subject.axes for subject in self._subjects)
        total = plural(self._total, "variant" if has_variants else "file")
        line = f"{total}: {finished - failed} ok, {failed} failed, "
        line += f"{self._total - finished} not done, " if finished < self._total else ""
        return line + plural(warnings, "warning") + "\n"
