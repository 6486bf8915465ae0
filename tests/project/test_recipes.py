"""Runs the README's examples, the manual's first ones, and the recipes in docs/build-systems.md."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from command_line import save
from support import ROOT, tool

import tint_py

SHADER = "@compute @workgroup_size(8) fn main() {}"


def recipe(heading):
    page = (ROOT / "docs/build-systems.md").read_text(encoding="utf-8")
    return re.search(rf"## {heading}\n.*?```\w+\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    Path("shaders").mkdir()
    Path("shaders/blur.wgsl").write_text(SHADER)


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def test_readme():
    use = (ROOT / "README.md").read_text(encoding="utf-8").split("## Use")[1].split("\n## ")[0]
    shader, commands, script, message = re.findall(r"```\w*\n(.*?)```", use, re.DOTALL)
    Path("scale.wgsl").write_text(shader)
    assert b"OpEntryPoint" in run("sh", "-ec", commands)
    from_the_command = Path("scale.spv").read_bytes()
    run(sys.executable, "-c", script)
    assert Path("scale.spv").read_bytes() == from_the_command
    values = np.ones(5, np.float32)
    tint_py.load(shader).run({"values": values})
    assert values.tolist() == [2] * 5
    Path("scale.wgsl").write_text(shader.replace("*= gain", "*= gian"))
    assert (
        subprocess.run(["tint-py", "scale.wgsl"], capture_output=True, text=True).stderr == message
    )


@pytest.mark.parametrize(
    ("page", "counts"),
    [
        ("simulator", {"python": 2}),
        ("drawing", {"sh": 1, "python": 1}),
        ("usage", {"sh": 1, "python": 1}),
        ("drivers", {"sh": 1, "python": 1}),
        ("dialects", {"sh": 1}),
        ("build-systems", {"sh": 1}),
    ],
)
def test_first_examples(page, counts):
    shutil.copytree(ROOT / "examples", "examples")
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    commands = {"sh": ["sh", "-ec"], "python": [sys.executable, "-c"]}
    for language, count in counts.items():
        blocks = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
        run(*commands[language], "".join(blocks[:count]))


def test_batch_script():
    Path("build.py").write_text(recipe("From Python"))
    Path("shaders/bad.wgsl").write_text("const a = nope;")
    assert b"unknown name 'nope'" in run(sys.executable, "build.py")
    assert Path("shaders/blur.spv").read_bytes() == tint_py.compile(SHADER).spirv


@pytest.fixture
def sky():
    """A shader whose module is in a folder with a name that a rule must escape."""
    dependency = 'lib = { path = "my #1 $lib" }'
    save({"wesl.toml": f'edition = "2026_pre"\n[dependencies]\n{dependency}'})
    save({"shaders/sky.wesl": SHADER.replace("8", "lib::sizes::WIDTH")})
    save({"my #1 $lib/sizes.wesl": "const WIDTH = 8;"})
    return Path("my #1 $lib/sizes.wesl")


def edit(path, text, output):
    """Change a file, and see that it is newer than an output however coarse the clock is."""
    while Path(path).stat().st_mtime_ns <= Path(output).stat().st_mtime_ns:
        Path(path).write_text(text)


def sky_module():
    return tint_py.compile(Path("shaders/sky.wesl")).spirv


def test_make(sky):
    Path("Makefile").write_text(recipe("Make"))
    run(tool("make"))
    assert Path("shaders/blur.spv").read_bytes() == tint_py.compile(SHADER).spirv
    first = Path("shaders/sky.spv").read_bytes()
    assert b"tint-py" not in run("make")

    edit(sky, "const WIDTH = 16;", "shaders/sky.spv")
    assert run("make").count(b"tint-py") == 1
    assert first != Path("shaders/sky.spv").read_bytes() == sky_module()

    sky.rename(sky.with_suffix(".wgsl"))
    assert run("make").count(b"tint-py") == 1


def test_cmake(sky):
    Path("CMakeLists.txt").write_text(recipe("CMake"))
    Path("main.c").write_text(
        '#include <stdio.h>\n#include "sky.h"\n'
        "int main(void) { return !fwrite(sky_spv, sizeof sky_spv, 1, stdout); }\n"
    )
    tool("cc")
    run(tool("cmake"), "-B", "build")
    run("cmake", "--build", "build")
    first = run("build/app")
    assert b"Generating" not in run("cmake", "--build", "build")

    edit(sky, "const WIDTH = 16;", "build/sky.h")
    run("cmake", "--build", "build")
    assert first != run("build/app") == sky_module()


def test_pytest():
    Path("test_shaders.py").write_text(recipe("pytest"))
    Path("shaders/too_wide.wgsl").write_text(SHADER.replace("8", "2048"))
    result = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    assert "1 failed, 1 passed" in result.stdout
