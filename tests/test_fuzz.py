"""A short stretch of tools/fuzz.py."""

import runpy

import support

fuzz = runpy.run_path(str(support.ROOT / "tools" / "fuzz.py"))


def test_a_mutated_shader_is_refused_or_compiles_to_a_valid_module():
    support.tool("spirv-val")
    shaders, validated = fuzz["load_shaders"](), set()
    outcomes = [fuzz["check"](fuzz["mutant"](shaders, seed), validated) for seed in range(500)]
    assert outcomes.count("refused") > 100
    assert outcomes.count("compiled") > 50
