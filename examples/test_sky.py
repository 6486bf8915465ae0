"""Tests a fragment shader against a picture. Run it with `pytest examples/test_sky.py`.

The command at the top of sky.wgsl made the picture. Run it again to accept a change.
"""

from pathlib import Path

import numpy as np
from PIL import Image

import tint_py

HERE = Path(__file__).parent
SOURCE = (HERE / "sky.wgsl").read_text(encoding="utf-8")


def test_it_looks_as_it_did() -> None:
    frame = tint_py.load(SOURCE).draw({"time": 1.5}, size=(640, 360))
    expected = np.asarray(Image.open(HERE / "sky.png")) / 255
    np.testing.assert_allclose(frame.color.clip(0, 1), expected, atol=1 / 255)
    assert frame.warnings == []  # No pixel made a NaN.
