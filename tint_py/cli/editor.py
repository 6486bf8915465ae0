"""Diagnostics as wgsl-analyzer reads them from Tint.

It knows three severities, takes a note only as an entry of its own, and counts columns in bytes.
"""

from __future__ import annotations

import json
import re

from tint_py import Diagnostic

_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")  # WGSL's, by which ours count.


def as_tints_json(diagnostics: list[Diagnostic], source: str) -> str:
    starts = [0, *[found.end() for found in _LINE_BREAK.finditer(source)]]

    def position(file: str, line: int, column: int) -> dict[str, int]:
        if file != "<stdin>" or not 0 < line <= len(starts):
            return {"line": 1, "column": 1}  # The editor shows everything in its one text.
        before = source[: starts[line - 1] + column - 1]
        return {
            "line": before.count("\n") + 1,
            "column": len(before.rpartition("\n")[2].encode()) + 1,
        }

    entries = [
        {
            "severity": part.severity if part.severity in ("error", "warning") else "note",
            "message": part.message,
            "file": part.file,
            "range": {
                "start": position(part.file, part.line, part.column),
                "end": position(part.file, part.end_line, part.end_column),
            },
        }
        for diagnostic in diagnostics
        for part in (diagnostic, *diagnostic.notes)
    ]
    return json.dumps(entries, indent=2) + "\n"
