"""The command line. Where Tint has a flag for the same thing, it is spelled as in Tint."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator

from tint_py import __version__
from tint_py.api import FLAGS, SPIRV_VERSIONS
from tint_py.api.build import BUILD
from tint_py.api.files import has_shader_suffix

# Each format, and the suffix of its files.
SUFFIXES = {
    "spvasm": ".spvasm",
    "spirv": ".spv",
    "c": ".h",
    "json": ".json",
    "ir": ".ir",
    "ast": ".ast",
    "none": "",
}
_TINT_ONLY_FORMATS = ("wgsl", "msl", "metal", "hlsl", "hlsl-fxc", "glsl")

# The switches that `Program.compile` takes under the same name.
_MODULE_SWITCHES = {"--" + flag.name.replace("_", "-"): flag.help for flag in FLAGS}
_REPORT_SWITCHES = {
    "--validate": "run spirv-val on the module",
    "--parse-only": "stop after checking the syntax",
    "--dump-ir": "print the IR after each pass",
    "--dump-inspector-bindings": "print tables of the bindings, with offsets and padding",
}
_COLOR_CHOICES = {
    "auto": "auto",
    "always": "always",
    "never": "never",
    "true": "always",
    "false": "never",
}

_EXAMPLES = """\
examples:
  tint-py shader.wgsl                             print SPIR-V assembly
  tint-py shader.wgsl -o shader.spv               write a binary
  tint-py shader.wgsl -ep main --overrides n=64   one entry point, with an override
  tint-py shader.wgsl --format json               bindings, layouts and entry points
  tint-py shaders/ --format none                  check every shader in a folder
  tint-py shaders/ --format spirv --out-dir out   compile them all, in parallel

exit status: 0 on success, 1 for a bad shader or file, 2 for bad usage
"""


def _format(name: str) -> str:
    if name in _TINT_ONLY_FORMATS:
        raise argparse.ArgumentTypeError(f"tint-py does not write '{name}', only SPIR-V")
    return name


def _overrides(text: str) -> list[tuple[str, float]]:
    try:
        pairs = [pair.split("=") for pair in text.split(",") if pair]
        return [(key.strip(), _number(value.strip())) for key, value in pairs]
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError(f"expected NAME=NUMBER,... but found '{text}'") from None


def _number(text: str) -> float:
    if text in ("true", "false"):
        return float(text == "true")
    return float.fromhex(text) if "x" in text.lower() else float(text)


def _remapping(text: str) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    def slot(spelling: str) -> tuple[int, int]:
        group, binding = map(int, spelling.split(":"))
        if not 0 <= group < 2**32 or not 0 <= binding < 2**32:
            raise ValueError
        return group, binding

    try:
        return [
            (slot(old), slot(new)) for old, new in (move.split("=") for move in text.split(","))
        ]
    except ValueError:
        wanted = "GROUP:BINDING=SET:BINDING,..."
        raise argparse.ArgumentTypeError(f"expected {wanted} but found '{text}'") from None


def _job_count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a positive number but found '{text}'")
    return int(text)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tint-py",
        usage="%(prog)s [options] FILE...",
        description="Check WGSL as Chrome does, and compile it to SPIR-V for Vulkan 1.1.",
        epilog=_EXAMPLES,
        # A fixed width saves importing shutil on every run.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, 2, 32, 100),
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action="version", version=f"tint-py {__version__} ({BUILD} build)"
    )

    add = parser.add_argument_group("input").add_argument
    add(
        "inputs",
        nargs="+",
        metavar="FILE",
        help="a shader, a folder of .wgsl files, or - for standard input",
    )
    add(
        "--include",
        action="append",
        default=[],
        metavar="FILE",
        help="add shared WGSL to each shader (repeatable)",
    )
    add("--entry-point", "-ep", metavar="NAME", help="keep only this entry point")
    add(
        "--overrides",
        action="extend",
        type=_overrides,
        default=[],
        metavar="NAME=VALUE,...",
        help="set overrides, by name or @id",
    )
    add("--input-format", choices=["wgsl"], help="the only one there is")
    add(
        "--parser",
        choices=["generated", "tatsu"],
        default="generated",
        help="tatsu is the slow reference engine",
    )

    add = parser.add_argument_group("output").add_argument
    add(
        "--format",
        "-f",
        type=_format,
        choices=list(SUFFIXES),
        help="default: by the suffix of -o, else spvasm",
    )
    add("--output-name", "-o", metavar="FILE", help="default: standard output")
    add("--out-dir", metavar="FOLDER", help="write a file for each input, mirroring their tree")
    add(
        "--jobs",
        "-j",
        type=_job_count,
        metavar="N",
        help="processes to use (default: one for each core)",
    )

    add = parser.add_argument_group("module").add_argument
    add("--spirv-version", choices=SPIRV_VERSIONS, default="1.3", help="default: 1.3")
    add(
        "--remap-bindings",
        action="extend",
        type=_remapping,
        default=[],
        metavar="G:B=S:B,...",
        help="move resources to other sets and bindings",
    )
    for flag, help in _MODULE_SWITCHES.items():
        add(*["-g"] * (flag == "--debug-info"), flag, action="store_true", help=help)

    add = parser.add_argument_group("checks and reports").add_argument
    add(
        "--check-limits",
        nargs="?",
        const="",
        metavar="FILE",
        help="hold entry points to WebGPU's default limits, or to those in a JSON file",
    )
    for flag, help in _REPORT_SWITCHES.items():
        add(flag, action="store_true", help=help)

    add = parser.add_argument_group("diagnostics").add_argument
    add("-Werror", dest="warnings_are_errors", action="store_true", help="treat warnings as errors")
    add("-w", dest="hide_warnings", action="store_true", help="hide warnings")
    add(
        "--color",
        choices=["auto", "always", "never"],
        default="auto",
        help="default: on a terminal, unless NO_COLOR is set",
    )
    add("--diagnostics-format", choices=["text", "json"], default="text", help="default: text")
    return parser


def _normalized(words: list[str]) -> Iterator[str]:
    """Settle which word, if any, is an optional value. Tint's switches take `true` or `false`."""
    pending = words[::-1]
    while pending:
        word = pending.pop()
        flag, has_value, value = word.partition("=")
        following = pending[-1] if pending else ""
        if flag == "--color":
            value = value or (pending.pop() if following in _COLOR_CHOICES else "always")
            yield f"--color={_COLOR_CHOICES.get(value, value)}"
        elif flag in _MODULE_SWITCHES or flag in _REPORT_SWITCHES:
            if not has_value:
                value = pending.pop() if following in ("true", "false") else "true"
            if value != "false":
                yield flag if value == "true" else word
        elif word == "--check-limits":
            is_input = following == "-" or has_shader_suffix(following) or os.path.isdir(following)
            yield word + "=" if is_input else word
        else:
            yield word


def parse_arguments(words: list[str]) -> argparse.Namespace:
    parser = make_parser()
    arguments = parser.parse_intermixed_args(list(_normalized(words)))
    inputs, output = arguments.inputs, arguments.output_name
    if arguments.parse_only:
        arguments.format = "none"
    elif arguments.format is None:
        suffix = os.path.splitext(output or "")[1].lower()
        if suffix[1:] in _TINT_ONLY_FORMATS:
            parser.error(f"tint-py does not write '{suffix[1:]}', only SPIR-V")
        by_suffix = {known: name for name, known in SUFFIXES.items() if known}
        arguments.format = by_suffix.get(suffix, "spvasm")
    if output is not None and arguments.out_dir is not None:
        parser.error("give either -o or --out-dir")
    may_be_many = arguments.out_dir is not None or arguments.format == "none"
    if len(inputs) > 1 and not may_be_many:
        parser.error("several inputs need --out-dir, or --format none to only check them")
    if "-" in inputs and (len(inputs) > 1 or arguments.out_dir is not None):
        parser.error("standard input must be the only input, and cannot go to --out-dir")
    arguments.is_batch = (
        len(inputs) > 1
        or arguments.out_dir is not None
        or (may_be_many and os.path.isdir(inputs[0]))
    )
    return arguments
