"""What became of one shader."""

from __future__ import annotations

from tint_py import Diagnostic
from tint_py.core.annotations import Any


class Outcome:
    def __init__(self, *diagnostics: Diagnostic) -> None:
        self.diagnostics = list(diagnostics)
        self.report = ""  # Dumps and tables.
        self.output: str | bytes | None = None
        # In place of `output`, where each entry point gets a file. The names outlive the texts.
        self.by_entry_point: dict[str, str] | None = None
        self.source_map: dict[str, Any] | None = None
        self.lcov: str | None = None
        self.files_read: list[str] = []
        self.source = ""  # Kept only for an editor.
        self.files_missing: set[str] = set()  # Those that were looked for.
        self.features: dict[str, bool] = {}  # Those that the shader tests.
        self.unused: set[str] = set()  # The names of -D that it does not have.

    def absorb(self, other: Outcome) -> None:
        """Add what another load of the same file read and used."""
        self.files_read += other.files_read
        self.files_missing |= other.files_missing
        self.features |= other.features
        self.unused &= other.unused

    @property
    def failed(self) -> bool:
        return any(d.severity == "error" for d in self.diagnostics)
