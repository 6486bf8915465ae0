import contextlib

import numpy as np
import pytest

import tint_py


@pytest.fixture(params=["300 es", "310 es", "330", "450", "hlsl", "msl"])
def target(request):
    return request.param


@pytest.fixture
def agree(target, text_device):
    """Asserts that a kernel leaves its buffers as the simulator does, and returns them."""

    def check(source, *arrays, uniform=(), dialect="webgpu"):
        actual = text_device(target).compute(source, *arrays, uniform=uniform, dialect=dialect)
        expected = {(0, binding): np.array(array) for binding, array in enumerate(arrays)}
        with contextlib.suppress(tint_py.RunError):  # Some go out of bounds on purpose.
            bindings = {place: array.reshape(-1).view("u1") for place, array in expected.items()}
            tint_py.load(source, dialect=dialect).run(bindings)
        for ours, theirs in zip(actual, expected.values(), strict=True):
            np.testing.assert_array_equal(ours, theirs)
        assert any((after != before).any() for after, before in zip(actual, arrays, strict=True))
        return actual

    return check
