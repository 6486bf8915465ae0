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


def _setting(text: str) -> object:
    """A word, JSON, or numbers with commas between them."""
    import json

    if text[:1].isalpha():
        return text
    try:
        return json.loads(f"[{text}]" if "," in text and text[0] not in "[{" else text)
    except (ValueError, RecursionError):
        raise UsageError(f"expected a word, numbers or JSON but found '{text}'") from None


_SHARED = [
    repeatable("--bind NAME=FILE", "give a resource an .npy array, a picture or JSON"),
    CommandFlag("--trace X,Y,Z", "print each step of this invocation or pixel", values.grid),
    CommandFlag(
        "--ignore CODE,...", "do not look for findings such as bounds", lambda w: w.split(","), []
    ),
    repeatable("--trace-only PLACE", "keep only this function or these lines, such as 20-30"),
    repeatable("--probe NAME|LINE", "show its value in every invocation or pixel"),
    switch("--profile", "print the source with counts for each line"),
    CommandFlag("--coverage FILE", "write the lines and branches that ran, as LCOV"),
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
    CommandFlag("--find CODE,...", "also look for these: unwritten", lambda w: w.split(","), []),
]
_COMPARISONS = "never less equal less-equal greater not-equal greater-equal always".split()
# `draw` checks their values, and has the default of any that is not given.
RENDER_FLAGS = [
    CommandFlag("--topology NAME", "such as triangle-strip, line-list or point-list"),
    CommandFlag("--front-face ccw|cw", "default: ccw"),
    CommandFlag("--viewport X,Y,W,H", "two more numbers give the range of depths", _setting),
    CommandFlag("--scissor X,Y,W,H", "the pixels that may change", _setting),
    CommandFlag("--color-format NAME", "the targets' format, such as rgba8unorm-srgb", _setting),
    CommandFlag("--clear R,G,B,A", "the colour to start from", _setting),
    CommandFlag("--blend MODE", "alpha, premultiplied, additive, or JSON", _setting),
    CommandFlag("--blend-constant R,G,B,A", "the colour of the factor constant", _setting),
    CommandFlag("--write-mask CHANNELS", "such as rgb", _setting),
    CommandFlag("--depth-write true|false", "default: true", values.truth),
    CommandFlag("--depth-bias N|JSON", "move each triangle's depth", _setting),
    CommandFlag("--depth-clear DEPTH", "the depth to start from; default: 1", _setting),
    CommandFlag("--depth-format NAME", "depth32float, depth24plus or depth16unorm"),
    switch("--unclipped-depth", "clamp the depth, and do not clip by it"),
    CommandFlag("--stencil JSON", "the stencil's tests and operations", _setting),
    CommandFlag("--stencil-reference N", "default: 0", values.unsigned),
    CommandFlag("--stencil-clear N", "the stencil to start from; default: 0", values.unsigned),
    CommandFlag("--samples 1|4", "for each pixel", values.positive),
    CommandFlag("--sample-mask N", "a bit for each sample that may be drawn", values.unsigned),
    switch("--alpha-to-coverage", "draw a share of the samples, by alpha"),
]
_ONLY_FOR_A_FRAME = [
    CommandFlag("--vertex NAME", "the vertex entry point, if there are several"),
    CommandFlag("--fragment NAME", "the fragment entry point, likewise"),
    repeatable("--vertices NAME=FILE", "give a vertex input an .npy array or JSON"),
    CommandFlag("--indices FILE", "the vertices to draw, as an .npy array or JSON"),
    CommandFlag("--count N", "vertices to draw; default: all", values.positive),
    CommandFlag("--instances N", "times to draw them", values.positive),
    CommandFlag(
        "--cull front|back", "drop these faces", lambda word: values.choice(word, ["front", "back"])
    ),
    CommandFlag(
        "--depth [COMPARISON]",
        "test the depth; alone, keep the nearest fragment",
        lambda word: values.TRUTHS.get(word, word),
        False,
        "true",
        lambda word: word in values.TRUTHS or word in _COMPARISONS,
    ),
    CommandFlag("--onto FILE", "start from the frame in an .npz"),
    *RENDER_FLAGS,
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
    if arguments.device and arguments.coverage is not None:
        raise UsageError("--coverage is for the simulator, so it cannot go with --device")
    if len(arguments.inputs) > 1:
        raise UsageError(f"{mode} takes one shader")
    arguments.format = "npz"


def _refuse(arguments: Arguments, flags: list[CommandFlag], needed: str) -> None:
    for flag in flags:
        if getattr(arguments, flag.keyword) != flag.default:
            raise UsageError(f"{flag.spellings[0]} needs {needed}")
