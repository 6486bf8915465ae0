"""A short stretch of tools/fuzz.py, and that its checks can fail."""

import importlib

import pytest
import support

from tint_py.writer.wgsl import numbers

SHADER = "@compute @workgroup_size(2) fn main() {}"


@pytest.fixture
def fuzz(monkeypatch):
    support.tool("spirv-val")
    monkeypatch.syspath_prepend(support.ROOT / "tools")
    return importlib.import_module("fuzz")


def test_each_input_is_refused_or_compiles_to_a_valid_module(fuzz, tmp_path):
    outcomes = fuzz.fuzz(fuzz.Mutants(), range(1200), tmp_path / "scratch", tmp_path / "failed")
    assert not (tmp_path / "failed").exists()
    for kind in "shaders", "projects":
        assert outcomes[kind, "refused"] > 100
        assert outcomes[kind, "compiled"] > 20


def test_each_module_is_refused_or_gives_valid_wgsl(fuzz, tmp_path):
    support.tool("glslang")
    mutants = fuzz.ModuleMutants()
    outcomes = fuzz.fuzz(mutants, range(400), tmp_path / "scratch", tmp_path / "failed")
    assert not (tmp_path / "failed").exists()
    assert outcomes["modules", "refused"] > 100
    assert outcomes["modules", "compiled"] > 20


def test_the_original_projects_compile(fuzz, tmp_path):
    judge = fuzz.Judge(tmp_path)
    for files in fuzz.Mutants().projects:
        for features in {}, {"A": True}, {"A": True, "B": True, "C": True}:
            assert judge.check(fuzz.Input(files, features, {"N": 2, "K": 1.5})) == "compiled"


def test_an_invalid_module_is_noticed(fuzz):
    spirv = fuzz.tint_py.compile(SHADER).spirv
    fuzz.Validator().check(spirv)
    with pytest.raises(AssertionError, match="OpFunctionEnd"):
        fuzz.Validator().check(spirv[:-4])


def test_a_changed_program_is_noticed(fuzz, tmp_path, monkeypatch):
    monkeypatch.setattr(numbers, "shortest", lambda *_: "3")
    with pytest.raises(AssertionError, match="another module"):
        fuzz.Judge(tmp_path).check(fuzz.Input({fuzz.SHADER: SHADER}, {}, {}))
