"""Tests a compute shader with no GPU. Run it with `pytest examples/test_prefix_sum.py`."""

from pathlib import Path

import numpy as np
import pytest

import tint_py

SOURCE = Path(__file__).with_name("prefix_sum.wgsl").read_text(encoding="utf-8")
BLOCK = 256


@pytest.mark.parametrize("count", [1, 100, 256, 1000])
def test_each_block_is_summed(count: int) -> None:
    values = np.random.default_rng(count).integers(1000, size=count, dtype=np.uint32)
    blocks = np.split(values, range(BLOCK, count, BLOCK))
    expected = np.concatenate([block.cumsum() for block in blocks])
    tint_py.load(SOURCE).run({"values": values}, workgroups=len(blocks))
    np.testing.assert_array_equal(values, expected)


def test_a_missing_barrier_is_caught() -> None:
    racy = tint_py.load(SOURCE.replace("workgroupBarrier(); // All have read.", ""))
    values = np.ones(BLOCK, np.uint32)
    with pytest.raises(tint_py.RunError, match="data race on 'sums"):
        racy.run({"values": values})
    # Invocations that keep in step get the right sums anyway, so results alone would not show it.
    assert values[-1] == BLOCK
