"""Each test here that takes `compute` runs on lavapipe, in the simulator, and as text."""

import warnings

import numpy as np
import pytest
import render_text

import tint_py

TARGETS = ["300 es", "310 es", "330", "450", "hlsl", "msl"]


@pytest.fixture(params=["lavapipe", "simulator", *render_text.parameters(TARGETS)])
def compute(request, text_device):
    if request.param not in ("lavapipe", "simulator"):
        yield text_device(render_text.chosen(TARGETS, request)).compute
        return
    if request.param == "lavapipe":
        yield request.getfixturevalue("on_lavapipe")
        return
    found = set()

    def run(source, *arrays, workgroups=(1, 1, 1), immediate=b"", overrides=None, **options):
        """The compiler's options mean nothing here."""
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
        with warnings.catch_warnings(action="error"):
            warnings.simplefilter("ignore", tint_py.RunWarning)
            try:
                program.run(bindings, workgroups=workgroups, overrides=overrides, subgroup_size=8)
            except tint_py.RunError as error:
                found.update(each.code for each in error.diagnostics if each.severity == "error")
        return copies

    yield run
    expected = request.node.get_closest_marker("finds")
    assert found == set(expected.args if expected else ()), "the simulator's errors"
