"""The flags that run a shader, and what they mean together."""

from __future__ import annotations

from tint_py.cli import values
from tint_py.cli.command_line import Arguments, CommandFlag, UsageError
from tint_py.cli.rows import flag_of, repeatable, switch

RUN_FLAGS = [
    CommandFlag("--run X,Y,Z", "dispatch this many workgroups; -o saves an .npz", values.grid),
    repeatable("--bind NAME=FILE.npy", "give a resource its contents"),
    CommandFlag("--trace X,Y,Z", "print each step of this invocation", values.grid),
    CommandFlag("--subgroup-size N", "invocations in a subgroup", values.positive),
    CommandFlag("--max-iterations N", "when to stop a loop that does not end", values.positive),
    switch("--no-checks", "do not look for races or accesses out of bounds"),
]
_NOT_FOR_A_RUN = ("parse_only", "format", "out_dir")


def settle_run(arguments: Arguments) -> None:
    """Sets `is_run`, and a run's format."""
    arguments.is_run = arguments.run is not None
    if not arguments.is_run:
        for flag in RUN_FLAGS:
            if getattr(arguments, flag.keyword) != flag.default:
                raise UsageError(f"{flag.spellings[0]} needs --run")
        return
    for keyword in _NOT_FOR_A_RUN:
        if getattr(arguments, keyword):
            raise UsageError(f"give either --run or {flag_of(keyword)}")
    if len(arguments.inputs) > 1:
        raise UsageError("--run takes one shader")
    arguments.format = "npz"
