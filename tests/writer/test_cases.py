"""Sweeps test/: valid IR after each pass, then the expected text, which is valid SPIR-V."""

import pytest
from support import CASES, assert_matches_file, assert_valid, verify_every_pass

import tint_py

SHADERS = sorted(
    path for path in CASES.rglob("*.wgsl") if CASES / "diagnostics" not in path.parents
)


@pytest.mark.parametrize("name", [path.relative_to(CASES).as_posix() for path in SHADERS])
def test_case(name):
    program = tint_py.load(CASES / name)
    verify_every_pass(program)
    module = program.compile()
    assert_matches_file(CASES / (name + ".expected.spvasm"), module.spvasm)
    assert_valid(module.spirv)


NATIVE = CASES.parent / "native"  # Each folder here is named after its dialect.


@pytest.mark.parametrize(
    "name", [path.relative_to(NATIVE).as_posix() for path in sorted(NATIVE.rglob("*.wgsl"))]
)
def test_native_case(name):
    program = tint_py.load(NATIVE / name, dialect=name.partition("/")[0])
    verify_every_pass(program)
    module = program.compile()
    assert_matches_file(NATIVE / (name + ".expected.spvasm"), module.spvasm)
    assert_valid(module.spirv, "vulkan1.2")
