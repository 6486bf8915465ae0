"""The shaders of tests/spirv, as the modules that other compilers make of them."""

import functools
import tempfile
from pathlib import Path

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


def optimised(module):
    return support.run_tool(
        "spirv-opt", "-O", "--scalar-block-layout", "-", "-o", "-", input=module
    )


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
