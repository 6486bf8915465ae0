"""The flags that run or draw a shader, and what they mean together."""

from __future__ import annotations

from tint_py.cli import values
from tint_py.cli.command_line import Arguments, CommandFlag, UsageError
from tint_py.cli.rows import flag_of, repeatable, switch


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    try:
        return values.positive(width), values.positive(height)
    except UsageError:
        raise UsageError(f"expected WIDTHxHEIGHT, such as 640x360, but found '{text}'") from None


def _seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise UsageError(f"expected a positive number but found '{text}'")


_SHARED = [
    repeatable("--bind NAME=FILE", "give a resource an .npy array, a picture or JSON"),
    CommandFlag("--trace X,Y,Z", "print each step of this invocation or pixel", values.grid),
    CommandFlag(
        "--ignore CODE,...", "do not look for findings such as bounds", lambda w: w.split(","), []
    ),
    switch("--no-checks", "ignore every finding but work"),
    CommandFlag("--max-work SECONDS", "the allowance outside counted loops; default: 10", _seconds),
    CommandFlag(
        "--device [auto]",
        "use a GPU through wgpu, with no checks",
        lambda word: values.choice(word, ["auto"]),
        alone="auto",
        claims=lambda word: word == "auto",
    ),
]
_ONLY_FOR_A_KERNEL = [
    CommandFlag("--subgroup-size N", "default: 32, and check 4 and 128 too", values.positive),
]
_ONLY_FOR_A_FRAME = [
    CommandFlag("--vertex NAME", "the vertex entry point, if there are several"),
    CommandFlag("--fragment NAME", "the fragment entry point, likewise"),
    repeatable("--vertices NAME=FILE", "give a vertex input an .npy array or JSON"),
    CommandFlag("--indices FILE", "three for each triangle"),
    CommandFlag("--count N", "vertices to draw; default: all", values.positive),
    CommandFlag("--instances N", "times to draw them", values.positive),
    CommandFlag(
        "--cull front|back", "drop these faces", lambda word: values.choice(word, ["front", "back"])
    ),
    switch("--depth", "keep the nearest fragment, and not the last"),
]
RUN_FLAGS = [
    CommandFlag("--run X,Y,Z", "dispatch this many workgroups; -o saves an .npz", values.grid),
    CommandFlag("--draw WxH", "draw a frame; -o saves a picture or an .npz", _size),
    *_SHARED,
    *_ONLY_FOR_A_KERNEL,
    *_ONLY_FOR_A_FRAME,
]
_NOT_FOR_A_RUN = ("parse_only", "format", "out_dir")


def settle_run(arguments: Arguments) -> None:
    """Sets `is_run`, and a run's format."""
    runs, draws = arguments.run is not None, arguments.draw is not None
    arguments.is_run = runs or draws
    if runs and draws:
        raise UsageError("give either --run or --draw")
    if not runs:
        _refuse(arguments, _ONLY_FOR_A_KERNEL, "--run")
    if not draws:
        _refuse(arguments, _ONLY_FOR_A_FRAME, "--draw")
    if not arguments.is_run:
        _refuse(arguments, _SHARED, "--run or --draw")
        return
    mode = "--run" if runs else "--draw"
    for keyword in _NOT_FOR_A_RUN:
        if getattr(arguments, keyword):
            raise UsageError(f"give either {mode} or {flag_of(keyword)}")
    if draws and arguments.entry_point is not None:
        raise UsageError("--draw takes --vertex and --fragment, not --entry-point")
    if len(arguments.inputs) > 1:
        raise UsageError(f"{mode} takes one shader")
    arguments.format = "npz"


def _refuse(arguments: Arguments, flags: list[CommandFlag], needed: str) -> None:
    for flag in flags:
        if getattr(arguments, flag.keyword) != flag.default:
            raise UsageError(f"{flag.spellings[0]} needs {needed}")
