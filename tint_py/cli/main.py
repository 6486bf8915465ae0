"""Runs the command, and reports how it went."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from typing import TextIO

from tint_py import Diagnostic
from tint_py.api import plural
from tint_py.api.batches import map_in_processes
from tint_py.api.files import FileError
from tint_py.cli.arguments import parse_arguments
from tint_py.cli.job import Job, Outcome

# The statuses that a shell gives to a process that these signals ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def console_script() -> int:
    gc.freeze()  # Or each worker, and the exit, would spend time scanning what has been imported.
    return main()


def main(words: list[str] | None = None) -> int:
    try:
        arguments = parse_arguments(sys.argv[1:] if words is None else words)
        outcomes = _run(arguments)
        _report(arguments, outcomes)
        return int(any(outcome.failed for outcome in outcomes))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python's last flush fails again.
        return _PIPE_CLOSED


def _run(arguments: Namespace) -> list[Outcome]:
    try:
        job = Job(arguments, _wants_color(arguments, _report_stream(arguments)))
        if not arguments.is_batch:
            return [job.run(arguments.inputs[0], _single_output(arguments))]
        from tint_py.cli import batch

        outputs = batch.plan(arguments)
        outcomes = map_in_processes(job.run, arguments.jobs, outputs, outputs.values())
        if sys.stderr.isatty() and arguments.diagnostics_format == "text":
            outcomes = batch.with_progress_bar(
                outcomes, len(outputs), _wants_color(arguments, sys.stderr)
            )
        return list(outcomes)
    except FileError as error:
        arguments.is_batch = False  # Nothing was compiled, so there is nothing to sum up.
        failure = Outcome()
        failure.diagnostics.append(error.diagnostic)
        return [failure]


def _single_output(arguments: Namespace) -> str:
    path = arguments.inputs[0]
    if os.path.isdir(path):
        raise FileError(
            path, "this is a directory: give --out-dir, or --format none to only check it"
        )
    output: str = arguments.output_name or "-"
    if output == "-" and arguments.format == "spirv" and sys.stdout.isatty():
        raise FileError("<stdout>", "not writing a binary to a terminal: give -o FILE")
    return output


def _report_stream(arguments: Namespace) -> TextIO:
    """Dumps and tables go to standard output, unless a program may be reading that."""
    is_taken = arguments.output_name in (None, "-", "/dev/stdout") and not arguments.is_batch
    return sys.stderr if is_taken and arguments.format in ("spirv", "json", "c") else sys.stdout


def _wants_color(arguments: Namespace, stream: TextIO) -> bool:
    if arguments.color != "auto":
        return bool(arguments.color == "always")
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def _report(arguments: Namespace, outcomes: list[Outcome]) -> None:
    stream = _report_stream(arguments)
    found: list[Diagnostic] = []
    for outcome in outcomes:
        if outcome.report:
            stream.buffer.write(outcome.report.encode(errors="backslashreplace"))
            stream.buffer.flush()
        found += outcome.diagnostics
    found = list(dict.fromkeys(found))  # An included file's come once, not once for each shader.
    if not found and not arguments.is_batch and arguments.diagnostics_format == "text":
        return
    from tint_py.cli import diagnostics

    if arguments.diagnostics_format == "json":
        sys.stderr.write(diagnostics.as_json(found))
        return
    if found and _wants_color(arguments, sys.stderr):
        diagnostics.print_in_color(found, sys.stderr)
    else:
        sys.stderr.write(diagnostics.as_text(found))
    if arguments.is_batch:
        failed = sum(outcome.failed for outcome in outcomes)
        warnings = plural(sum(diagnostic.severity == "warning" for diagnostic in found), "warning")
        files, passed = plural(len(outcomes), "file"), len(outcomes) - failed
        print(f"{files}: {passed} ok, {failed} failed, {warnings}", file=sys.stderr)
