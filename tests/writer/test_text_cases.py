"""The expected MSL, HLSL and GLSL of the language's cases, and of a few of each built-in.

An expected file has one text after another, or the reason for which there is none.
"""

import itertools
import re
import subprocess

import pytest
import support
from support import CASES, assert_matches_file

import tint_py

LANGUAGE_CASES = sorted(
    path.relative_to(CASES).as_posix()
    for path in CASES.glob("*/*.wgsl")
    if path.parent.name != "diagnostics" and path.name != "none.wgsl"
)
BUILTINS = CASES / "builtins" / "gen" / "var"
EXPECTED_BUILTINS = CASES.parent / "text"
ABSTRACT = re.compile(r"// fn .*\b[fi]a\b")
SUFFIXES = {"msl": ".metal", "hlsl": ".hlsl", "glsl": ".glsl"}
STAGE_SUFFIXES = {"vertex": ".vert", "fragment": ".frag", "compute": ".comp"}


def written(program, language, entry_point):
    try:
        return getattr(program, language)(entry_point).text
    except tint_py.CompileError as error:
        return f"// {entry_point} is refused: {error.diagnostics[0].message}\n"


@pytest.mark.parametrize("name", LANGUAGE_CASES)
def test_case(name):
    program = tint_py.load(CASES / name)
    for language, suffix in SUFFIXES.items():
        texts = [written(program, language, entry) for entry in program.entry_points]
        assert_matches_file(CASES / f"{name}.expected{suffix}", "\n".join(texts))


@pytest.mark.parametrize("name", sorted(folder.name for folder in BUILTINS.iterdir()))
def test_builtin(name):
    """Hashes name the overloads, so the first few that run at all are a fair sample."""
    paths = sorted((BUILTINS / name).glob("*.wgsl"))
    concrete = (path for path in paths if not ABSTRACT.search(path.read_text("utf-8")))
    paths = itertools.islice(concrete, 8 if name.startswith("texture") else 3)
    programs = {path.name: tint_py.load(path) for path in paths}
    for language, suffix in SUFFIXES.items():
        texts = []
        for file, program in programs.items():
            entry = min(program.entry_points, key=lambda entry: entry != "fragment_main")
            texts.append(f"// ==== {name}/{file}\n{written(program, language, entry)}")
        assert_matches_file(EXPECTED_BUILTINS / (name + suffix), "\n".join(texts))


def test_glslang_accepts_the_expected_glsl(tmp_path):
    for path in CASES.parent.rglob("*.glsl"):
        for index, text in enumerate(re.split(r"(?m)^(?=#version)", path.read_text("utf-8"))[1:]):
            stage = re.search(r"// The (\w+) stage", text)[1]
            (tmp_path / f"{path.stem}.{index}{STAGE_SUFFIXES[stage]}").write_text(text, "utf-8")
    files = sorted(path.name for path in tmp_path.iterdir())
    assert len(files) > 200
    command = [support.tool("glslang"), *files]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, [line for line in done.stdout.splitlines() if "ERROR" in line]
