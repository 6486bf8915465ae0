import numpy as np

from tint_py.writer.spirv.sections import WordSection


def test_every_half_has_the_bits_that_numpy_gives_it():
    words, bits = WordSection(), np.arange(1 << 16, dtype=np.uint16)
    bits = bits[np.isfinite(bits.view(np.float16))]
    assert [words.half_bits_of(float(half)) for half in bits.view(np.float16)] == bits.tolist()
