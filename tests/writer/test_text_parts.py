"""The small parts of the text printer, each against a plainer way to the same answer."""

import random

import numpy as np
import pytest

from tint_py.core.diagnostics.allowance import text_allowance
from tint_py.core.diagnostics.problems import ShaderError
from tint_py.core.typesystem.kinds import F16_KIND, F32_KIND
from tint_py.writer.text.layout import laid_out
from tint_py.writer.text.literals import digits
from tint_py.writer.text.names import Identifiers, Prefixes


def significant(text):
    return text.partition("e")[0].replace("-", "").replace(".", "").strip("0")


def test_every_half_is_given_back():
    halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    halves = halves[np.isfinite(halves)]
    read = np.float16([float(digits(float(half), F16_KIND)) for half in halves])
    assert read.tobytes() == halves.tobytes()


def test_a_float_is_given_back_by_about_as_few_digits_as_numpy_finds():
    generator = np.random.default_rng(7)
    bits = generator.integers(1 << 32, size=5000, dtype=np.uint32).view(np.float32)
    short = [
        float(f"{each:.{n % 7}e}") for n, each in enumerate(10 ** generator.uniform(-20, 37, 5000))
    ]
    numbers = np.concatenate([bits[np.isfinite(bits)], np.float32(short)])
    longer = 0
    for number in numbers:
        text = digits(float(number), F32_KIND)
        assert np.float32(text) == number and ("." in text or "e" in text)
        if not 1e6 < abs(number) < 1e9:  # These are written out whole.
            longer += len(significant(text)) > len(significant(np.format_float_scientific(number)))
    assert longer < len(numbers) / 100  # We stay clear of ties, and NumPy does not.


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (0.0, "0.0f"),
        (-0.0, "-0.0f"),
        (100.0, "100.0f"),
        (-0.00125, "-0.00125f"),
        (1.5e-5, "1.5e-05f"),
        (-1e-12, "-1e-12f"),
        (1e10, "1e+10f"),
        (-3.402823e38, "-3.402823e+38f"),
        (1e-45, "1e-45f"),
    ],
)
def test_the_form_of_a_float(number, text):
    assert digits(float(np.float32(number)), F32_KIND, "f") == text


def test_lines_are_indented_by_their_braces():
    lines = ["f() {", "if (a) {", "b = {1, 2};", "} else {", "{", "}", "}", "}"]
    assert laid_out([["// c"], lines], text_allowance(0)) == (
        "// c\n\nf() {\n    if (a) {\n        b = {1, 2};\n    } else {\n"
        "        {\n        }\n    }\n}\n"
    )


def test_indentation_counts_towards_the_limit_on_text():
    with pytest.raises(ShaderError):
        laid_out([["{"] * 20 + ["a;"] * 250_000], text_allowance(0))


@pytest.mark.parametrize("seed", range(20))
def test_no_name_hides_another(seed):
    generator, names = random.Random(seed), Identifiers(frozenset(["int"]), Prefixes([]), False)
    kept, scopes, ever = set(), [[]], set()
    for _ in range(400):
        wanted, action = generator.choice(["a", "b", "a_1", "int", "int_"]), generator.random()
        visible = kept.union(*scopes)
        if action < 0.55:
            name = names.take(wanted)
            assert name not in visible | {"int"}
            assert name == wanted or wanted in visible | {"int"}
            scopes[-1].append(name)
            ever.add(name)
        elif action < 0.6:
            name = names.keep(wanted)
            assert name not in ever | kept | {"int"}
            kept.add(name)
        elif action < 0.8:
            scopes.append([])
        elif len(scopes) > 1:
            scopes.pop()
            names.release(sum(map(len, scopes)))
