"""Collects the errors and warnings of linking and resolving, which go on past a mistake."""

from __future__ import annotations

from collections.abc import Container

from tint_py.core.diagnostics.problems import ERROR, OFF, WARNING, Problem, ShaderError
from tint_py.core.limits import MAX_ERRORS, MAX_WARNINGS


class Stop(Exception):
    """Ends the work early, once the errors say why."""


class Report:
    """`leniencies` are the rules that the dialect lowers to warnings."""

    def __init__(self, leniencies: Container[object] = ()) -> None:
        self.leniencies = leniencies
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def add(self, failure: ShaderError) -> None:
        for problem in failure.problems:
            if not _is_among(problem, self.errors):
                self.errors.append(problem)
        if len(self.errors) >= MAX_ERRORS:
            self.errors[-1].help(f"stopping after {MAX_ERRORS} errors")
            raise Stop

    def shows(self, severity: str) -> bool:
        return severity == ERROR or (severity != OFF and len(self.warnings) < MAX_WARNINGS)

    def diagnose(self, problem: Problem) -> None:
        """Record a diagnostic of any severity, and carry on."""
        if problem.severity == ERROR:
            self.add(ShaderError([problem]))
        elif self.shows(problem.severity) and not _is_among(problem, self.warnings):
            self.warnings.append(problem)
            if len(self.warnings) == MAX_WARNINGS:
                problem.help(f"only {MAX_WARNINGS} warnings are shown")

    def tolerate(self, leniency: object, failure: ShaderError) -> None:
        """Raise an error, unless the dialect makes it a warning."""
        if leniency not in self.leniencies:
            raise failure
        failure.problems[0].severity = WARNING
        self.diagnose(failure.problems[0])

    def raise_errors(self) -> None:
        if self.errors:
            raise ShaderError(self.errors + self.warnings)


def _is_among(problem: Problem, others: list[Problem]) -> bool:
    """Several callers or entry points can lead to one mistake."""
    return any(each.start == problem.start and each.message == problem.message for each in others)
