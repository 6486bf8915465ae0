"""Diagnostics as users see them: with a file, a line and a column."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tint_py.core.annotations import Any, NamedTuple

_LONGEST_QUOTE = 160


class Diagnostic(NamedTuple):
    """An error, warning or info about a shader, or one of the notes attached to it.

    Lines and columns count from 1, columns in code points, and the end is exclusive. A note's
    severity is "note" if it points at another place, or "help" if it suggests a fix.
    """

    severity: str
    message: str
    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    notes: tuple[Diagnostic, ...] = ()
    source_line: str = ""
    code: str | None = None  # Its kind, if a program may want to tell that from the rest.

    def __str__(self) -> str:
        code = f" [{self.code}]" if self.code else ""
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}{code}"


class DiagnosedError(Exception):
    """`diagnostics` holds at least one error, and any warnings."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class RunError(DiagnosedError):
    """A simulated run found a fault. `diagnostics` holds at least one error, and any warnings."""

    trace: Sequence[Any] = ()  # What `Run.trace` would have held. These two are likewise.
    probes: Any = None
    profile: Any = None

    def __str__(self) -> str:
        return "\n".join(map(_with_its_places, self.diagnostics))


class RunWarning(RuntimeWarning):
    """A simulated run met something doubtful, which `diagnostic` describes."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic
        super().__init__(diagnostic)

    def __str__(self) -> str:
        return _with_its_places(self.diagnostic)


def _with_its_places(finding: Diagnostic) -> str:
    """A test's report shows only this text, and half of a race is in a note."""
    lines = []
    for each in (finding, *finding.notes):
        is_help = each.severity == "help"
        lines.append(f"    help: {each.message}" if is_help else str(each))
        if each.source_line and not is_help:
            source = each.source_line.strip()[:_LONGEST_QUOTE]
            lines.append("    " + "".join(c if c.isprintable() else " " for c in source))
    return "\n".join(lines)


class CompileError(DiagnosedError):
    """The shader is not valid. `diagnostics` holds at least one error, and any warnings."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        super().__init__(diagnostics)
        # If WESL failed to load: as in `Program`, so far, and the files that were not found.
        self.files: Sequence[Any] = ()
        self.features: dict[str, bool] = {}
        self.missing: set[str] = set()
