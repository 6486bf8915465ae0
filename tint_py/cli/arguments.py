"""Reads a command line, and settles what its flags mean together."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Iterator

from tint_py import Diagnostic
from tint_py.api import KEYWORDS
from tint_py.api.files import has_shader_suffix
from tint_py.cli.flags import COLORS, SUFFIXES, TINT_ONLY_FORMATS, FlagParser, UsageError, flag_of
from tint_py.cli.streams import is_stream, is_terminal

# The flags that suit only some formats. The first is the default where such a flag is given.
_FORMATS_FOR = {
    "minify": ("wgsl", "ts"),
    "source_map": ("wgsl", "ts"),
    "symbol": ("c", "c-structs"),
}


def note(path: str, message: str) -> Diagnostic:
    """A remark on the command line. It is no warning about a shader, so -Werror lets it pass."""
    return Diagnostic("note", message, path, 0, 0, 0, 0)


def parse_arguments(parser: FlagParser, words: list[str]) -> Namespace:
    """Besides the flags, the result has `is_batch`, `is_wesl`, and `notes` to show."""
    arguments = parser.parse_intermixed_args(list(_normalized(words, parser.switches)))
    if not arguments.help and not arguments.version:
        arguments.notes = []
        _settle_inputs(arguments)
        _settle_format(arguments)
        _settle_batch(arguments)
        _note_idle_flags(arguments, parser)
    return arguments


def _normalized(words: list[str], switches: set[str]) -> Iterator[str]:
    """Settle which word, if any, is an optional value. Tint's switches take `true` or `false`."""
    pending = words[::-1]
    while pending:
        word = pending.pop()
        flag, has_value, value = word.partition("=")
        following = pending[-1] if pending else ""
        if flag == "--color":
            is_value = following in (*COLORS, "auto", "always", "never")
            value = value or (pending.pop() if is_value else "always")
            yield f"--color={COLORS.get(value, value)}"
        elif flag in switches:
            if not has_value:
                value = pending.pop() if following in ("true", "false") else "true"
            if value != "false":
                yield flag if value == "true" else word
        elif word == "--check-limits":
            is_input = following == "-" or has_shader_suffix(following) or os.path.isdir(following)
            yield word + "=" if is_input else word
        else:
            yield word


def _settle_inputs(arguments: Namespace) -> None:
    arguments.is_wesl = False
    if arguments.parse_only:
        arguments.format = "none"
    if not arguments.inputs:
        if arguments.input_format is None or sys.stdin is None or is_terminal(sys.stdin):
            raise UsageError("the following arguments are required: FILE")
        # This is how an editor calls Tint, whose --parse-only gives the full verdict.
        arguments.inputs, arguments.parse_only = ["-"], False


def _settle_format(arguments: Namespace) -> None:
    needs = {flag: formats for flag, formats in _FORMATS_FOR.items() if getattr(arguments, flag)}
    if arguments.format is None:
        _choose_format(arguments, next((formats[0] for formats in needs.values()), "spvasm"))
    for flag, formats in needs.items():
        if arguments.format not in (*formats, "none"):
            raise UsageError(f"{flag_of(flag)} needs --format {' or '.join(formats)}")


def _choose_format(arguments: Namespace, default: str) -> None:
    output = arguments.output_name or "-"
    suffix = os.path.splitext(output)[1].lower()
    if suffix[1:] in TINT_ONLY_FORMATS:
        raise UsageError(f"tint-py does not write '{suffix[1:]}'")
    named = [format for format, known in SUFFIXES.items() if known and known == suffix]
    arguments.format = named[0] if named else default
    if not named and not is_stream(output):
        message = f"its suffix names no format, so it gets {default}; --format chooses one"
        arguments.notes.append(note(output, message))


def _settle_batch(arguments: Namespace) -> None:
    inputs, has_folder = arguments.inputs, arguments.out_dir is not None
    if arguments.output_name is not None and has_folder:
        raise UsageError("give either -o or --out-dir")
    may_be_many = has_folder or arguments.format == "none"
    if len(inputs) > 1 and not may_be_many:
        raise UsageError("several inputs need --out-dir, or --format none to only check them")
    if "-" in inputs and (len(inputs) > 1 or has_folder):
        raise UsageError("standard input must be the only input, and cannot go to --out-dir")
    must_be_found = os.path.isdir(inputs[0]) or (bool(arguments.exclude) and inputs != ["-"])
    arguments.is_batch = len(inputs) > 1 or has_folder or (may_be_many and must_be_found)
    for flag in ("source_map", "symbol"):
        if arguments.is_batch and getattr(arguments, flag):
            raise UsageError(f"{flag_of(flag)} is for one input, with -o or standard output")


def _note_idle_flags(arguments: Namespace, parser: FlagParser) -> None:
    """One might think that --flip-y or --remap-bindings had changed the WGSL."""
    if arguments.format in ("wgsl", "ts"):
        for keyword in KEYWORDS:
            if getattr(arguments, keyword) != parser.get_default(keyword):
                message = f"{flag_of(keyword)} changes only SPIR-V, not --format {arguments.format}"
                arguments.notes.append(note("tint-py", message))
