"""The shaders of tests/spirv, as the modules that other compilers make of them."""

import functools
import tempfile
from pathlib import Path

import pytest
import support

import tint_py

FOLDER = support.ROOT / "tests" / "spirv"
NAMES = sorted(path.name for path in FOLDER.iterdir() if path.suffix not in (".wgsl", ".slang"))


def glslang(source, stage, *flags, target="vulkan1.1"):
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.spv")
        arguments = ["--stdin", "-S", stage, "-V", "--target-env", target, "-o", output, *flags]
        support.run_tool("glslang", *arguments, input=source.encode())
        return output.read_bytes()


def assembled(text, version="spv1.4"):
    return support.run_tool(
        "spirv-as", "--target-env", version, "-", "-o", "-", input=text.encode()
    )


def optimised(module, *passes):
    with tempfile.TemporaryDirectory() as folder:  # Its warnings go to standard output.
        output = Path(folder, "module.spv")
        arguments = [*(passes or ["-O"]), "--scalar-block-layout", "-", "-o", output]
        support.run_tool("spirv-opt", *arguments, input=module)
        return output.read_bytes()


def glsl(text, stage="frag", *flags, extensions="", **options):
    lines = [f"#extension GL_{name} : require\n" for name in extensions.split()]
    return glslang(f"#version 460\n{''.join(lines)}{text}", stage, *flags, **options)


def refusal(module, **options):
    with pytest.raises(tint_py.CompileError) as failure:
        tint_py.load(module, **options)
    first = failure.value.diagnostics[0]
    return "\n".join([first.message, *(note.message for note in first.notes)])


@functools.cache
def module_of(name, *flags, target="vulkan1.1"):
    source = (FOLDER / name).read_text(encoding="utf-8")
    _, stage, *language = name.split(".")
    if stage == "spvasm":
        return assembled(source)
    if language:  # Only its optimiser makes glslang's HLSL valid.
        return optimised(glslang(source, stage, "-D", "-e", "main", "-Od", *flags, target=target))
    return glslang(source, stage, *flags, target=target)


def wgsl_of(module, **options):
    return tint_py.load(module, **{"base_vertex": 0, **options}).wgsl().text
