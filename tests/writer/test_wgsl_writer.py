"""Written WGSL, readable or minified, is the same program, and the real Tint takes it."""

import pickle
import random
import struct

import pytest
import support
import web
from repetition import each

import tint_py

M = "@compute @workgroup_size(1) fn m()"
SHORT_M = "@compute@workgroup_size(1)fn m()"
OUT = "@group(0) @binding(0) var<storage, read_write> out: array<f32>;"


def spirv(source, **arguments):
    return tint_py.compile(source, rename_all=True, **arguments).spirv


def written(source, **arguments):
    """The text, once it is known to compile to the same module and to print as itself."""
    text = tint_py.load(source).wgsl(**arguments).text
    chosen = {"entry_point": arguments.get("entry_point")}
    assert spirv(text, **chosen) == spirv(source, overrides=arguments.get("overrides"), **chosen)
    assert tint_py.load(text).wgsl(minify=arguments.get("minify", False)).text == text
    return text


def minified(source, **arguments):
    return written(source, minify=True, **arguments)


def test_the_readable_form():
    source = """enable f16; // Gone.
        diagnostic(off,derivative_uniformity);const A=0x10u;const B=1.50h;alias V=vec3<f32>;
        struct S{@align(16)a:V,b:array<u32,A>};const_assert(A>1);
        @must_use fn f(p:ptr<function,i32>)->i32{for(var i=0;i<2;i++){*p+=((i));}for(;;){break;};
        loop{if(*p>1){continue;}else if false{}else{_=A;}continuing{break if(true);}}
        switch(*p){case 1,default:{}case 2:{while false{}}}return array(vec2(1),vec2(2))[0].x;}
        @fragment fn m(@location(0)a:f32,@location(1)b:f32)->@location(0)f32{discard;return a;}"""
    assert written(source) == """\
enable f16;
diagnostic(off, derivative_uniformity);

const A = 0x10u;
const B = 1.50h;
alias V = vec3<f32>;

struct S {
    @align(16) a: V,
    b: array<u32, A>,
}

const_assert A > 1;

@must_use
fn f(p: ptr<function, i32>) -> i32 {
    for (var i = 0; i < 2; i++) {
        *p += i;
    }
    for (;;) {
        break;
    }
    loop {
        if *p > 1 {
            continue;
        } else if false {} else {
            _ = A;
        }
        continuing {
            break if true;
        }
    }
    switch *p {
        case 1, default {}
        case 2 {
            while false {}
        }
    }
    return array(
        vec2(1),
        vec2(2)
    )[0].x;
}

@fragment
fn m(
    @location(0) a: f32,
    @location(1) b: f32,
) -> @location(0) f32 {
    discard;
    return a;
}
"""  # fmt: skip


# Each expression is written with just the parentheses that it needs.
EXPRESSIONS = {
    "((a + b)) + (c * d)": "a + b + c * d",
    "a - (b - c) / (d * a)": "a - (b - c) / (d * a)",
    "-(-a) - (-(b))": "- -a - -b",
    "(a & b) & (c & d)": "a & b & (c & d)",
    "(a & b) | (c + d)": "(a & b) | (c + d)",
    "((a << 1) << 2) + a": "((a << 1) << 2) + a",
    "((a < b) && (c > d)) || (a == b)": "(a < b && c > d) || a == b",
    "(a < b) == (c > d)": "(a < b) == (c > d)",
    "select((a < b), (c > d), (a >= d))": "select(a < b, (c > d), (a >= d))",
    "select((a > b), (c < d), true)": "select(a > b, c < d, true)",
    "a < (b >> 1)": "a < (b >> 1)",
    "vec2((a < b), (c >> 1) == d)": "vec2(a < b, (c >> 1) == d)",
    "array<i32, (4 >> 1)>()[(a)]": "array<i32, (4 >> 1)>()[a]",
    "a / (*p) + (*(&(*p)))": "a / *p + *&*p",
    "(-vec2(a)).x + (vec2(a) + b)[1]": "(-vec2(a)).x + (vec2(a) + b)[1]",
}


def holding(expression):
    body = f"var a = 1; var b = 2; var c = 3; var d = 4; let p = &a; var r = {expression};"
    return f"{M} {{ {body} }}"


@pytest.mark.parametrize(("given", "printed"), EXPRESSIONS.items())
def test_parentheses(given, printed):
    assert f"var r = {printed};" in written(holding(given))
    minified(holding(given))


def random_expression(choose, type, depth):
    """With every parenthesis, so that the writer has to decide on each."""
    if depth == 0:
        return choose(["a", "b", "*p", "-c"] if type == "i" else ["(a < d)", "true"])
    forms = {
        "i": "i+i i-i i*i i/i i%i i&i i|i i^i i<<u32(i) i>>u32(i) -i ~i select(i,i,t) vec2(i,i).y",
        "t": "i<i i>i i<=i i>=i i==i t!=t t&&t t||t t&t t|t !t select(t,t,t) vec2<bool>(t,t)[0]",
    }
    form = choose(forms[type].split())
    holes = [c in "it" and not form[max(n - 1, 0) : n].isalpha() for n, c in enumerate(form)]
    return "".join(
        f"({random_expression(choose, c, choose(range(depth)))})" if is_hole else c
        for c, is_hole in zip(form, holes, strict=True)
    )


def random_expressions(seed):
    choose = random.Random(seed).choice
    return holding("; _ = ".join(random_expression(choose, choose("it"), 5) for _ in range(40)))


@pytest.mark.parametrize("seed", range(5))
def test_random_expressions(seed):
    written(random_expressions(seed))
    minified(random_expressions(seed))


STATEMENTS = {
    "var x = 0.500;": "var a=.5;",
    "var x: f32 = 100000;": "var a=1e5;",
    "var x: u32 = 0xFF;": "var a=255u;",
    "var x = 0xFFFFFFFFu;": "var a=4294967295u;",
    "var x = 0x1p-149f;": "var a=1e-45;",
    "var x = 0x1.fffffep127f;": "var a=34028234e31;",
    "var x = 3.14159265358979;": "var a=3.1415927;",
    "var x = -0.0;": "var a=-0.;",
    "var x = vec2f(-0.0, 16777217);": "var a=vec2f(-0.,16777216);",
    "const c: i32 = -2147483648; var x = c;": "const a=~2147483647i;var b=a;",
    "const c = 0.1234567890123; var x = c;": "const a=.1234567890123;var b=a;",
    "var x = 1.0 / 3.0;": "var a=1./3.;",
    "var x = 1.0; x = x * 2.0f;": "var a=1.;a*=2;",
    "var x = 1u; x = x + 1u; x -= 1;": "var a=1u;a++;a--;",
    "var x = 1u; x = 1u << x;": "var a=1u;a=1u<<a;",
    "var c = true; var x = select(0.0, 1.0, c);": "var a=true;var b=select(0.,1.,a);",
    "var x = 1; x = 1 - -x;": "var a=1;a=1- -a;",
    "var<function> x: vec3<u32> = vec3<u32>(1u);": "var a=vec3u(1);",
    "var x: vec2<u32> = vec2(1);": "var a:vec2u=vec2(1);",
    "var x: vec2<bool>; const_assert true;;": "var a:vec2<bool>;",
    "{ var x = 1; } { var y = 2; }": "{var a=1;}{var a=2;}",
    "var rare = 1; var often = 1; often++;": "var b=1;var a=1;a++;",
}


@pytest.mark.parametrize(("given", "short"), STATEMENTS.items())
def test_short_spellings(given, short):
    assert minified(f"{M} {{ {given} }}") == f"{SHORT_M}{{{short}}}"


def test_defaults_go_unsaid():
    source = "@group(0) @binding(0) var<storage, read> b: f32;"
    source += "@must_use fn f() -> f32 { return b; }"
    source += "@compute @workgroup_size(1, 0x1, 1) fn m() { _ = f(); }"
    assert minified(source) == (
        f"@group(0)@binding(0)var<storage>a:f32;fn b()->f32{{return a;}}{SHORT_M}{{_=b();}}"
    )


def test_every_f32_keeps_its_bits():
    bits = random.Random(0).getrandbits
    patterns = [n for n in (bits(32) for _ in range(600)) if n >> 23 & 0xFF != 0xFF]
    numbers = struct.unpack(f"{len(patterns)}f", struct.pack(f"{len(patterns)}I", *patterns))
    stores = [f"out[0] = {n!r}; out[1] *= {n.hex()}f; out[2] = f32({n:.12e});" for n in numbers]
    minified(f"{OUT} {M} {{ {' '.join(stores)} }}")


PIPELINES = f"""{OUT}
    override by_name = 1.0; @id(7) override by_id = by_name * 2; override unused = 3;
    override width = 4u; var<workgroup> tile: array<f32, width>;
    struct Pair {{ first: f32, second: f32 }}
    fn never() {{}} fn helper() -> f32 {{ return Pair(by_id, 0).first; }}
    @compute @workgroup_size(1) fn one() {{ out[0] = helper(); }}
    @compute @workgroup_size(width) fn two() {{ tile[0] = 1; }}"""


def declared(text):
    return {node.name.text for node in support.checked(text).unit.declarations}


def test_what_is_kept():
    assert declared(written(PIPELINES)) == declared(PIPELINES)
    assert declared(written(PIPELINES, entry_point="two")) == {"two", "width", "tile"}
    names = declared(minified(PIPELINES))
    assert {name for name in names if len(name) > 1} == {"one", "two", "by_name", "unused", "width"}
    assert len(names) == len(declared(PIPELINES)) - len(["never"])
    overrides = tint_py.reflect(minified(PIPELINES)).overrides.values()
    assert [override.id for override in overrides] == [None, 7, None, None]


def test_a_library_keeps_its_names():
    library = "struct Light { power: f32 } fn dim(light: Light) -> f32 { return light.power; }"
    assert minified(library) == "struct Light{power:f32}fn dim(a:Light)->f32{return a.power;}"


@pytest.mark.parametrize("minify", [False, True])
def test_given_overrides_are_fixed(minify):
    text = written(PIPELINES, minify=minify, overrides={"by_name": 0.1, "width": 16})
    shader = tint_py.reflect(text)
    assert [override.id for override in shader.overrides.values()] == [7, None]
    assert shader.entry_points["two"].workgroup_size == (16, 1, 1)
    assert spirv(text, overrides={7: 5}) == spirv(PIPELINES, overrides={7: 5, "width": 16})


@pytest.mark.parametrize(
    ("type", "value", "use"),
    [
        ("i32", -(2**31), "f32(n)"),
        ("f32", -0.0, "n"),
        ("bool", True, "f32(n)"),
        # Each of these would be an abstract number, with another result, if only `n` changed.
        ("u32", 30, "f32((1 << n) * 4)"),
        ("bool", True, "f32(select(0, 65536, n) * 65536)"),
        ("i32", 0, "array(16777216.0, 2.0)[n] + 1 + 1"),
        ("i32", 0, "array(array(16777216.0, 2.0))[n][0] + 1 + 1"),
        ("i32", 0, "mat2x2(16777216.0, 0, 0, 0)[n].x + 1 + 1"),
        (
            "i32",
            1,
            "out[0]; let f32 = 0; let i32 = 0; out[select(0, 1, n > 0)] = -vec2(1.0, 2.0)[n]",
        ),
        ("i32", 24, "ldexp(1.0, n) + 1 + 1"),
    ],
)
@pytest.mark.parametrize("minify", [False, True])
def test_a_fixed_override_changes_no_type(type, value, use, minify):
    source = f"{OUT} override n: {type}; {M} {{ out[0] = {use}; }}"
    written(source, minify=minify, overrides={"n": value})


def test_only_what_would_turn_abstract_is_given_a_type():
    source = "override n = 1u; override k = 1u; override a = (1 << n) + (1 << k);"
    assert "a = (1 << n) * 1i + (1 << k);" in written(source, overrides={"n": 2})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"entry_point": "three"}, "no entry point 'three'"),
        ({"overrides": {"widht": 1}}, "unknown override 'widht'"),
        ({"overrides": {"width": -1}}, "cannot be represented"),
        ({"overrides": {"width": 0}}, "3:58: error: with these override values"),
    ],
)
def test_arguments_that_do_not_fit(arguments, message):
    with pytest.raises(tint_py.CompileError, match=message):
        tint_py.load(PIPELINES).wgsl(**arguments)


def test_a_repeated_type_gets_an_alias():
    assert "alias" not in minified(f"{M} {{ {each('var v#: vec4f;', 3)} }}")
    assert minified(f"{M} {{ {each('var v#: vec4<f32>;', 4)} }}") == (
        f"{SHORT_M}{{var b:a;var c:a;var d:a;var e:a;}}alias a=vec4f;"
    )


NAMES = {
    "a type sized by a local": f"{M} {{ const n = 2; {each('var v#: array<bool, n>;', 5)} }}",
    "types sized by an override": f"{each('var<workgroup> w#: array<f32, n + 1>;', 5)}"
    f"override n = 2; {M} {{ {each('w#[0] = 1;', 5)} }}",
    "kept names that are short": "override a = 1; override c = 2; fn f(x: i32) -> i32 { return x; }"
    "@compute @workgroup_size(1) fn b() { var x = a; var y = x + f(c) + a; }",
    "a kept name that is predeclared": f"override vec2f = 1.0; {M} {{ var x = vec2<f32>(vec2f); }}",
    "predeclared names that are hidden": "alias f32 = u32; fn min(a: f32) -> f32 { return a; }"
    f"{M} {{ var x = vec2<f32>(min(1)); let max = x; var vec2u = max; var y = vec2<u32>(); }}",
    "shadowing": f"var<private> x = 1; {M} {{ var y = x; let x = x + y; {{ let x = x * 2; y = x; }}"
    "loop { let z = x; { let w = z; } continuing { let w = z; break if w > y; } } }",
    "more names than letters": f"{M} {{ var v0 = 1; {each('var v# = v$;', 3500)} }}",
    "other scripts": f"struct 光 {{ é: f32 }} override 𠀀 = 1.0; {M} {{ var Δ = 光(𠀀).é; }}",
}  # fmt: skip


@pytest.mark.parametrize("source", NAMES.values(), ids=NAMES)
def test_new_names_mean_the_same(source):
    minified(source)


def test_a_rule_that_the_caller_turned_off_stays_off():
    source = "@fragment fn m(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }"
    text = tint_py.load(source, allow_non_uniform_derivatives=True).wgsl(minify=True).text
    assert text.startswith("diagnostic(off,derivative_uniformity);")
    assert tint_py.validate(text) == []


def test_includes_become_one_file():
    program = tint_py.load(
        f"enable f16; {M} {{ _ = h; }}", includes={"a": "enable f16; const h = 1h;"}
    )
    assert program.wgsl(minify=True).text == f"enable f16;const a=1h;{SHORT_M}{{_=a;}}"


def test_writing_leaves_no_trace_on_the_program():
    program = tint_py.load(PIPELINES)
    before = program.wgsl().text, program.compile().spirv
    program.wgsl(minify=True, overrides={"width": 2})
    assert (program.wgsl().text, program.compile().spirv) == before


def test_the_result_can_be_pickled():
    result = tint_py.load(PIPELINES).wgsl(minify=True)
    copy = pickle.loads(pickle.dumps(result))
    assert (copy.text, copy.source_map) == (result.text, result.source_map)


def project_shaders():
    """All that were written for their own sake, and a sample of the generated ones."""
    cases = sorted(p.with_suffix("").with_suffix("") for p in support.CASES.rglob("*.spvasm"))
    generated = [path for path in cases if "gen" in path.relative_to(support.CASES).parts]
    chosen = {*cases, *support.EXAMPLES.glob("*.wgsl")} - {*generated} | {*generated[::40]}
    return sorted(chosen)


@pytest.mark.parametrize("path", project_shaders(), ids=lambda path: "/".join(path.parts[-2:]))
def test_round_trip(path):
    written(path.read_text(encoding="utf-8"))
    minified(path.read_text(encoding="utf-8"))


def test_tint_takes_what_is_written(tmp_path):
    sources = [path.read_text(encoding="utf-8") for path in project_shaders()]
    sources += [PIPELINES, random_expressions(0), *NAMES.values(), *map(holding, EXPRESSIONS)]
    sources += [f"{M} {{ {body} }}" for body in STATEMENTS]
    # Dawn has some extensions only on some devices.
    errors = web.tint_errors(tmp_path, [*sources, "const a = nope;"])
    assert "nope" in errors.pop()
    programs = [tint_py.load(s) for s, error in zip(sources, errors, strict=True) if not error]
    assert len(programs) > 0.9 * len(sources)
    texts = [program.wgsl(minify=minify).text for program in programs for minify in (False, True)]
    assert list(filter(None, web.tint_errors(tmp_path, texts))) == []


@pytest.mark.parametrize(
    "taken", ["array(modf(1.5), modf(2.5))[n].fract", "array(frexp(1.5), frexp(2.5))[n].exp"]
)
def test_a_structure_picked_by_a_fixed_override_keeps_its_type(taken):
    program = tint_py.load(f"override n = 0; @fragment fn m() {{ var v = {taken} / 3; }}")
    written = tint_py.load(program.wgsl(overrides={"n": 1}).text)
    assert written.compile().spirv == program.compile(overrides={"n": 1}).spirv


@pytest.mark.parametrize("minify", [False, True])
@pytest.mark.parametrize(
    "vertex",
    [
        """-> @builtin(position) vec4f {
            if i == 0 { return vec4(-1, 0, 0, 1); }
            let v = corner(i); let flipped = v; return flipped;""",
        "-> Out { let Out = Out(1, corner(i)); return Out;",
    ],
)
def test_flipping_turns_the_picture_over(vertex, minify):
    program = tint_py.load(f"""
        struct Out {{ @location(0) other: f32, @builtin(position) place: vec4f }}
        fn corner(i: u32) -> vec4f {{ return vec4(f32(i) - 1, select(0, 0.9, i == 1), 0, 1); }}
        @vertex fn vertex(@builtin(vertex_index) i: u32) {vertex} }}
        @fragment fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f {{
            return vec4(1);
        }}""")
    flipped = tint_py.load(program.wgsl(minify=minify, flip_y=True).text)
    upright, turned = (each.draw(size=(8, 8), count=3).color[..., 0] for each in (program, flipped))
    assert upright[:4].any() and not upright[4:].any()
    assert (turned == upright[::-1]).all()


def test_bindings_move_in_wgsl_and_in_typescript():
    program = tint_py.load(f"""const G = 0;
        @binding(1) @group(G) var t: texture_2d<f32>; @group(0) @binding(2) var s: sampler;
        {M} {{ _ = textureSampleLevel(t, s, vec2(), 0); }}""")
    moves = {(0, 1): (2, 3)}
    for minify in (False, True):
        text = program.wgsl(minify=minify, remap_bindings=moves).text
        assert spirv(text) == program.compile(rename_all=True, remap_bindings=moves).spirv
    assert "t: { group: 2, binding: 3 }" in program.typescript(remap_bindings=moves)
    with pytest.raises(tint_py.CompileError, match="after remapping"):
        program.wgsl(remap_bindings={(0, 1): (0, 2)})
