"""The table of flags. Where Tint has one for the same thing, it is spelled as in Tint."""

from __future__ import annotations

import os

from tint_py.api import (
    DIALECTS,
    MSL_VERSIONS,
    RELAXATIONS,
    SHADER_MODELS,
    SPIRV_VERSIONS,
    SWITCHES,
    VENDORS,
)
from tint_py.api.files import has_host_suffix, has_shader_suffix, has_spirv_suffix, is_project
from tint_py.cli import values
from tint_py.cli.command_line import CommandFlag, described, is_flag
from tint_py.cli.rows import choice, flag_of, repeatable, switch
from tint_py.cli.run_flags import RUN_FLAGS
from tint_py.cli.values import COLORS, SUFFIXES

# The switches that `load` takes under the same name. Those of `Program.compile` are in `SWITCHES`.
LOAD_SWITCHES = {
    "line_directives": 'honour #line 40 "lib.wgsl" in messages and in -g',
    "allow_non_uniform_derivatives": "turn the rule derivative_uniformity off",
    "disable_unreachable_code_warning": "turn the rule chromium.unreachable_code off",
}

ONLY_FOR_WESL = ("root", "package", "define", "each")

USAGE = "usage: tint-py [options] [FILE...]\n"
_INTRODUCTION = """\
Check WGSL as Chrome does, link WESL, compile for any graphics API, or run on the CPU.
A FILE is a shader, a folder of them, or - for standard input. The shaders in the strings of a
.js, .ts, .html, .py or .rs FILE are checked. With no FILE, build all that tint-py.toml lists.
"""
_EXAMPLES = """\
examples:
  tint-py shader.wgsl                             print SPIR-V assembly
  tint-py shader.wgsl -o shader.spv               write a binary
  tint-py shader.wgsl -ep main --overrides n=64   one entry point, with an override
  tint-py shader.wgsl -ep main -o shader.metal    Metal; or .hlsl, or .glsl
  tint-py shader.wgsl --format json               bindings, layouts and entry points
  tint-py main.wesl -D FOG --minify -o app.wgsl   link a project, for a browser
  tint-py kernel.wgsl --run 4 --bind data=in.npy  run it without a GPU, and look for races
  tint-py shaders/ --format none                  check every shader in a folder
  tint-py src/renderer.ts                         check the shaders in its strings
  tint-py shaders/ --format spirv --out-dir out   compile them all, in parallel

exit status: 0 on success, 1 for a bad shader or file, 2 for bad usage
"""


def _could_be_limits(word: str) -> bool:
    return not (
        word == "-"
        or is_flag(word)
        or has_shader_suffix(word)
        or has_spirv_suffix(word)
        or has_host_suffix(word)
        or is_project(word)
        or os.path.isdir(word)
    )


SECTIONS = {
    "options": [
        switch("--help -h", "show this help"),
        switch("--version", "show the version and the build"),
        CommandFlag("--project FILE", "take settings from here; default: the nearest tint-py.toml"),
        switch("--no-project", "take no settings from a tint-py.toml"),
    ],
    "input": [
        repeatable("--include FILE", "add shared WGSL to each shader"),
        repeatable("--exclude GLOB", "leave out these files and folders"),
        CommandFlag("--pair FILE", "the other stage: make one program of both"),
        CommandFlag("--immediates G:B", "make push constants a uniform buffer", values.slot),
        CommandFlag("--entry-point -ep NAME", "keep only this entry point"),
        CommandFlag(
            "--overrides NAME=VALUE,...", "set overrides, by name or @id", values.overrides, []
        ),
        CommandFlag(
            "--input-format -if wgsl|wesl|spirv",
            "default: by the suffix; with this, no FILE means standard input",
            lambda word: values.choice(word, ["wgsl", "wesl", "spirv"]),
        ),
        choice("--dialect", "take the native WGSL of wgpu or Dawn", list(DIALECTS)),
        choice("--parser", "tatsu is the slow reference engine", ["generated", "tatsu"]),
    ],
    "WESL (any of these makes every input WESL)": [
        CommandFlag(
            "--root DIR", "what package:: names; default: by wesl.toml, else FILE's folder"
        ),
        repeatable("--package NAME=DIR", "let shaders import from this folder", values.package),
        repeatable(
            "--define -D NAME[=VALUE]",
            "set a feature for @if; a value such as 2, 4u or vec2f(0,1) also sets constants::NAME",
            values.definition,
        ),
        CommandFlag(
            "--each A,B/C,N=1/2,...",
            "take every combination: A off and on, one of B and C, and each value of N",
            values.varied,
            [],
        ),
    ],
    "SPIR-V as input (a folder stands for its .spv files with --input-format spirv)": [
        repeatable(
            "--storage-format [NAME=]FORMAT",
            "the format of storage images that have none",
            values.storage_format,
        ),
        CommandFlag("--base-vertex N", "the value of BaseVertex", values.unsigned),
        CommandFlag("--base-instance N", "the value of BaseInstance", values.unsigned),
        CommandFlag("--view-index N", "the value of ViewIndex", values.unsigned),
        CommandFlag("--shading-rate N", "the value of ShadingRateKHR", values.unsigned),
        switch("--widen-outputs", "give each fragment output four components"),
        CommandFlag(
            "--relax RULE,...",
            f"take WGSL that may give other results for: {', '.join(RELAXATIONS)}",
            lambda word: [values.choice(name, RELAXATIONS) for name in values.names(word)],
            [],
        ),
    ],
    "output": [
        CommandFlag(
            "--format -f FORMAT",
            f"{', '.join(SUFFIXES)}; default: by the suffix of -o, else spvasm",
            values.format,
        ),
        CommandFlag("--output-name -o FILE", "default: standard output"),
        CommandFlag("--out-dir FOLDER", "write a file for each input, mirroring their tree"),
        switch("--minify", "make the WGSL of --format wgsl or ts as short as it can be"),
        CommandFlag("--source-map FILE", "write a map from that WGSL back to its sources"),
        CommandFlag("--symbol NAME", "name a C header's array or macros, and its guard"),
        CommandFlag("--depfile FILE", "write a Make rule of every file that was read"),
        switch("--watch", "build again whenever a file changes, until Ctrl-C"),
        CommandFlag("--jobs -j N", "processes to use; default: one for each core", values.positive),
    ],
    "SPIR-V": [
        CommandFlag(
            "--spirv-version " + "|".join(SPIRV_VERSIONS),
            "default: the least that the shader needs",
            lambda word: values.choice(word, SPIRV_VERSIONS),
        ),
        CommandFlag(
            "--remap-bindings G:B=S:B,...",
            "move resources to other sets and bindings",
            values.remapping,
            [],
        ),
        CommandFlag(
            "--workarounds VENDOR,...",
            f"avoid only these drivers' faults: {', '.join(VENDORS)} or none; default: all",
            values.vendors,
            [],
        ),
        *[
            switch(flag_of(name) + (" -g" if name == "debug_info" else ""), help)
            for name, help in SWITCHES.items()
        ],
    ],
    "MSL, HLSL and GLSL (SPIR-V's switches and --remap-bindings apply too, but for -g)": [
        CommandFlag(
            "--msl-version VERSION",
            f"{MSL_VERSIONS[0]} or later; default: the least that the shader needs",
            lambda word: values.choice(word, MSL_VERSIONS),
        ),
        CommandFlag(
            "--hlsl-shader-model VERSION",
            f"{SHADER_MODELS[0]} or later; default: the least that the shader needs",
            lambda word: values.choice(word, SHADER_MODELS),
        ),
        CommandFlag(
            "--glsl-version VERSION",
            "300es, 310es, 320es, or 330 to 460; default: the least of ES that will do",
            values.glsl_version,
        ),
        switch("--glsl-desktop", "write GLSL 460"),
        CommandFlag("--slots G:B=N,...", "give these resources these slots", values.slots, []),
        CommandFlag("--link-with NAME", "the vertex stage that an HLSL fragment stage must fit"),
        CommandFlag(
            "--targets LANGUAGE,...",
            "add to --format json what a host needs for msl, hlsl or glsl",
            lambda word: [values.choice(name, values.LANGUAGES) for name in values.names(word)],
            [],
        ),
    ],
    "running on the CPU": RUN_FLAGS,
    "checks and reports": [
        CommandFlag(
            "--check-limits [FILE]",
            "hold entry points to WebGPU's default limits, or to those in a JSON file",
            alone="",
            claims=_could_be_limits,
        ),
        switch("--list-features", "print the features that @if tests"),
        switch("--validate", "run spirv-val on the module"),
        switch("--parse-only", "only give the verdict, as --format none does"),
        switch("--dump-ir --emit-ir", "print the IR after each walk over it"),
        switch("--dump-inspector-bindings", "print tables of bindings and their layouts"),
    ],
    "diagnostics": [
        switch("-Werror", "fail on a warning", "warnings_are_errors"),
        switch("-w", "hide warnings and notes", "hide_warnings"),
        *[switch(flag_of(keyword), help) for keyword, help in LOAD_SWITCHES.items()],
        CommandFlag(
            "--color [auto|always|never]",
            "default: on a terminal, unless NO_COLOR is set; also takes off, dark and light",
            lambda word: COLORS[values.choice(word or "always", COLORS)],
            default="auto",
            alone="always",
            claims=COLORS.__contains__,
        ),
        choice("--diagnostics-format", "plain is Tint's word for text", ["text", "plain", "json"]),
    ],
}
BY_SPELLING = {
    spelling: flag for flags in SECTIONS.values() for flag in flags for spelling in flag.spellings
}


def help_text() -> str:
    sections = [described(title, flags) for title, flags in SECTIONS.items()]
    return "\n".join([USAGE, _INTRODUCTION, *sections, _EXAMPLES])
