"""Sweeps test/tint/: each shader must compile to its expected text, which must be valid SPIR-V."""

import pytest
from support import CASES, assert_matches_file, assert_valid

import tint_py

SHADERS = sorted(
    path for path in CASES.rglob("*.wgsl") if CASES / "diagnostics" not in path.parents
)


@pytest.mark.parametrize("name", [path.relative_to(CASES).as_posix() for path in SHADERS])
def test_case(name):
    module = tint_py.compile((CASES / name).read_text(encoding="utf-8"))
    assert_matches_file(CASES / (name + ".expected.spvasm"), module.spvasm)
    assert_valid(module.spirv)
