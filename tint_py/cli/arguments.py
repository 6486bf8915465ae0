"""Reads a command line, and settles what its flags mean together."""

from __future__ import annotations

import os
import sys

from tint_py import Diagnostic
from tint_py.api import KEYWORDS, ONLY_FOR_SPIRV
from tint_py.api.files import PROJECT_NAME, has_host_suffix, is_project, nearest_project
from tint_py.cli.command_line import Arguments, UsageError, read_words
from tint_py.cli.flags import BY_SPELLING, ONLY_FOR_WESL
from tint_py.cli.rows import flag_of
from tint_py.cli.run_flags import settle_run
from tint_py.cli.streams import is_stream, is_terminal
from tint_py.cli.values import LANGUAGES, STAGE_SUFFIXES, SUFFIXES

# The flags that suit only some formats. The first is the default where such a flag is given.
_FORMATS_FOR = {
    "minify": ("wgsl", "ts"),
    "source_map": ("wgsl", "ts"),
    "symbol": ("c", "c-structs"),
    "targets": ("json",),
    "msl_version": ("msl", "json"),
    "hlsl_shader_model": ("hlsl", "json"),
    "link_with": ("hlsl", "json"),
    "glsl_version": ("glsl", "ts", "json"),
    "glsl_desktop": ("glsl", "ts", "json"),
    "slots": (*LANGUAGES, "json"),
}
FOR_WGSL_TOO = ("remap_bindings", "flip_y")  # The other options do not change WGSL.
_ONLY_FOR_OUTPUT = ("output_name", "out_dir", "source_map")


def note(path: str, message: str) -> Diagnostic:
    """A remark on the command line. It is no warning about a shader, so -Werror lets it pass."""
    return Diagnostic("note", message, path, 0, 0, 0, 0)


def parse_arguments(words: list[str]) -> Arguments:
    """With no inputs, the result has `project`, and each of its tables is settled in turn."""
    arguments = read_words(words, BY_SPELLING)
    if not arguments.help and not arguments.version:
        arguments.notes = []
        arguments.varied_by_project = []  # These label an output, even where -D has settled them.
        _settle_inputs(arguments)
        if arguments.inputs:
            settle(arguments)
    return arguments


def settle(arguments: Arguments) -> None:
    """Adds `is_batch`, `is_run` and `language` to the flags, and chooses the format."""
    settle_language(arguments)
    settle_run(arguments)
    _settle_strings(arguments)
    _settle_format(arguments)
    _settle_batch(arguments)
    _note_idle_flags(arguments)


def project_for(arguments: Arguments, folder: str) -> str | None:
    """The file whose settings apply to the shaders in a folder."""
    return None if arguments.no_project else arguments.project or nearest_project(folder)


def suits(keyword: str, format: str) -> bool:
    """Whether a flag can go with a format. A project file's keys that cannot are left out."""
    if format == "none" and keyword in _ONLY_FOR_OUTPUT:
        return False
    return keyword not in _FORMATS_FOR or format in _FORMATS_FOR[keyword]


def _is_given(arguments: Arguments, keyword: str) -> bool:
    return bool(getattr(arguments, keyword) != BY_SPELLING[flag_of(keyword)].default)


def _settle_inputs(arguments: Arguments) -> None:
    arguments.is_for_editor = False
    if arguments.project is not None and arguments.no_project:
        raise UsageError("give either --project or --no-project")
    if len(arguments.inputs) == 1 and is_project(arguments.inputs[0]):
        arguments.project, arguments.inputs = arguments.inputs[0], []
    elif not arguments.inputs and arguments.input_format is None:
        arguments.project = project_for(arguments, os.curdir)
        if arguments.project is None:
            raise UsageError(f"the following arguments are required: FILE, or a {PROJECT_NAME}")
    elif not arguments.inputs:
        if sys.stdin is None or is_terminal(sys.stdin):
            raise UsageError("the following arguments are required: FILE")
        # This is how wgsl-analyzer calls Tint.
        arguments.inputs, arguments.is_for_editor = ["-"], arguments.diagnostics_format == "json"


def settle_language(arguments: Arguments) -> None:
    """With none, each file's suffix decides."""
    arguments.language = arguments.input_format
    for keyword in ONLY_FOR_WESL:
        if _is_given(arguments, keyword):
            if arguments.input_format not in (None, "wesl"):
                other = f"--input-format {arguments.input_format}"
                raise UsageError(f"give either {other} or {flag_of(keyword)}")
            arguments.language = "wesl"


def _settle_strings(arguments: Arguments) -> None:
    """Shaders in another language's strings are only checked."""
    if all(has_host_suffix(path) and not os.path.isdir(path) for path in arguments.inputs):
        if arguments.format not in (None, "none") or arguments.output_name or arguments.out_dir:
            raise UsageError(f"the shaders in {arguments.inputs[0]} can only be checked")
        arguments.format = "none"


def _settle_format(arguments: Arguments) -> None:
    has_output = arguments.format or arguments.output_name or arguments.out_dir
    if not has_output and (arguments.each or arguments.list_features):
        arguments.format = "none"
    if arguments.parse_only or arguments.format == "none":
        for keyword in _ONLY_FOR_OUTPUT:
            if _is_given(arguments, keyword):
                asked = "--parse-only" if arguments.parse_only else "--format none"
                raise UsageError(f"{asked} writes nothing, so it takes no {flag_of(keyword)}")
        arguments.format = "none"
    needs = {flag: formats for flag, formats in _FORMATS_FOR.items() if getattr(arguments, flag)}
    if arguments.format is None:
        _choose_format(arguments, next((formats[0] for formats in needs.values()), "spvasm"))
    for flag, formats in needs.items():
        if arguments.format not in formats and arguments.format != "none":
            raise UsageError(f"{flag_of(flag)} needs --format {' or '.join(formats)}")
    if arguments.glsl_desktop:
        if (arguments.glsl_version or "").endswith("es"):
            raise UsageError(f"--glsl-desktop cannot go with GLSL {arguments.glsl_version}")
        arguments.glsl_version = arguments.glsl_version or "460"


def _choose_format(arguments: Arguments, default: str) -> None:
    output = arguments.output_name or "-"
    suffix = os.path.splitext(output)[1].lower()
    suffix = SUFFIXES["glsl"] if suffix in STAGE_SUFFIXES else suffix
    named = [format for format, known in SUFFIXES.items() if known and known == suffix]
    arguments.format = named[0] if named else default
    if not named and not is_stream(output):
        message = f"its suffix names no format, so it gets {default}; --format chooses one"
        arguments.notes.append(note(output, message))


def _settle_batch(arguments: Arguments) -> None:
    inputs, has_folder = arguments.inputs, arguments.out_dir is not None
    if arguments.output_name is not None and has_folder:
        raise UsageError("give either -o or --out-dir")
    may_be_many = has_folder or arguments.format == "none"
    if len(inputs) > 1 and not may_be_many:
        raise UsageError("several inputs need --out-dir, or --format none to only check them")
    if "-" in inputs and (len(inputs) > 1 or has_folder):
        raise UsageError("standard input must be the only input, and cannot go to --out-dir")
    if "-" in inputs and (arguments.each or arguments.watch):
        raise UsageError("standard input can be read only once, so it takes no --each or --watch")
    if arguments.each and not may_be_many:
        raise UsageError("--each needs --out-dir, or --format none to only check the variants")
    must_be_found = os.path.isdir(inputs[0]) or (bool(arguments.exclude) and inputs != ["-"])
    arguments.is_batch = len(inputs) > 1 or has_folder or (may_be_many and must_be_found)
    arguments.is_batch |= bool(arguments.each)
    for flag in ("source_map", "symbol"):
        if arguments.is_batch and getattr(arguments, flag):
            raise UsageError(f"{flag_of(flag)} is for one input, with -o or standard output")


def _note_idle_flags(arguments: Arguments) -> None:
    """One might think that --rename-all had changed the WGSL."""
    idle: list[str] = ONLY_FOR_SPIRV if arguments.format in LANGUAGES else []
    if arguments.format in ("wgsl", "ts"):
        idle = [keyword for keyword in KEYWORDS if keyword not in FOR_WGSL_TOO]
    for keyword in idle:
        if keyword in arguments.given and _is_given(arguments, keyword):
            message = f"{flag_of(keyword)} does not change --format {arguments.format}"
            arguments.notes.append(note("tint-py", message))
