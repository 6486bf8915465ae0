"""Runs the README's examples, and the recipes in docs/build-systems.md."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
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
    Path("scale.wgsl").write_text(shader.replace("*= gain", "*= gian"))
    assert (
        subprocess.run(["tint-py", "scale.wgsl"], capture_output=True, text=True).stderr == message
    )


def test_batch_script():
    Path("build.py").write_text(recipe("From Python"))
    Path("shaders/bad.wgsl").write_text("const a = nope;")
    assert b"unknown name 'nope'" in run(sys.executable, "build.py")
    assert Path("shaders/blur.spv").read_bytes() == tint_py.compile(SHADER).spirv


def test_make():
    Path("Makefile").write_text(recipe("Make"))
    run(tool("make"))
    assert Path("shaders/blur.spv").read_bytes() == tint_py.compile(SHADER).spirv


def test_cmake():
    Path("CMakeLists.txt").write_text(recipe("CMake"))
    Path("main.c").write_text(
        '#include <stdio.h>\n#include "blur.h"\n'
        "int main(void) { return !fwrite(blur_spv, sizeof blur_spv, 1, stdout); }\n"
    )
    tool("cc")
    run(tool("cmake"), "-B", "build")
    run("cmake", "--build", "build")
    assert run("build/app") == tint_py.compile(SHADER).spirv


def test_pytest():
    Path("test_shaders.py").write_text(recipe("pytest"))
    Path("shaders/too_wide.wgsl").write_text(SHADER.replace("8", "2048"))
    result = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    assert "1 failed, 1 passed" in result.stdout
