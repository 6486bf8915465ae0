"""Each test here that takes `device` runs as SPIR-V on lavapipe, and again as text."""

import pytest
import render_text

TARGETS = ["300 es", "320 es", "330", "450", "hlsl"]


@pytest.fixture(params=["spirv", *render_text.parameters(TARGETS)])
def device(request, text_device):
    if request.param == "spirv":
        return request.getfixturevalue("lavapipe_device")
    return text_device(render_text.chosen(TARGETS, request))
