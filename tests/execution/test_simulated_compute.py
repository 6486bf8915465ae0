"""The tests that run a compute shader on lavapipe, run again on the simulator."""

import contextlib
import inspect

import numpy as np
import pytest
import test_buffer_views
import test_invocations
import test_memory_layouts
import test_native_matrices
import test_native_numbers
import test_numeric_operations
import test_semantics

import tint_py

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")

MODULES = [
    test_buffer_views,
    test_invocations,
    test_memory_layouts,
    test_native_matrices,
    test_native_numbers,
    test_numeric_operations,
    test_semantics,
]
ABOUT_THE_COMPILER = ["test_bindings_are_remapped"]
globals().update(
    (f"{module.__name__}_{name.removeprefix('test_')}", test)
    for module in MODULES
    for name, test in vars(module).items()
    if name.startswith("test_") and name not in ABOUT_THE_COMPILER
    if {"compute", "evaluate"} & inspect.signature(test).parameters.keys()
)
evaluate = test_native_numbers.evaluate


@pytest.fixture
def compute():
    """Stands in for the fixture in conftest.py. The compiler's options mean nothing here."""

    def run(source, *arrays, workgroups=(1, 1, 1), immediate=b"", overrides=None, **options):
        program = tint_py.load(source, dialect=options.get("dialect", "webgpu"))
        copies = [np.array(array) for array in arrays]
        reflection = program.reflect()
        slots = [(binding.group, binding.binding) for binding in reflection.bindings.values()]
        bindings = {
            slot: copies[slot[1]].reshape(-1).view(np.uint8)
            for slot in slots
            if slot[1] < len(copies)
        }
        if immediate:
            bindings[reflection.entry_points["main"].immediate.name] = bytes(immediate)
        with contextlib.suppress(tint_py.RunError):  # Many go out of bounds on purpose.
            program.run(bindings, workgroups=workgroups, overrides=overrides, subgroup_size=8)
        return copies

    return run
