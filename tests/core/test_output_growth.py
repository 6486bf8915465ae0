"""Each format grows with the source and no faster, and takes all that the limits allow."""

import sys

import pytest
from repetition import each, nest

import tint_py
from tint_py.core import limits

M = "@compute @workgroup_size(1) fn m"
FORMATS = {
    "json": lambda program: program.reflect().to_json(),
    "c-structs": lambda program: program.reflect().c_structs(),
    "ts": lambda program: program.typescript(),
    "wgsl": lambda program: program.wgsl().text,
    "minified": lambda program: program.wgsl(minify=True).source_map["mappings"],
    "ast": lambda program: program.dump("ast"),
}
each_format = pytest.mark.parametrize("write", FORMATS.values(), ids=FORMATS)

RESOURCES = "override o# = 1; @group(0) @binding(#) var<uniform> u#: f32;"
SAMPLER = "@group(1) @binding(0) var s: sampler; @group(1) @binding(1) var t0: texture_2d<f32>;"
TEXTURE = "@group(0) @binding(#) var t#: texture_2d<f32>;"
SAMPLE = "_ = textureSampleLevel(t#, s, vec2f(), 0);"

SHAPES = {
    "entry points, bindings and overrides": lambda n: each(
        f"{RESOURCES} {M}#() {{ _ = u#; _ = o#; }}", n
    ),
    "calls that sample": lambda n: (
        f"{SAMPLER} fn g0() {{}} {M}() {{ g{n}(); }}"
        + each(f"{TEXTURE} fn g#() {{ g$(); {SAMPLE} }}", n)
    ),
    "lets of a texture": lambda n: f"{SAMPLER} {M}() {{ {each('let t# = t$;' + SAMPLE, n)} }}",
    "structures": lambda n: each(
        "struct S# { a: f32 } @group(0) @binding(#) var<uniform> u#: S#;", n
    ),
    "members": lambda n: f"struct S {{ {each('a#: array<f32, #>,', n)} }} {M}() {{ var s: S; }}",
    "a shared override-expression": lambda n: (
        f"override o = 1; var<workgroup> w: array<f32, {each('o', n, '+')}>;"
        + each(f"{M}#() {{ _ = w[0]; }}", n)
    ),
}


def lines_run(work):
    """A measure of time that does not vary. The inspector and these writers are never compiled."""
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return count


@each_format
@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_ten_times_the_source_is_ten_times_the_work(shape, write):
    small, large = tint_py.load(shape(20)), tint_py.load(shape(200))
    assert len(write(large)) < 13 * len(write(small)) + 1
    assert lines_run(lambda: write(large)) < 11 * lines_run(lambda: write(small))


LONG = "L" * 50_000
QUADRATIC = {
    "entry points that share bindings": (
        f"{each(RESOURCES + M + '#() { f(); }', 300)} fn f() {{ {each('_ = u#; _ = o#;', 300)} }}",
        ["json", "c-structs", "ts"],
    ),
    "a sampler that is passed down": (
        f"{SAMPLER} fn g0(s: sampler) {{}}"
        + each(f"{TEXTURE} fn g#(s: sampler) {{ g$(s); {SAMPLE} }}", 600),
        ["json"],
    ),
    "an alias of a long name": (
        f"struct {LONG} {{ a: f32 }} alias A = {LONG}; struct S {{ {each('a#: A,', 1000)} }}",
        ["json", "c-structs", "ts", "ast"],
    ),
}


@pytest.mark.parametrize(("source", "formats"), QUADRATIC.values(), ids=QUADRATIC)
def test_output_that_outgrows_the_source_is_refused(source, formats):
    program = tint_py.load(source)
    for format in formats:
        with pytest.raises(tint_py.CompileError, match="expands into too much"):
            FORMATS[format](program)
    assert len(program.wgsl().text) < 2 * len(source)


BRACKETS, STATEMENTS = limits.MAX_BRACKET_DEPTH - 2, limits.MAX_STATEMENT_DEPTH - 2
TERMS, TYPES = limits.MAX_EXPRESSION_DEPTH - 1, limits.MAX_TYPE_DEPTH - 1
BUFFER = "@group(0) @binding(0) var<storage> b:"
DEEP = {
    "a sum": f"{M}() {{ var x = 1; x = {each('x', TERMS, ' + ')}; }}",
    "a sum of overrides": f"override o = 1; override p = {each('o', TERMS, ' + ')};",
    "negations": f"{M}() {{ var x = 1; x = {'- ' * TERMS}x; }}",
    "swizzles": f"{M}() {{ var v = vec2(1); _ = v{'.yx' * TERMS}; }}",
    "calls": f"{M}() {{ var x = 1; x = {nest('abs(', BRACKETS, 'x', ')')}; }}",
    "blocks": f"{M}() {{ {nest('if true {', STATEMENTS, '', '}')} }}",
    "else ifs": f"{M}() {{ if true {{}} {'else if true {}' * STATEMENTS} }}",
    "arrays": f"{BUFFER} {nest('array<', TYPES, 'f32', ', 1>')}; {M}() {{ _ = b; }}",
    "structures": f"alias S0 = f32; {each('struct S# { a: S$ }', TYPES)} {BUFFER} S{TYPES};"
    f"const c = S{TYPES}(); {M}() {{ _ = b; }}",
    "chains": "alias A0 = i32; const c0 = 1; override o0 = 1; fn g0() {}"
    + each("alias A# = A$; const c# = c$; override o# = o$; fn g#() { g$(); }", 1200)
    + f"{M}() {{ var x: A1200 = c1200 + o1200; g1200(); }}",
}  # fmt: skip


@pytest.mark.parametrize("source", DEEP.values(), ids=DEEP)
def test_the_deepest_shaders(source):
    program = tint_py.load(source)
    for write in FORMATS.values():
        assert len(write(program)) < 4_000_000
    for minify in False, True:
        text = program.wgsl(minify=minify).text
        assert len(text) < 30 * len(source)
        assert tint_py.load(text).wgsl(minify=minify).text == text


@pytest.mark.parametrize("place", [0, -1], ids=["of every row", "of one row"])
def test_a_long_file_name_does_not_multiply_the_tree(place):
    lines = [f"const c{i} = 1;" for i in range(500)]
    lines.insert(place, f'#line 1 "{LONG}"')
    with pytest.raises(tint_py.CompileError, match="expands into too much"):
        tint_py.load("\n".join(lines), line_directives=True).dump("ast")
