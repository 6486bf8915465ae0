"""The formats that are another shading language, which hold one entry point each."""

from __future__ import annotations

import json

from tint_py import Program, ShaderSource
from tint_py.api import KEYWORDS, ONLY_FOR_SPIRV
from tint_py.cli.command_line import Arguments
from tint_py.core.annotations import Any


def text_output(program: Program, arguments: Arguments) -> str | dict[str, str]:
    """The text, or if there is to be a file for each entry point, each one's by its name."""
    names = program.entry_points
    if arguments.out_dir is None or arguments.entry_point is not None or len(names) == 1:
        return _source(program, arguments, arguments.format, arguments.entry_point).text
    return {
        name: each.text for name, each in _sources(program, arguments, arguments.format).items()
    }


def with_targets(reflection: str, program: Program, arguments: Arguments) -> str:
    """Reflection's JSON, with what a host needs for each language of --targets."""
    targets = {
        language: {
            name: each.to_dict() for name, each in _sources(program, arguments, language).items()
        }
        for language in arguments.targets
    }
    return json.dumps(json.loads(reflection) | {"targets": targets}, indent=2) + "\n"


def _sources(program: Program, arguments: Arguments, language: str) -> dict[str, ShaderSource]:
    names = program.entry_points if arguments.entry_point is None else [arguments.entry_point]
    sources = {name: _source(program, arguments, language, name) for name in names}
    if language == "glsl":  # Stages link only if they have one version.
        drawing = {name: each for name, each in sources.items() if each.stage != "compute"}
        for name, source in drawing.items():
            latest = max(each.version for each in drawing.values())
            if source.version != latest:
                sources[name] = _source(program, arguments, language, name, latest)
    return sources


def _source(
    program: Program,
    arguments: Arguments,
    language: str,
    name: str | None,
    version: str | None = None,
) -> ShaderSource:
    keywords: dict[str, Any] = {
        k: getattr(arguments, k) for k in KEYWORDS if k not in ONLY_FOR_SPIRV
    }
    keywords |= {"overrides": dict(arguments.overrides), "slots": dict(arguments.slots)}
    if language == "msl":
        return program.msl(name, version=arguments.msl_version, **keywords)
    if language == "hlsl":
        model, vertex = arguments.hlsl_shader_model, arguments.link_with
        return program.hlsl(name, version=model, vertex=vertex, **keywords)
    return program.glsl(name, version=version or arguments.glsl_version, **keywords)
