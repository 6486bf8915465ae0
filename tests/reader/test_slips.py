"""One slip in a valid shader must give no error in any other declaration.

`TINT_PY_RANDOM_PROGRAMS` sets how many are tried.
"""

import random

import pytest
import support

import tint_py
from tint_py.api.build import BUILD
from tint_py.core.diagnostics.problems import ShaderError
from tint_py.core.diagnostics.sources import Sources
from tint_py.reader.wgsl import read, recovery
from tint_py.reader.wgsl.lexer import Lexer

SOURCES = [
    path.read_text(encoding="utf-8")
    for folder in (support.EXAMPLES, support.ROOT / "tests" / "spirv")
    for path in sorted(folder.glob("*.wgsl"))
]
BATCH = 100
DIRECTIVES = ("diagnostic", "enable", "requires")
STRAYS = list("(){}[]<>;,:=@.")


def declarations(source):
    """The tokens of each, and of each directive."""
    found, depth = [[]], 0
    for token in list(Lexer(source, 0, False).tokens_from(0))[:-1]:
        found[-1].append(token)
        depth += (token.text == "{") - (token.text == "}")
        if not depth and token.text in (";", "}"):
            found.append([])
    return found[:-1]


def line_of(source, offset):
    return source.count("\n", 0, offset) + 1


def stray_errors(source, choose):
    """The text with a slip, and the syntax errors that are outside its declaration."""
    tokens = choose.choice(declarations(source))
    token = choose.choice(tokens)
    text = choose.choice(["", "", f"{token.text} " * 2, f"{choose.choice(STRAYS)} {token.text}"])
    slipped = f"{source[: token.start]} {text} {source[token.end :]}"
    if text.count(";") == 2 and tokens[0].text in DIRECTIVES:
        return slipped, []  # That makes an empty declaration, which no directive may follow.
    try:
        read.read(Sources([("", slipped)]))
    except ShaderError as failure:
        first, last = line_of(source, tokens[0].start), line_of(source, tokens[-1].end)
        lines = [(line_of(slipped, each.start), each.message) for each in failure.problems]
        return slipped, [each for each in lines if not first <= each[0] <= last]
    return slipped, []


def slips(seed):
    choose = random.Random(seed)
    return [stray_errors(choose.choice(SOURCES), choose) for _ in range(BATCH)]


@pytest.mark.parametrize("seed", range(0, support.random_programs(3000), BATCH))
def test_a_slip_gives_no_error_elsewhere(seed):
    for text, errors in slips(seed):
        assert errors == [], text


@pytest.mark.skipif(BUILD != "pure", reason="patches the reader")
def test_a_planted_fault_is_found(monkeypatch):
    """Going on from the very next token gives echoes of the error."""
    monkeypatch.setattr(recovery, "_next_part", lambda *_: -1)
    monkeypatch.setattr(
        recovery, "_next_declaration", lambda cursor: cursor.start() + 1 if cursor.kind else -1
    )
    assert any(errors for _, errors in slips(0))


def test_a_template_list_is_found_again_after_an_error():
    with pytest.raises(tint_py.CompileError) as failure:
        tint_py.validate("fn f() { let a = 1 }\nvar<private> b: array<vec4<f32>, 2>;")
    assert [each.line for each in failure.value.diagnostics] == [1]
