"""Diagnostics as the compiler raises them, positioned by offset. `Sources` finds their lines."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.native import i64, mypyc_attr

ERROR: Final = "error"
WARNING: Final = "warning"
INFO: Final = "info"
OFF: Final = "off"
SEVERITIES: Final = [ERROR, WARNING, INFO, OFF]
NOTE: Final = "note"
HELP: Final = "help"

UNUSED_FEATURE: Final = "unused-feature"  # A code.
NOWHERE: Final = -1

_LONGEST_MESSAGE: Final = 1000


@mypyc_attr(acyclic=True)
class Span:
    """Anything that covers a half-open range of source offsets."""

    def __init__(self, start: i64, end: i64) -> None:
        self.start = start
        self.end = end


class Problem:
    def __init__(self, severity: str, message: str, start: int, end: int) -> None:
        self.severity = severity
        self.message = abbreviate(message, _LONGEST_MESSAGE)
        self.start = start
        self.end = end
        self.notes: list[Problem] = []
        self.code: str | None = None

    def note(self, at: Span, message: str) -> Problem:
        """Point at another place that explains this one."""
        self.notes.append(Problem(NOTE, message, at.start, at.end))
        return self

    def help(self, message: str) -> Problem:
        """Suggest a fix, if there is one to suggest."""
        if message:
            self.notes.append(Problem(HELP, message, NOWHERE, NOWHERE))
        return self


class ShaderError(Exception):
    """Abandons the work at hand. With no problems, the cause has been reported already."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__()
        self.problems = problems

    def note(self, at: Span, message: str) -> ShaderError:
        self.problems[0].note(at, message)
        return self

    def help(self, message: str) -> ShaderError:
        self.problems[0].help(message)
        return self


def error(at: Span, message: str) -> ShaderError:
    return ShaderError([Problem(ERROR, message, at.start, at.end)])


def keyword_of(construct: Span, keyword: str) -> Span:
    """The keyword that starts a construct, which may run to many lines."""
    return Span(construct.start, construct.start + len(keyword))


def abbreviate(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "..."


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def one_of(choices: list[str]) -> str:
    """Spell a list as `'a', 'b' or 'c'`."""
    quoted = [f"'{choice}'" for choice in choices]
    return quoted[0] if len(quoted) == 1 else f"{', '.join(quoted[:-1])} or {quoted[-1]}"
