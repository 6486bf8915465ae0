"""Runs the command, and reports how it went."""

from __future__ import annotations

import gc
import io
import os
import sys

from tint_py import Diagnostic, __version__
from tint_py.api import OBJECTS_BETWEEN_COLLECTIONS
from tint_py.api.files import FileError
from tint_py.cli.arguments import parse_arguments, project_for
from tint_py.cli.command_line import Arguments, UsageError
from tint_py.cli.flags import USAGE, help_text
from tint_py.cli.job import Job, unused_names
from tint_py.cli.outcome import Outcome
from tint_py.cli.outputs import Output, OutputWriter, make_rule, outputs_of
from tint_py.cli.streams import STANDARD_OUTPUT, printable, wants_color, write_standard
from tint_py.core.annotations import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import TextIO

    from tint_py.cli.build import Build

_FAILED = 1
_BAD_USAGE = 2
# The statuses that a shell gives to a process that these signals ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141

# The formats that a dump must not be mixed into.
_FOR_PROGRAMS = ("spirv", "json", "c", "c-structs", "wgsl", "ts", "msl", "hlsl", "glsl")


def run_as_process() -> int:
    """`main`, with the settings that suit a process that does nothing else."""
    gc.freeze()  # Or each worker would spend time scanning what has been imported.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    status = main()
    if status == _INTERRUPTED:
        import signal

        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl-C would break into the exit.
    return status


def main(words: list[str] | None = None) -> int:
    try:
        return _obey(sys.argv[1:] if words is None else words)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED


def _obey(words: list[str]) -> int:
    try:
        arguments = parse_arguments(words)
        if not arguments.help and not arguments.version:
            if arguments.watch:
                from tint_py.cli.watch import watch

                watch(arguments, lambda: _run(arguments), _complain)
            return _status(arguments, _run(arguments))
        write_standard(sys.stdout, help_text() if arguments.help else _version())
        return 0
    except UsageError as misuse:
        _complain(f"{USAGE}tint-py: error: {printable(str(misuse))}\n")
        return _BAD_USAGE
    except FileError as error:
        _complain(f"{printable(error.diagnostic.file)}: error: {error.diagnostic.message}\n")
        return _FAILED


def _version() -> str:
    from tint_py.api.build import BUILD, HOW_TO_COMPILE

    return f"tint-py {__version__} ({BUILD} build)\n" + (HOW_TO_COMPILE if BUILD == "pure" else "")


def _status(arguments: Arguments, outcomes: list[Outcome]) -> int:
    if arguments.is_for_editor:  # It reads nothing from a run that succeeds.
        return _FAILED if any(outcome.diagnostics for outcome in outcomes) else 0
    return _FAILED if any(outcome.failed for outcome in outcomes) else 0


def _run(arguments: Arguments) -> list[Outcome]:
    build: Build | None = None
    outcomes: list[Outcome]
    colored = wants_color(arguments.color, _report_stream(arguments))
    try:
        if _is_plain(arguments):
            outcomes = _run_one(Job(arguments, colored))
        else:
            from tint_py.cli.project.plan import plan_of

            plan = plan_of(arguments)
            if plan.single is not None:
                outcomes = _run_one(Job(plan.single, colored))
            else:
                from tint_py.cli import build as builds

                build = builds.Build(arguments, plan, colored)
                outcomes = build.run()
                for outcome in outcomes:
                    _write_report(arguments, outcome)
    except FileError as error:
        outcomes = [Outcome(error.diagnostic)]
    if arguments.list_features:  # Those that a broken shader got as far as testing count too.
        names = sorted({name for outcome in outcomes for name in outcome.features})
        write_standard(_report_stream(arguments), "".join(f"{name}\n" for name in names))
    found = _distinct(outcomes)
    if arguments.is_for_editor:
        from tint_py.cli.editor import as_tints_json

        _complain(as_tints_json(found, outcomes[0].source))
        return outcomes
    _show(arguments, found)
    if build is not None and arguments.diagnostics_format != "json":
        _complain(build.summary(sum(d.severity == "warning" for d in found)))
    return outcomes


def _distinct(outcomes: list[Outcome]) -> list[Diagnostic]:
    """A shared file's diagnostics come once, however each shader spells its path."""

    def key(diagnostic: Diagnostic) -> Diagnostic:
        notes = tuple(map(key, diagnostic.notes))
        return diagnostic._replace(file=os.path.abspath(diagnostic.file), notes=notes)

    found: dict[Diagnostic, Diagnostic] = {}
    for outcome in outcomes:
        for diagnostic in outcome.diagnostics:
            found.setdefault(key(diagnostic), diagnostic)
    return list(found.values())


def _is_plain(arguments: Arguments) -> bool:
    """Whether there is one shader and no project file, so that nothing need be planned."""
    if not arguments.inputs or arguments.is_batch:
        return False
    return project_for(arguments, os.path.dirname(arguments.inputs[0])) is None


def _run_one(job: Job) -> list[Outcome]:
    arguments, path = job.arguments, job.arguments.inputs[0]
    if os.path.isdir(path):
        raise FileError(
            path, "this is a directory: give --out-dir, or --format none to only check it"
        )
    outcome = job.run(path)
    outcome.diagnostics += unused_names([(job, [outcome])])
    try:
        _write_report(arguments, outcome)
        if not outcome.failed:
            writer = OutputWriter()
            writer.protect(outcome.files_read)
            writer.write(_outputs(arguments, outcome))
    except FileError as error:
        outcome.diagnostics.append(error.diagnostic)
    return [outcome] if outcome.failed else [outcome, Outcome(*job.filtered(arguments.notes))]


def _outputs(arguments: Arguments, outcome: Outcome) -> list[Output]:
    outputs = outputs_of(arguments, outcome.output, outcome.source_map)
    target = arguments.output_name or "-"
    if outcome.lcov is not None:
        outputs.append((arguments.coverage, outcome.lcov))
    if arguments.depfile:
        # With no output file, the rule is for the depfile itself, which then serves as a stamp.
        rule = make_rule(arguments.depfile if target == "-" else target, outcome.files_read)
        outputs.append((arguments.depfile, rule))
    return outputs


def _report_stream(arguments: Arguments) -> TextIO | None:
    """Dumps and tables go to standard output, unless a program may be reading that."""
    is_one = bool(arguments.inputs) and not arguments.is_batch
    is_taken = is_one and arguments.output_name in STANDARD_OUTPUT
    return sys.stderr if is_taken and arguments.format in _FOR_PROGRAMS else sys.stdout


def _write_report(arguments: Arguments, outcome: Outcome) -> None:
    if outcome.report:
        write_standard(_report_stream(arguments), outcome.report)


def _show(arguments: Arguments, found: list[Diagnostic]) -> None:
    if not found and arguments.diagnostics_format != "json":
        return
    from tint_py.cli import diagnostics

    if arguments.diagnostics_format == "json":
        _complain(diagnostics.as_json(found))
    elif wants_color(arguments.color, sys.stderr):
        colored = io.StringIO()
        diagnostics.print_in_color(found, colored)
        _complain(colored.getvalue())
    else:
        _complain(diagnostics.as_text(found))


def _complain(text: str) -> None:
    try:
        write_standard(sys.stderr, text)
    except FileError:
        pass  # There is nowhere left to say that standard error has failed.
