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
