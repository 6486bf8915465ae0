"""Reads words against a table of flags, and prints the table as help.

`argparse` would take a sixth of the time of a small compile, from start to exit. Nor can it tell
whether a word is a flag's optional value, as in Tint's `--validate true`, or a file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace

from tint_py.core.annotations import Any

# `inputs`, and each flag's value under its keyword. `given` has only those that were given.
Arguments = SimpleNamespace

_HELP_COLUMN = 34
_HELP_WIDTH = 100


class UsageError(Exception):
    """The command line is wrong, whatever the files hold."""


class CommandFlag:
    """A row of the table.

    Args:
        usage: Its spellings, then a name for its value, as in "--jobs -j N".
        read: Makes its value of a word, or raises `UsageError`.
        default: Its value if it is not given. If that is a list, the flag may be repeated, and
            `read` gives the items to add.
        alone: The word that is implied if none follows. By default, one must.
        claims: Whether the word that follows is its value.
        keyword: The name of its value. By default, its first spelling as an identifier.
    """

    def __init__(
        self,
        usage: str,
        help: str,
        read: Callable[[str], Any] = str,
        default: object = None,
        alone: str | None = None,
        claims: Callable[[str], bool] = lambda word: not is_flag(word),
        keyword: str | None = None,
    ) -> None:
        self.spellings = [word for word in usage.split() if is_flag(word)]
        self.value_names = usage.split()[len(self.spellings) :]
        self.keyword = keyword or self.spellings[0].lstrip("-").replace("-", "_")
        self.help, self.read, self.default = help, read, default
        self.alone, self.claims = alone, claims


def is_flag(word: str) -> bool:
    return word.startswith("-") and word != "-"


def read_words(words: list[str], flags: Mapping[str, CommandFlag]) -> Arguments:
    """`flags` has each one under each of its spellings."""
    found: dict[str, Any] = {flag.keyword: flag.default for flag in flags.values()}
    inputs = []
    given: dict[str, Any] = {}
    pending = words[::-1]
    while pending and (word := pending.pop()) != "--":
        if not is_flag(word):
            inputs.append(word)
            continue
        spelling, text = _split(word, pending, flags)
        flag = flags[spelling]
        if text is None:
            text = pending.pop() if pending and flag.claims(pending[-1]) else flag.alone
        if text is None:
            raise UsageError(f"argument {spelling}: expected {flag.value_names[0]}")
        try:
            value = flag.read(text)
        except UsageError as error:
            raise UsageError(f"argument {spelling}: {error}") from None
        is_repeatable = isinstance(flag.default, list)
        found[flag.keyword] = found[flag.keyword] + value if is_repeatable else value
        given[flag.keyword] = found[flag.keyword]
    return Arguments(inputs=inputs + pending[::-1], given=given, **found)


def _split(
    word: str, pending: list[str], flags: Mapping[str, CommandFlag]
) -> tuple[str, str | None]:
    """A flag's spelling, and the value that is joined to it: `--jobs=4`, or `-j4`."""
    spelling, equals, text = word.partition("=")
    name = spelling[1:].removeprefix("-")
    for dashed in (spelling, "-" + name, "--" + name):  # As in Tint, either will do.
        if dashed in flags:
            return dashed, text if equals else None
    letter, rest = word[:2], word[2:]
    if letter not in flags:
        from difflib import get_close_matches

        guesses = [f"; did you mean {guess}?" for guess in get_close_matches(spelling, flags, 1)]
        raise UsageError(f"unrecognized arguments: {word}{''.join(guesses)}")
    if flags[letter].value_names:
        return letter, rest
    pending.append("-" + rest)  # `-gw` is `-g -w`.
    return letter, None


def described(title: str, flags: Iterable[CommandFlag]) -> str:
    """One section of the help."""
    from textwrap import wrap

    lines, margin = [title + ":"], " " * _HELP_COLUMN
    for flag in flags:
        usage = "  " + " ".join([", ".join(flag.spellings), *flag.value_names, " "])
        help = wrap(flag.help, _HELP_WIDTH - _HELP_COLUMN, break_on_hyphens=False)
        first = help.pop(0) if len(usage) <= _HELP_COLUMN else ""
        lines += [(usage.ljust(_HELP_COLUMN) + first).rstrip(), *[margin + line for line in help]]
    return "\n".join(lines) + "\n"
