"""The usual shapes of a row in the table of flags."""

from __future__ import annotations

from collections.abc import Callable

from tint_py.cli import values
from tint_py.cli.command_line import CommandFlag
from tint_py.cli.values import TRUTHS
from tint_py.core.annotations import Any


def flag_of(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")


def switch(usage: str, help: str, keyword: str | None = None) -> CommandFlag:
    """Like Tint's, it may be followed by `true` or `false`."""
    return CommandFlag(usage, help, values.truth, False, "true", TRUTHS.__contains__, keyword)


def repeatable(usage: str, help: str, read: Callable[[str], Any] = str) -> CommandFlag:
    return CommandFlag(usage, help + " (repeatable)", lambda word: [read(word)], [])


def choice(usage: str, help: str, choices: list[str]) -> CommandFlag:
    """The first is the default."""
    usage += " " + "|".join(choices)
    return CommandFlag(usage, help, lambda word: values.choice(word, choices), choices[0])
