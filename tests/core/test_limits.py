"""Enormous shaders end in a valid module or in a clear refusal, on a thread's stack too."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import support
from repetition import each, nest

import tint_py
from tint_py.api.build import BUILD
from tint_py.core import limits

HUGE = 100_000
# The length of what is merely long, and is only refused or compiled once it has all been read.
LONG = HUGE if BUILD == "compiled" else 2_000

LONG_LIST = min(LONG, 20_000)
MILLIONS = 1_000_000 if BUILD == "compiled" else 1_000

OUT = "@group(0) @binding(0) var<storage, read_write> out: i32;\n"


def main(body, declarations=""):
    return f"{OUT}{declarations}\n@compute @workgroup_size(1) fn main() {{ {body} }}"


def doubled_struct(times):
    return "struct S0 { a: i32 }" + each("struct S# { a: S$, b: S$ }", times)


def doubled_constant(times):
    return "const c0 = 1;" + each("const c# = array(c$, c$);", times)


def call_chain(length, innermost=""):
    return f"fn f0() {{ {innermost} }}" + each("fn f#() { f$(); }", length)


def pointer_tree(depth, wrappers=0):
    """Each function passes on two different members, so the leaf has 2**depth shapes."""
    step = "fn f#(p: ptr<private, S#>) { f$(&p.a); f$(&p.b); }"
    leaf = "fn f0(p: ptr<private, S0>) { out += p.a; }"
    types = f"{doubled_struct(depth)} alias W0 = S{depth}; {each('struct W# { w: W$ }', wrappers)}"
    declarations = f"{types} var<private> s: W{wrappers}; {leaf} {each(step, depth)}"
    return main(f"f{depth}(&s{'.w' * wrappers});", declarations)


def specialised(body, times):
    """A function that is called with as many different workgroup pointers."""
    declarations = f"fn f(p: ptr<workgroup, i32>) {{ {body} }}"
    return main(each("f(&w#);", times), declarations + each("var<workgroup> w#: i32;", times))


def barrier_after(statements, count):
    return main(each("var v# = 0;", count) + statements + "workgroupBarrier();")


SQUARED = each(f"const c# = array({'c$, ' * 16});", 2)
BRACKETS = "brackets are nested more than"
OPERATIONS = "operations deep"
STATEMENTS = "statements are nested"
TOO_COMPLEX = "too complex to check"
TOO_MUCH_CODE = "expands into too much code"

# By name: what the error says, and a function that makes the shader.
REFUSED = {
    "parentheses": (BRACKETS, lambda: main(f"out = {nest('(', HUGE, '1', ')')};")),
    "unclosed parentheses": (BRACKETS, lambda: main("out = " + "(" * HUGE)),
    "blocks": (BRACKETS, lambda: main(nest("{", HUGE, "", "}"))),
    "template lists": (BRACKETS, lambda: f"alias A = {nest('array<', HUGE, 'i32', ', 1>')};"),
    "nested calls": (BRACKETS, lambda: main(f"out = {nest('abs(', HUGE, '1', ')')};")),
    "unary operators": (OPERATIONS, lambda: main(f"out = {'~' * LONG}out;")),
    "pointer operators": (OPERATIONS, lambda: main(f"{'*&' * LONG}out = 1;")),
    "binary operators": (OPERATIONS, lambda: main(f"out = out{' + 1' * LONG};")),
    "member accesses": (OPERATIONS, lambda: main(f"_ = vec2(out){'.yx' * LONG};")),
    "indices": (OPERATIONS, lambda: main(f"_ = out{'[0]' * LONG};")),
    "else ifs": (STATEMENTS, lambda: main("if out == 0 {}" + each("else if out == # {}", LONG))),
    "nested aliases": (
        "nested more than",
        lambda: "alias A0 = i32;" + each("alias A# = array<A$, 1>;", LONG),
    ),
    "cycle of aliases": (
        "depends on itself",
        lambda: f"alias A0 = A{LONG};" + each("alias A# = A$;", LONG),
    ),
    "cycle of calls": ("calls itself", lambda: call_chain(LONG, f"f{LONG}();")),
    "many cycles": (
        "calls itself",
        lambda: call_chain(LONG, each("f#();", LONG)),
    ),
    "doubled structure": ("bytes, but the most", lambda: doubled_struct(40)),
    "doubled constant": ("bytes, but the most", lambda: doubled_constant(40)),
    "array of 16 GB": ("bytes, but the most", lambda: main("_ = array<vec4f, 1000000000>();")),
    "integer literal": ("cannot be represented", lambda: f"const c = {'9' * HUGE};"),
    "hexadecimal literal": ("cannot be represented", lambda: f"const c = 0x{'f' * HUGE};"),
    "float literal": ("cannot be represented", lambda: f"const c = {'9' * HUGE}.0;"),
    "exponent": ("cannot be represented", lambda: f"const c = 0x1p{'9' * HUGE};"),
    "shift": ("overflows", lambda: "const c = 1 << 4000000000;"),
    "constructor arguments": (
        "at most",
        lambda: f"const c = array({'1,' * (limits.MAX_CONSTRUCTOR_ARGUMENTS + 1)});",
    ),
    "built-in arguments": ("no overload", lambda: f"const c = max({'1,' * LONG});"),
    "members": ("at most", lambda: f"struct S {{ {each('m#: i32,', limits.MAX_MEMBERS + 1)} }}"),
    "parameters": ("at most", lambda: f"fn f({each('p#: i32,', limits.MAX_PARAMETERS + 1)}) {{}}"),
    "case selectors": (
        "at most",
        lambda: main(f"switch out {{ case {each('#,', limits.MAX_CASE_SELECTORS + 1)} {{}} }}"),
    ),
    "unknown names": ("unknown name", lambda: each("const constant# = konstant#;", LONG)),
    "long unknown name": ("unknown name", lambda: f"const {'a' * HUGE} = {'a' * HUGE}b;"),
    "syntax errors": ("expected a name", lambda: "fn " * LONG),
    "open comments": ("never closed", lambda: "/*" * HUGE),
    "long name in many types": (
        "unknown type",
        lambda: (
            f"struct {'n' * HUGE} {{ a: i32 }} alias A = {'n' * HUGE}; alias Z = Y;"
            + each("alias B# = array<A, #>;", LONG // 2)
        ),
    ),
    "long entry point name": ("65535 words", lambda: f"@fragment fn {'n' * 3 * HUGE}() {{}}"),
    "entry points that share a chain": (
        TOO_COMPLEX,
        lambda: call_chain(2000) + each("@fragment fn e#() { f2000(); }", 2000),
    ),
    "entry points that share a structure": (
        TOO_COMPLEX,
        lambda: (
            f"struct S {{ {each('@location(#) m#: f32,', 1000)} }}"
            + each("@fragment fn e#(s: S) {}", 1000)
        ),
    ),
    "variables in deep branches": (
        TOO_COMPLEX,
        lambda: barrier_after(nest("if v1 > 0 {", 250, each("v# = 1;", 5000), "}"), 5000),
    ),
    "entangled pointers": (
        TOO_COMPLEX,
        lambda: (
            f"fn f({each('p$: ptr<function, i32>,', 255)}) {{ {each('*p# += *p$;', 254)} }}"
            + barrier_after(f"f({each('&v#,', 255)});" * 100, 255)
        ),
    ),
    "30 MB of JSON": ("too long|expected a declaration", lambda: '{"a": [1, 2]}, ' * MILLIONS * 2),
    "30 MB of stray characters": ("too long|invalid character", lambda: "$" * 30 * MILLIONS),
    "blank lines": ("33,554,432 characters", lambda: "\n" * 50_000_000 + "x"),
    "pointer specialisations": (TOO_MUCH_CODE, lambda: pointer_tree(28)),
    "specialisations with long paths": (TOO_MUCH_CODE, lambda: pointer_tree(12, 220)),
    "specialisations with many selectors": (
        TOO_MUCH_CODE,
        lambda: specialised(f"switch *p {{ case {each('#', 4000, ',')} {{}} default {{}} }}", 4000),
    ),
    "specialisations with many operands": (
        TOO_MUCH_CODE,
        lambda: specialised(f"_ = array(*p{', 1' * 4000});", 4000),
    ),
    "specialisations with idle statements": (
        TOO_MUCH_CODE,
        lambda: specialised(each("let q# = p;", 4000), 4000),
    ),
    "zeroing a doubled structure": (
        TOO_MUCH_CODE,
        lambda: main(
            "_ = &w;", doubled_struct(28).replace("i32", "atomic<i32>") + "var<workgroup> w: S28;"
        ),
    ),
    "barrier down a call chain": (
        "uniform control flow",
        lambda: main(f"if out == 0 {{ f{LONG}(); }}", call_chain(LONG, "workgroupBarrier();")),
    ),
    "value carried back through a loop": (
        "uniform control flow",
        lambda: barrier_after(
            f"var v0 = 0; loop {{ if v0 > 0 {{ return; }} {each('v$ = v#;', LONG // 4)} "
            f"v{LONG // 4} = out; if true {{ break; }} }}",
            LONG // 4,
        ),
    ),
}

DEEPEST = limits.MAX_STATEMENT_DEPTH
LONGEST = limits.MAX_EXPRESSION_DEPTH - 1

ACCEPTED = {
    "parentheses": lambda: main(f"out = {nest('(', limits.MAX_BRACKET_DEPTH - 1, 'out', ')')};"),
    "nested calls": lambda: main(
        f"out = {nest('abs(', limits.MAX_BRACKET_DEPTH - 1, 'out', ')')};"
    ),
    "unary operators": lambda: main(f"out = {'~' * LONGEST}out;"),
    "binary operators": lambda: main(f"out = out{' + out' * LONGEST};"),
    "override operators": lambda: main(f"out = o{' + o' * LONGEST};", "override o = 1;"),
    "short circuits": lambda: main(f"let b = out > 0; if b{' && b' * LONGEST} {{ out = 1; }}"),
    "swizzles": lambda: main(f"out = vec2(out){'.yx' * (LONGEST - 2)}.x;"),
    "blocks": lambda: main(nest("{", DEEPEST, f"out = out{' + 1' * LONGEST};", "}")),
    "else ifs": lambda: main("if out == 0 {}" + each("else if out == # { out = 0; }", DEEPEST - 1)),
    "nested arrays": lambda: main(
        f"var a = w; out = a{'[out]' * limits.MAX_TYPE_DEPTH};",
        f"var<workgroup> w: {nest('array<', limits.MAX_TYPE_DEPTH, 'i32', ', 1>')};",
    ),
    "nested structures": lambda: main(
        "let copy = s; s = copy;",
        "struct S0 { a: i32 }"
        + each("struct S# { a: S$ }", limits.MAX_TYPE_DEPTH - 1)
        + f"@group(0) @binding(1) var<storage, read_write> s: S{limits.MAX_TYPE_DEPTH - 1};",
    ),
    "members": lambda: main(
        "var s: S; out = s.m1;", f"struct S {{ {each('m#: i32,', limits.MAX_MEMBERS)} }}"
    ),
    "parameters": lambda: main(
        f"f({'out,' * limits.MAX_PARAMETERS});",
        f"fn f({each('p#: i32,', limits.MAX_PARAMETERS)}) {{ workgroupBarrier(); }}",
    ),
    "case selectors": lambda: main(
        f"switch out {{ case {each('#,', limits.MAX_CASE_SELECTORS)} {{}} default {{}} }}"
    ),
    "constructor arguments": lambda: main(
        f"out = array({'1,' * limits.MAX_CONSTRUCTOR_ARGUMENTS})[out];"
    ),
    "largest array": lambda: main(
        "out = s[out];",
        f"@group(0) @binding(1) var<storage> s: array<i32, {limits.MAX_TYPE_SIZE // 4}>;",
    ),
    "zeroed array": lambda: main("out = i32(array<f32, 1000000000>()[out]);"),
    "doubled structure": lambda: main("var s = S16(); let copy = s;", doubled_struct(16)),
    "doubled constant": lambda: main(f"out = c28{'[out]' * 28};", doubled_constant(28)),
    "long fraction": lambda: main(f"out = i32(0.{'3' * HUGE});"),
    "long name": lambda: main(f"var {'n' * 3 * HUGE} = out;"),
    "comparisons in a list": lambda: main(f"_ = array({'out < out,' * LONG_LIST})[out];"),
    "nested comments": lambda: main(nest("/*", HUGE, "", "*/")),
    "chain of aliases": lambda: main(
        f"out = A{LONG}();", "alias A0 = i32;" + each("alias A# = A$;", LONG)
    ),
    "chain of constants": lambda: main(
        f"out = c{LONG};", each("const c# = c$ + 1;", LONG) + "const c0 = 0;"
    ),
    "chain of overrides": lambda: main(
        f"out = o{LONG};", each("override o# = o$ + 1;", LONG) + "override o0 = 0;"
    ),
    "chain of calls": lambda: main("f2000();", call_chain(2000, "workgroupBarrier();")),
    "chain of pointers": lambda: main(
        "let p0 = &out;" + each("let p# = &*p$;", LONG) + f"*p{LONG} = 1;"
    ),
    "warnings on one line": lambda: each("diagnostic(off, rule#);", LONG, " "),
    "entry points": lambda: call_chain(100) + each("@fragment fn e#() { f100(); }", 100),
    "pointer specialisations": lambda: pointer_tree(8),
    "an abstract constant that is converted many times": lambda: main(
        "{ let a = array(L, L); }" * LONG_LIST, f"const L = array({'1,' * LONG_LIST});"
    ),
    "an array that a long override-expression sizes": lambda: main(
        "out = w[out];" * LONG_LIST,
        f"override o = 1; var<workgroup> w: array<i32, o{' + o' * (LONGEST - 2)}>;",
    ),
    "16 MB of comments": lambda: main("// Sixteen bytes\n" * MILLIONS),
    "chain of lets": lambda: main(
        f"let a0 = out; {each('let a# = a$ * a$;', LONG)} out = a{LONG};"
    ),
    "chain of identities": lambda: main(
        f"let a0 = u32(out); {each('let a# = abs(a$);', LONG)} out = i32(a{LONG});"
    ),
    "many exits of a loop": lambda: barrier_after(
        f"loop {{ {each('v# = 1; if v# > 0 { break; }', 200)} }}", 200
    ),
    "many variables in nested statements": lambda: barrier_after(
        nest("while v1 > 0 { if v2 > 0 {", 20, each("v# = 1;", 500), "}}"), 500
    ),
}


# These take the depth of their statements. Returns and short circuits add levels in SPIR-V.
NESTED = {
    "ifs": lambda depth: nest("if b { if b { return; }", depth - 1, "", "}"),
    "loops": lambda depth: nest("while b && b {", depth, "out--; return;", "}"),
    "switches": lambda depth: nest("switch out { default { if b { return; }", depth - 1, "", "}}"),
    "short circuits": lambda depth: nest(
        "loop { if b { return; }", depth - 1, f"_ = {nest('b && (', depth, 'b', ')')};", "}"
    ),
}


def nesting_depth(spvasm):
    merges, deepest = [], 0
    for label, merge in re.findall(r"(%\w+) = OpLabel|Merge (%\w+)", spvasm):
        if merge:
            merges.append(merge)
            deepest = max(deepest, len(merges))
        elif merges[-1:] == [label]:
            merges.pop()
    return deepest


def on_a_thread(function):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function).result()


@pytest.mark.parametrize("name", REFUSED)
def test_refused(name, monkeypatch):
    if BUILD == "pure":  # It would take a long time to use up the real allowances.
        monkeypatch.setattr("tint_py.resolver.context.SPARE_STEPS", 50_000)
        monkeypatch.setattr("tint_py.core.diagnostics.sources.SPARE_INSTRUCTIONS", 5_000)
    reason, make = REFUSED[name]
    with pytest.raises(tint_py.CompileError, match=reason) as caught:
        on_a_thread(lambda: tint_py.compile(make()))
    assert len(caught.value.diagnostics) <= limits.MAX_ERRORS


@pytest.mark.parametrize("name", ACCEPTED)
def test_accepted(name):
    module = on_a_thread(lambda: tint_py.compile(ACCEPTED[name]()))
    assert "OpEntryPoint" in on_a_thread(lambda: module.spvasm)
    support.assert_valid(module.spirv)


@pytest.mark.parametrize("name", ACCEPTED)
def test_accepted_as_text(name):
    """The three languages share a printer, so each shader takes one."""
    program = tint_py.load(ACCEPTED[name]())
    write = [program.msl, program.hlsl, program.glsl][len(name) % 3]
    if name == "doubled constant":  # Text must spell out what SPIR-V shares.
        with pytest.raises(tint_py.CompileError, match="too much text"):
            write()
    elif program.entry_points:
        assert on_a_thread(lambda: write(program.entry_points[0])).text.endswith("}\n")


@pytest.mark.skipif(BUILD == "pure" or sys.platform != "linux", reason="the promise is for these")
@pytest.mark.parametrize(
    ("statement", "count", "limit"),
    [("out += 1;\n", 1_000_000, "instructions"), ("out++;", 5_000_000, "6,000,000 tokens")],
)
def test_a_vast_shader_is_refused_within_a_gigabyte(statement, count, limit, tmp_path):
    (tmp_path / "vast.wgsl").write_text(main(statement * count))
    script = """
import pathlib, resource, tint_py
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
tint_py.compile(pathlib.Path("vast.wgsl"))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert re.search(f"CompileError.*the limit .*{limit}", done.stderr.decode(), re.DOTALL)


@pytest.mark.skipif(BUILD == "pure", reason="the pure build counts slowly")
def test_tokens_are_counted_across_files():
    half = "fn f() {" + ";" * (limits.MAX_PARTS // 2) + "}"
    with pytest.raises(tint_py.CompileError, match="6,000,000 tokens"):
        tint_py.validate(half, includes={"other.wgsl": half})


@pytest.mark.parametrize(
    "make",
    [
        lambda n: main("var a = c2;" + "a = c2;" * n, "const c0 = vec4(1, 2, 3, 4);" + SQUARED),
        lambda n: main(
            f"var a: {'S' * n * 50};" + "a = a;" * n, f"struct {'S' * n * 50} {{ a: i32 }}"
        ),
    ],
    ids=["nested constant", "long name"],
)
def test_printed_ir_is_linear(make):
    source = make(400)
    assert len(tint_py.dump(source, "ir")) < 50 * len(source)


@pytest.mark.parametrize("name", NESTED)
def test_deepest_control_flow(name):
    def compile_at(depth):
        return on_a_thread(lambda: tint_py.compile(main("let b = out > 0;" + NESTED[name](depth))))

    # spirv-val takes minutes over the full depth, so check there only what depth can break.
    assert DEEPEST <= nesting_depth(compile_at(DEEPEST).spvasm) <= 1023
    support.assert_valid(compile_at(20).spirv)
    with pytest.raises(tint_py.CompileError, match=f"{STATEMENTS}|{BRACKETS}"):
        compile_at(DEEPEST + 1)


def test_dense_blocks_and_constant_matrices_are_refused_early():
    with pytest.raises(tint_py.CompileError, match="the source is too long"):
        tint_py.validate("fn f(b: bool) {" + "if b{}" * 700_000 + "}")
    products = "".join(f"const c{n} = m{'*m' * 500};" for n in range(1000))
    with pytest.raises(tint_py.CompileError, match="too many constant vectors and matrices"):
        tint_py.validate("const m = mat4x4f();" + products)
