"""The flags. Where Tint has one for the same thing, it is spelled as in Tint."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import Any, NoReturn

from tint_py.api import FLAGS, SPIRV_VERSIONS, VENDORS
from tint_py.cli import values

# Each format, and the suffix of its files. The first with a suffix is the one that -o chooses.
SUFFIXES = {
    "spvasm": ".spvasm",
    "spirv": ".spv",
    "c": ".h",
    "wgsl": ".wgsl",
    "ts": ".ts",
    "c-structs": ".h",
    "json": ".json",
    "ir": ".ir",
    "ast": ".ast",
    "none": "",
}
TINT_ONLY_FORMATS = ("msl", "metal", "hlsl", "hlsl-fxc", "glsl")

# The switches that `load` takes under the same name. Those of `Program.compile` are in `FLAGS`.
LOAD_SWITCHES = {
    "allow_non_uniform_derivatives": "turn the rule derivative_uniformity off",
    "disable_unreachable_code_warning": "turn the rule chromium.unreachable_code off",
}
_OTHER_SPELLINGS = {"debug_info": ["-g"], "dump_ir": ["--emit-ir"]}

# Tint's values, and ours for them. We use the terminal's own palette, which suits its background.
COLORS = {"true": "always", "false": "never", "off": "never", "dark": "always", "light": "always"}

_EXAMPLES = """\
examples:
  tint-py shader.wgsl                             print SPIR-V assembly
  tint-py shader.wgsl -o shader.spv               write a binary
  tint-py shader.wgsl -ep main --overrides n=64   one entry point, with an override
  tint-py shader.wgsl --format json               bindings, layouts and entry points
  tint-py shader.wgsl --minify -o small.wgsl      WGSL for a browser
  tint-py shaders/ --format none                  check every shader in a folder
  tint-py shaders/ --format spirv --out-dir out   compile them all, in parallel

exit status: 0 on success, 1 for a bad shader or file, 2 for bad usage
"""

Add = Callable[..., object]


class UsageError(Exception):
    """The command line is wrong, whatever the files hold."""


def flag_of(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")


class FlagParser(argparse.ArgumentParser):
    """It prints nothing itself, so that all text reaches the terminal by one way.

    Attributes:
        switches: The flags that may be followed by `true` or `false`, as Tint's may.
    """

    def __init__(self) -> None:
        super().__init__(
            prog="tint-py",
            usage="%(prog)s [options] FILE...",
            description="Check WGSL as Chrome does, and compile it for Vulkan 1.1 or the web.",
            epilog=_EXAMPLES,
            # A fixed width saves importing shutil on every run.
            formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, 2, 32, 100),
            add_help=False,
            allow_abbrev=False,
        )
        self.switches: set[str] = set()
        self.add_argument("-h", "--help", action="store_true", help="show this help")
        self.add_argument("--version", action="store_true", help="show the version and the build")
        self._input(self.add_argument_group("input").add_argument)
        self._output(self.add_argument_group("output").add_argument)
        self._spirv(self.add_argument_group("SPIR-V").add_argument)
        self._reports(self.add_argument_group("checks and reports").add_argument)
        self._diagnostics(self.add_argument_group("diagnostics").add_argument)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def _switch(self, add: Add, keyword: str, help: str) -> None:
        spellings = [flag_of(keyword), *_OTHER_SPELLINGS.get(keyword, [])]
        self.switches.update(spellings)
        add(*spellings, action="store_true", help=help)

    def _input(self, add: Add) -> None:
        add("inputs", nargs="*", metavar="FILE", help="a shader, a folder, or - for standard input")
        add("--include", **_each("FILE"), help="add shared WGSL to each shader (repeatable)")
        add("--exclude", **_each("GLOB"), help="leave out these files and folders (repeatable)")
        add("--entry-point", "-ep", metavar="NAME", help="keep only this entry point")
        add(
            "--overrides",
            **_list("NAME=VALUE,...", values.overrides),
            help="set overrides, by name or @id",
        )
        add(
            "--input-format",
            "-if",
            choices=["wgsl"],
            help="default: by the suffix; with this, no FILE means standard input",
        )
        add(
            "--parser",
            choices=["generated", "tatsu"],
            default="generated",
            help="tatsu is the slow reference engine",
        )

    def _output(self, add: Add) -> None:
        add(
            "--format",
            "-f",
            type=_format,
            choices=list(SUFFIXES),
            help="default: by the suffix of -o, else spvasm",
        )
        add("--output-name", "-o", metavar="FILE", help="default: standard output")
        add("--out-dir", metavar="FOLDER", help="write a file for each input, mirroring their tree")
        self._switch(add, "minify", "make the WGSL of --format wgsl or ts as short as it can be")
        add("--source-map", metavar="FILE", help="write a map from that WGSL back to its sources")
        add("--symbol", metavar="NAME", help="name a C header's array or macros, and its guard")
        add("--depfile", metavar="FILE", help="write a Make rule of every file that was read")
        add(
            "--jobs",
            "-j",
            type=values.positive,
            metavar="N",
            help="processes to use (default: one for each core)",
        )

    def _spirv(self, add: Add) -> None:
        default = SPIRV_VERSIONS[0]
        add("--spirv-version", choices=SPIRV_VERSIONS, default=default, help=f"default: {default}")
        add(
            "--remap-bindings",
            **_list("G:B=S:B,...", values.remapping),
            help="move resources to other sets and bindings",
        )
        add(
            "--workarounds",
            **_list("VENDOR,...", values.vendors),
            help=f"avoid the faults of these drivers: {', '.join(VENDORS)} or all",
        )
        for flag in FLAGS:
            self._switch(add, flag.name, flag.help)

    def _reports(self, add: Add) -> None:
        add(
            "--check-limits",
            nargs="?",
            const="",
            metavar="FILE",
            help="hold entry points to WebGPU's default limits, or to those in a JSON file",
        )
        self._switch(add, "validate", "run spirv-val on the module")
        self._switch(add, "parse_only", "stop after checking the syntax of a FILE")
        self._switch(add, "dump_ir", "print the IR after each pass")
        self._switch(add, "dump_inspector_bindings", "print tables of bindings and their layouts")

    def _diagnostics(self, add: Add) -> None:
        add("-Werror", dest="warnings_are_errors", action="store_true", help="fail on a warning")
        add("-w", dest="hide_warnings", action="store_true", help="hide warnings and notes")
        for keyword, help in LOAD_SWITCHES.items():
            self._switch(add, keyword, help)
        add(
            "--color",
            choices=["auto", "always", "never"],
            default="auto",
            help="default: on a terminal, unless NO_COLOR is set; also takes off, dark and light",
        )
        add(
            "--diagnostics-format",
            choices=["text", "plain", "json"],
            default="text",
            help="default: text, which Tint calls plain",
        )


def _each(metavar: str, read: Callable[[str], object] = str) -> dict[str, Any]:
    """A flag that may be repeated."""
    return {"action": "append", "default": [], "metavar": metavar, "type": read}


def _list(metavar: str, read: Callable[[str], object]) -> dict[str, Any]:
    """A flag that takes a list, and may be repeated."""
    return {**_each(metavar, read), "action": "extend"}


def _format(name: str) -> str:
    if name in TINT_ONLY_FORMATS:
        raise argparse.ArgumentTypeError(f"tint-py does not write '{name}'")
    return name
