"""The table that finds a module's constants and pointer types."""

import random

import pytest

from tint_py.writer.spirv.id_table import IdTable


@pytest.mark.parametrize("seed", range(5))
def test_it_answers_as_a_dictionary_does(seed):
    generator, table, expected = random.Random(seed), IdTable(), {}
    words = [0, 1, 0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFFF]
    words += [generator.getrandbits(32) >> shift << shift for shift in range(32) for _ in range(40)]
    for id in range(1, 8000):
        key = generator.choice([1, 2, 0x3F_FFFE]), generator.choice(words)
        assert table.setdefault(*key, id) == expected.setdefault(key, id)


@pytest.mark.parametrize("step", [(0, 1), (0, 1 << 16), (1, 0)], ids=["words", "floats", "types"])
def test_evenly_spaced_keys_crowd_together_under_no_scrambler(step):
    """A search goes on to the next empty slot, so long runs of full ones take quadratic time."""
    generator = random.Random(0)
    for _ in range(200):
        table = IdTable(generator.getrandbits(63) | 1)
        for id in range(1, 1000):
            table.setdefault(1 + id * step[0], id * step[1], id)
        runs = "".join(" " if entry is None else "x" for entry in table.slots).split()
        assert max(map(len, runs)) < 100
