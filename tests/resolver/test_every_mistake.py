"""One run reports each mistake, and nothing that only follows from one.

`TINT_PY_RANDOM_PROGRAMS` sets how many shaders get mistakes planted in them.
"""

import random

import pytest
import support

import tint_py
from tint_py.cli.diagnostics import as_text
from tint_py.reader.wgsl import ast

# Each `^` stands on a line that has one error.
MARKED = {
    "statements": """
        fn f(p: f32) -> f32 {
            let a = nope;                ^
            let b = a * 2;
            b = 1;
            let c = b + (1u + 1f);       ^
            var d: f32 = missing;        ^
            d = 1u;                      ^
            let e = vec2f(b);
            _ = e.z;                     ^
            unknown(b);                  ^
            if p {                       ^
                p = 1;                   ^
            } else if b {
                return 1u;               ^
            }
            for (var i = zero; i < 4; i++) {  ^
                switch p {               ^
                    default { f(); }     ^
                }
            }
            return c;
        }""",
    "a wrong type is not trusted": """
        fn f() {
            let a: u32 = 1f;             ^
            let b = a * 2f;
            const c: i32 = nope;         ^
            var d: array<f32, c>;
            d[0] = 1;
            _ = c != 0 && 1 / 0 == 1;
        }""",
    "a name that is declared twice": """
        fn f() {
            let a = 1u;
            let a = 1f;                  ^
            _ = a * 2f;
        }""",
    "jumps": """
        fn f() -> u32 {
            break;                       ^
            loop {
                break if true;           ^
            }
        }
        fn g() -> u32 {
            loop {}                      ^
            _ = 1;
        }
        fn h() -> u32 {
            return;                      ^
        }""",
    "signatures and members": """
        struct S {
            a: float,                    ^
            b: vec3,                     ^
        }
        @fragmnt                         ^
        fn f(@location(0) a: f32,
             b: flaot,                   ^
             s: S) ->
             vec5f {                     ^
            _ = b + s.a;
            _ = a.x;                     ^
            return b;
        }
        fn g() { _ = f(1); }""",
    "stages": """
        @compute @workgroup_size(1) fn main() {
            _ = dpdx(1f);                ^
            _ = nope;                    ^
            discard;                     ^
        }""",
    "syntax": """
        vec3 c = vec3(1.0);              ^
        float x = 1.0;                   ^
        struct S {
            a: f32;                      ^
            b: array<f32, 4>
            c: f32,                      ^
            vec3 d,                      ^
        }
        fn f(float a) {                  ^
            vec3 c = vec3(1.0);          ^
            float x = 1.0;               ^
            let y = 1                    ^
            let z = {1, 2};              ^
            for (int i = 0; i < 4; i++) {  ^
                a = b ? c : d;           ^
            }
            if (a = 1) {                 ^
                a = ;                    ^
                b = 1;
            } else {
                a = b << 1 | c;          ^
            }
            do { a++; } while (a < 2);   ^
            switch a {
                case 1 2 { a = +1; }     ^^
                default { a = 1; }
            }
            f(1,
              2 3,                       ^
              4);
        }
        const last = ;                   ^""",
    "a brace that is missing": """
        fn f() {
            if a
                b = 1;                   ^
            }
            c = 1;
        }
        const last = ;                   ^""",
}


def diagnostics(source):
    try:
        return tint_py.validate(source)
    except tint_py.CompileError as failure:
        return failure.diagnostics


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("name", MARKED)
def test_marked(name, ending):
    lines = MARKED[name].split("\n")
    expected = [number for number, line in enumerate(lines, 1) for _ in range(line.count("^"))]
    found = diagnostics(ending.join(line.rstrip("^") for line in lines))
    assert [each.line for each in found] == expected, as_text(found)


def test_two_on_one_line():
    assert len(diagnostics("fn f() { vec3 c = vec3(1.0); float x = 1.0; }")) == 2
    assert len(diagnostics("fn f() { let a = one + two; }")) == 2


TEXTURE = "@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;"


@pytest.mark.parametrize(
    ("source", "help"),
    [
        (
            TEXTURE + "@compute @workgroup_size(1) fn f() { _ = textureSample(t, s, vec2f()); }",
            "textureSampleLevel(t, s, coords, 0)",
        ),
        ("fn f(m: mat4x4f, v: vec3f) { _ = m * v; }", "'m * vec4(v, 1)' for a point"),
        ("fn f(m: mat3x3f, v: vec4f) { _ = v * m; }", "'v.xyz * m'"),
        ("fn f(m: mat4x4f) { _ = mat3x3f(m); }", "'mat3x3(m[0].xyz, m[1].xyz, m[2].xyz)'"),
        ("fn f() { let n = a.length(); }", "'arrayLength(&a)'"),
        ("fn f() { for (var i = 0; i < a.length(); i++) {} }", "'arrayLength(&a)'"),
        ("fn f() { if a.b.length() > 0 {} }", "'arrayLength(&a)'"),
        ("fn f() { a.push(1); }", "'push(a, ...)'"),
        ("fn f(v: vec3f) { _ = v.length; }", "'length(v)'"),
        ("#import bevy_pbr::mesh\nfn f() {}", "'import package::module::name;'"),
        ("fn f() {\r\n  #ifdef FOG\r\n  a = 1;\r\n  #endif\r\n}", "| tint-py - --line-directives"),
        ('# 1 "a.wgsl"\nfn f() {}', "give '--line-directives'"),
    ],
)
def test_help(source, help):
    [error] = diagnostics(source)
    assert help in as_text([error])


SOURCES = [path.read_text(encoding="utf-8") for path in sorted(support.EXAMPLES.glob("*.wgsl"))]
# Each takes the place of an expression, and is wrong whatever surrounds it.
MEANING = ["nope", "nope({})", "({}).nope", "({} + array(1))", "sin({}, 1)", "vec2f(1, 2, 3)"]
SYNTAX = ["{} {}", "({}", "{} +* / 1", "{} ? 1 : 2", "{{{}}}", "{}, ", "class"]


def expressions_in(node):
    """The value or the condition of each statement."""
    for field in ("initializer", "value", "condition", "selector"):
        if isinstance(value := getattr(node, field, None), ast.Expression):
            yield from [value] * (not isinstance(node, ast.Increment))
    for field in ("statements", "clauses", "cases"):
        for inner in getattr(node, field, ()):
            yield from expressions_in(inner)
    if body := getattr(node, "body", None):
        yield from expressions_in(body)


def planted(source, choose, mistakes):
    """How many of three mistakes are reported, and whether there is an error anywhere else."""
    unit = support.checked(source).unit
    functions = [node for node in unit.declarations if isinstance(node, ast.FunctionDecl)]
    by_line = {}
    for node in (each for function in functions for each in expressions_in(function)):
        if "\n" not in source[node.start : node.end]:
            by_line[source.count("\n", 0, node.start) + 1] = node
    if len(by_line) < 3:
        return None
    first = choose.randrange(max(len(by_line) - 10, 1))  # Close together, where they interfere.
    lines = sorted(choose.sample(sorted(by_line)[first : first + 11], 3), reverse=True)
    for line in lines:
        start, end = by_line[line].start, by_line[line].end
        text = source[start:end]
        source = source[:start] + choose.choice(mistakes).format(text, text) + source[end:]
    found = {each.line for each in diagnostics(source) if each.severity == "error"}
    return len(found & {*lines}), bool(found - {*lines})


def rates(sources, mistakes, count):
    choose = random.Random(0)
    runs = [planted(choose.choice(sources), choose, mistakes) for _ in range(count)]
    reported, strays = zip(*filter(None, runs), strict=True)
    return sum(reported) / (3 * len(reported)), sum(strays) / len(strays)


@pytest.mark.parametrize("mistakes", [MEANING, SYNTAX], ids=["meaning", "syntax"])
def test_planted(mistakes):
    reported, strays = rates(SOURCES, mistakes, support.random_programs(150))
    print(f"{reported:.1%} are reported, and {strays:.1%} of runs have an error elsewhere")
    assert reported >= 0.95
    assert strays <= 0.01
