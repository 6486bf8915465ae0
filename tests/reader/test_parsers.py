"""The generated parser is current, and agrees with TatSu's own engine."""

import random
import subprocess
import sys
from typing import NamedTuple

import pytest
from support import CASES, EXAMPLES, ROOT

import tint_py
from tint_py.core.diagnostics.problems import ShaderError, Span
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.evaluation.constants import Constant, spell
from tint_py.core.recursion import with_deep_recursion
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.lexer import Lexer
from tint_py.reader.wgsl.read import read
from tint_py.reader.wgsl.tokens import SPELLINGS

GENERATED = CASES / "builtins" / "gen"
SHADERS = sorted(
    [path for path in CASES.rglob("*.wgsl") if GENERATED not in path.parents]
    + [min(folder.glob("*.wgsl")) for folder in GENERATED.glob("var/*")]
    + list(EXAMPLES.glob("*.wgsl"))
)


def shape(node):
    """A tree as nested lists, with every field and position."""
    if isinstance(node, list | tuple):
        return [shape(child) for child in node]
    if isinstance(node, Constant):
        return spell(node)
    if isinstance(node, Span | ast.TranslationUnit):
        fields = {name: getattr(node, name) for name in dir(node) if not name.startswith("_")}
        fields = {name: value for name, value in fields.items() if not callable(value)}
        fields.pop("source", None)  # The same node as `base`, until the tree is resolved.
        return [type(node).__name__, {name: shape(value) for name, value in fields.items()}]
    return node


class Refusal(NamedTuple):
    """TatSu's engine stops at the first error, and has no wording of its own for it."""

    line: int


def parsed(source, parser):
    try:
        return with_deep_recursion(lambda: shape(read(Sources([("test.wgsl", source)]), parser)))
    except ShaderError as failure:
        # One parser reports a missing `;` or `}` where it belongs, and the other further on.
        problem = failure.problems[0]
        problem = problem.notes[0] if problem.message == "this '{' is never closed" else problem
        token = next(Lexer(source, 0, False).tokens_from(problem.start))
        return Refusal(source.count("\n", 0, token.start) + 1)


def test_generated_parser_is_current():
    subprocess.run([sys.executable, ROOT / "tools/gen_parser.py", "--check"], check=True)


@pytest.mark.parametrize("path", SHADERS, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_parsers_agree(path):
    source = path.read_text(encoding="utf-8")
    tree = parsed(source, "generated")
    assert parsed(source, "tatsu") == tree
    assert not isinstance(tree, Refusal) or CASES / "diagnostics" in path.parents


@pytest.mark.parametrize(
    ("expression", "is_valid"),
    [
        ("a & b & c", True),
        ("a & &b", True),
        ("a & b && c", False),
        ("a && b || c", False),
        ("a | b ^ c", False),
        ("a << b + c", False),
        ("a + b << c", False),
        ("a << b < c", True),
        ("a == b == c", False),
        ("a--b", True),
        ("- -!~*&a", True),
        ("a++b", False),
        ("a<b, c>(d)", True),
        ("f(a < b, c)", True),
        ("f(,)", False),
        ("f(a,)", True),
        ("f()", True),
        ("a.b.c[0]()", False),
        ("iffy + true_ + returned", True),
        ("1.e2f + 0x1.p1h + 00.5", True),
        ("1 2", False),
    ],
)
def test_parsers_agree_on_expressions(expression, is_valid):
    source = f"const x = {expression};"
    tree = parsed(source, "generated")
    assert isinstance(tree, Refusal) != is_valid
    assert parsed(source, "tatsu") == tree


@pytest.mark.parametrize("source", ["", ";", "// Nothing.", "fn f() { {} return; }"])
def test_parsers_agree_on_empty_constructs(source):
    assert parsed(source, "tatsu") == parsed(source, "generated") != Refusal(1)


def parenthesized(node):
    if isinstance(node, ast.BinaryExpression):
        return f"({parenthesized(node.left)} {node.operator} {parenthesized(node.right)})"
    if isinstance(node, ast.UnaryExpression):
        return f"({node.operator}{parenthesized(node.operand)})"
    return node.text


def test_precedence_and_associativity():
    (constant,) = read(Sources([("", "const x = a - b - c * -d / e < f && g && h;")])).declarations
    assert parenthesized(constant.initializer) == "(((((a - b) - ((c * (-d)) / e)) < f) && g) && h)"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a<b<c>>=d", "a ‹ b ‹ c › › = d"),
        ("a<b || c>d", "a < b || c > d"),
        ("a[b<d]>e", "a [ b < d ] > e"),
        ("a<(b>c)>", "a ‹ ( b > c ) ›"),
        ("a<b<<c>", "a ‹ b << c ›"),
        ("a<b<=c>", "a ‹ b <= c ›"),
        ("a<b; c>d", "a < b ; c > d"),
        ("1<b>c", "1 < b > c"),
        ("f(a<b, c<d>) > e", "f ( a < b , c ‹ d › ) > e"),
        ("a<b<c>(d) && e>f", "a < b ‹ c › ( d ) && e > f"),
    ],
)
def test_template_list_discovery(text, expected):
    *tokens, _ = Lexer(text, 0, False).tokens_from(0)
    assert " ".join(SPELLINGS[t.kind] or t.text for t in tokens) == expected


def with_template_brackets(words):
    """WGSL § "Template Lists", for tokens that are parted by spaces."""
    marked, pending, depth = list(words), [], 0
    for index, word in enumerate(words):
        if word == "<" and index and words[index - 1] == "a":
            pending.append((index, depth))
        elif word == ">" and pending and pending[-1][1] == depth:
            marked[pending.pop()[0]], marked[index] = "‹", "›"
        elif word in ("(", "["):
            depth += 1
        elif word in (")", "]", "&&"):
            pending = [each for each in pending if each[1] < depth]
            depth = depth if word == "&&" else max(depth - 1, 0)
        elif word in (";", "{", ":", "="):
            pending, depth = [], 0
    return marked


def test_template_lists_are_found_as_the_specification_says():
    choices = random.Random(3).choices
    for _ in range(5000):
        words = choices("a a a a < < < > > 1 . , + ( ) [ ] && ; { : =".split(), k=12)
        *tokens, _ = Lexer(" ".join(words), 0, False).tokens_from(0)
        assert [SPELLINGS[t.kind] or t.text for t in tokens] == with_template_brackets(words)


def test_both_parsers_give_the_same_module():
    source = (CASES / "statements/loops.wgsl").read_text(encoding="utf-8")
    assert tint_py.compile(source, parser="tatsu").spirv == tint_py.compile(source).spirv
