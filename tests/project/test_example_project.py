"""The project in examples/, and the commands that the manual gives for it."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
import support

import tint_py
from tint_py.cli.main import main

MANUAL = (support.ROOT / "docs" / "wesl.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(support.EXAMPLES / "project", tmp_path / "project"))


def blocks(language):
    return re.findall(f"(?s)```{language}\n(.*?)```", MANUAL)


def test_the_manual_quotes_the_project_and_its_commands_work():
    text = Path("shaders/main.wesl").read_text(encoding="utf-8")
    assert [block for block in blocks("wgsl")[:2] if block not in text] == []
    for line in blocks("sh")[0].splitlines():
        assert main(shlex.split(line)[1:]) == 0
    names = {}
    exec(blocks("python")[0], names)
    assert len(names["program"].files) == 4
    assert Path("grain.spv").read_bytes() == names["module"].spirv != Path("plain.spv").read_bytes()
    support.assert_valid(names["module"].spirv)
    assert tint_py.validate(Path("linked.wgsl")) == []


def test_the_bare_command_builds_it():
    assert main([]) == 0
    names = ["main.GRAIN.spv", "main.GRAIN.wgsl", "main.spv", "main.wgsl"]
    assert sorted(path.name for path in Path("build").iterdir()) == names
    support.assert_valid(Path("build/main.GRAIN.spv").read_bytes())


@pytest.mark.parametrize("strength", [0, 0.25])
def test_the_feature_adds_grain(strength):
    program = tint_py.load(
        Path("shaders/main.wesl"),
        features={"GRAIN": strength > 0},
        constants={"GRAIN_STRENGTH": strength},
    )
    pixels = np.full((60, 4), 3, np.float32)
    program.run({"pixels": pixels})
    grain = pixels[:, 0] - 0.75
    assert np.abs(grain).max() <= strength / 2 + 1e-6
    assert np.ptp(grain) >= strength * 0.8
