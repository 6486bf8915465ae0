"""The rules of linking, checked on the declarations that result."""

import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
import support

import tint_py
from tint_py.core import limits

ENTRY = "@compute @workgroup_size(1) fn main() { %s }"


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Write a project, in which `a/b` stands for `a/b.wesl`, and load its main module."""
    monkeypatch.chdir(tmp_path)

    def write_and_load(main, files=(), at="main.wesl", **keywords):
        for name, text in {**dict(files), at: main}.items():
            path = tmp_path / (name if "." in name else name + ".wesl")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        return tint_py.load(Path(at), **keywords)

    return write_and_load


def constants(program):
    return {name: each.value for name, each in program.reflect().constants.items()}


def declared(program):
    pattern = r"(?m)^(?:@.* )?(?:fn|const|struct|alias|override|var(?:<.*?>)?) (\w+)"
    return set(re.findall(pattern, program.wgsl().text))


def refusal(load, *arguments, **keywords):
    """The first error's place, and its message with those of its notes."""
    with pytest.raises(tint_py.CompileError) as caught:
        load(*arguments, **keywords)
    first = caught.value.diagnostics[0]
    place = f"{first.file.replace(os.sep, '/')}:{first.line}:{first.column}"
    return place, "\n".join(each.message for each in (first, *first.notes))


LIBRARY = {
    "a": "const x = 1; const y = 2; const unused = 3;",
    "sub/b": "const x = 10; const up = super::super::a::y; const beside = super::c::z;",
    "sub/c.wgsl": "const z = 20;",
    "package": "const top = 30;",
}


@pytest.mark.parametrize(
    ("imports", "expression", "value"),
    [
        ("import package::a::x;", "x", 1),
        ("import package::a::x as other;", "other", 1),
        ("import package::a;", "a::y", 2),
        ("import package::a as m;", "m::y", 2),
        ("import package::{a::{x, y}, sub::b::x as bx};", "x + y + bx", 13),
        ("import {package::a::x, super::a::y,};", "x + y", 3),
        ("import package::sub;", "sub::b::x", 10),
        ("import package::a::*;", "x + y", 3),
        ("import package::a::*; import package::sub::b::x;", "x", 10),
        ("import package::a::x; import super::a::x;", "x", 1),
        ("import package::top;", "top", 30),
        ("", "package::a::x + super::sub::b::x", 11),
        ("", "package::sub::b::up + package::sub::b::beside", 22),
        ("import package::nowhere::nothing; import elsewhere::*;", "5", 5),
        ("import package::a::x; fn f() { const x = 7; const_assert x == 7; }", "x", 1),
    ],
)
@pytest.mark.parametrize("parser", ["generated", "tatsu"])
def test_forms_of_import(load, imports, expression, value, parser):
    program = load(f"{imports} const result = {expression};", LIBRARY, parser=parser)
    assert constants(program)["result"] == value
    assert "unused" not in declared(program)


def test_all_of_main_is_kept_and_only_what_it_reaches_of_the_others(load):
    library = """
        struct S { a: T } alias T = f32; const N = 2; var<private> v: array<S, N>;
        fn used() { _ = v[0].a; } fn unused() { not_even_valid(); }
        @compute @workgroup_size(1) fn other_entry() {}"""
    program = load("fn idle() { package::lib::used(); }", {"lib": library})
    assert declared(program) == {"idle", "used", "v", "S", "T", "N"}


def test_a_module_is_read_only_when_something_in_it_is_used(load):
    files = {"a": "import package::b::y; const x = 1; const z = y;", "b": "not WGSL", "c": "$"}
    program = load("import package::{a::x, c::w}; const r = x;", files)
    assert [str(path) for path in program.files] == ["main.wesl", "a.wesl"]


def test_wesl_comes_before_wgsl(load):
    files = {"a.wesl": "const x = 1;", "a.wgsl": "const x = 2;"}
    assert constants(load("const r = package::a::x;", files))["r"] == 1


def test_names_change_only_where_they_would_clash(load):
    files = {"a": "const x = 1; const y = 2;", "b": "const x = 3; const x_a = 4;"}
    main = "import package::{a, b}; const x = a::x * 1000 + a::y * 100 + b::x * 10 + b::x_a;"
    assert constants(load(main, files)) == {"x": 1234, "x_a2": 1, "y": 2, "x_b": 3, "x_a": 4}


def test_linking_captures_no_name(load):
    files = {"a": "const max = 5; const n = 6; const m = min(7, 8);"}
    main = """import package::a::n as k;
        const min = 1;
        fn f() {
            const n = 2;
            const_assert k == 6 && n == 2 && max(package::a::max, 0) == 5;
            const_assert package::a::m == 7 && min == 1;
        }"""
    program = load(main, files)
    assert tint_py.validate(program.wgsl().text) == []


def test_members_and_attribute_words_are_not_names(load):
    files = {"a": "const position = 1; struct V { @builtin(position) position: vec4f }"}
    main = """const position = package::a::position;
        alias V = package::a::V;
        @vertex fn v() -> V { var o: V; o.position.x = position; return o; }"""
    support.assert_valid(load(main, files).compile().spirv)


def test_the_host_sees_what_main_reaches(load):
    library = """override gain = 2.0; @group(0) @binding(0) var<storage, read_write> data: f32;
        fn apply() { data *= gain; } @compute @workgroup_size(8) fn clear() { data = 0; }"""
    main = "public import package::lib::clear as wipe;" + ENTRY % "package::lib::apply();"
    reflection = load(main, {"lib": library}).reflect()
    assert set(reflection.entry_points) == {"main", "wipe"}
    assert (list(reflection.overrides), list(reflection.bindings)) == (["gain"], ["data"])


def test_an_override_keeps_its_name(load):
    program = load("const n = 1; override m = package::a::n + n;", {"a": "override n = 2;"})
    assert set(program.reflect().overrides) == {"m", "n"}
    files = {"a": "override n = 2;", "b": "override n = 3;"}
    place, text = refusal(load, "override m = package::a::n + package::b::n;", files)
    assert (place, "the host knows 'n' by its name" in text) == ("b.wesl:1:10", True)


def test_imports_may_be_cyclic_but_declarations_may_not(load):
    files = {"a": "import package::b::y; const x = y + 1;", "b": "const y = package::main::z;"}
    assert constants(load("const z = 1; const r = package::a::x;", files))["r"] == 2
    assert "depends on itself" in refusal(load, "const z = package::a::x;", files)[1]


def test_public_imports_pass_an_item_on(load):
    files = {"a": "public import package::b::x as y;", "b": "const x = 4;"}
    assert constants(load("const r = package::a::y;", files))["r"] == 4


def test_a_contributing_module_brings_its_assertions_and_directives(load):
    files = {"a": "enable f16; const x = 1h; const_assert x == 1;", "b": "const_assert false;"}
    program = load("import package::b; const r = package::a::x;", files)
    assert program.reflect().features == ("shader-f16",)
    files = {"a": "const x = 1;\nconst_assert x == 2;"}
    assert refusal(load, "const r = package::a::x;", files)[0] == "a.wesl:2:14"


CONDITIONS = """
    @if(A) import package::a::x;
    @else import package::sub::b::x;
    @if(A && !B) const which = 1;
    @elif(B || false) const which = 2;
    @else const which = 3;
    @if(B) { const extra = 1; const more = 2; }
    struct S { @if(A) a: f32, b: f32 }
    const imported = x;
    fn f(@if(B) p: i32) -> i32 {
        var n = 0;
        @if(A) n += 1;
        @if(B) { let k = 10; n += k; } @else { n += 100; }
        switch n { @if(A) case 101: { n = -1; } default: {} }
        @if(NEVER) var textures: binding_array<unknown>;
        return n;
    }"""


@pytest.mark.parametrize(
    ("features", "values", "members", "arguments", "result"),
    [
        ({}, {"which": 3, "imported": 10}, ["b"], [], 100),
        ({"A": True, "B": False}, {"which": 1, "imported": 1}, ["a", "b"], [], -1),
        ({"B": True}, {"which": 2, "imported": 10, "extra": 1, "more": 2}, ["b"], [0], 10),
    ],
)
@pytest.mark.parametrize("parser", ["generated", "tatsu"])
def test_conditions(load, features, values, members, arguments, result, parser):
    program = load(CONDITIONS, LIBRARY, features=features, parser=parser)
    assert constants(program) == values | {"x": values["imported"]}
    assert list(program.reflect().structs["S"].dtype().names) == members
    assert program.call("f", *arguments) == result


def test_braces_with_only_a_condition_open_no_scope(load):
    main = "fn f() -> i32 { @if(A) { let n = 1; } @else { let n = 2; } return n; }"
    assert load(main).call("f") == 2


def test_constants_take_the_type_of_each_use(load):
    main = "import constants::N; const a: u32 = N; const b: f32 = N; const c = constants::HALF;"
    values = constants(load(main, constants={"N": 4, "HALF": 0.5}))
    assert (values["a"], values["b"], values["c"]) == (4, 4.0, 0.5)


def test_a_package_may_import_packages_and_each_module_is_linked_once(load):
    files = {
        "one/m": "var<private> count: i32; fn bump() { count++; }",
        "two/n": "fn twice() { first::m::bump(); again::m::bump(); }",
    }
    given = {"first": "one", "again": "two/../one", "second": "two"}
    program = load("fn f() { second::n::twice(); }", files, packages=given)
    assert declared(program) == {"f", "twice", "bump", "count"}


def manifest(rest):
    return f'edition = "2026_pre"\n{rest}\n'


def test_a_manifest_gives_the_root_and_dependencies_which_may_be_cyclic(load):
    files = {
        "app/wesl.toml": manifest('root = "src"\n[dependencies]\nlib = { path = "../lib" }'),
        "app/src/util": "const u = 1;",
        "lib/wesl.toml": manifest('[dependencies]\napp = { path = "../app" }'),
        "lib/shaders/m": "const v = app::util::u + 10;",
    }
    main = "const r = package::util::u + lib::m::v;"
    program = load(main, files, at="app/src/passes/main.wesl")
    assert constants(program) == {"r": 12, "u": 1, "v": 11}
    assert {path.as_posix() for path in program.files} > {"app/wesl.toml", "lib/wesl.toml"}


def test_a_cycle_of_symbolic_links_ends(load, tmp_path):
    (tmp_path / "again").symlink_to(".")
    (tmp_path / "knot.wesl").symlink_to("knot.wesl")
    files = {"a": "const x = 1; const y = super::again::a::x;"}
    assert constants(load("const r = package::again::again::a::y;", files)) == dict.fromkeys(
        "rxy", 1
    )
    assert "cannot find the module" in refusal(load, "const r = package::knot::x;")[1]


def test_files_may_be_saved_with_a_byte_order_mark_and_crlf(load):
    files = {"wesl.toml": manifest('root = "."'), "a": "// one\nconst x = 1;\nconst y = z;\n"}
    saved = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()}
    assert constants(load("const r = package::a::x;", saved))["r"] == 1
    main = "const r = package::a::y;"
    assert refusal(load, main, saved) == refusal(load, main, files)


BROKEN = {
    "a": "const colour = 1;\nprivate const secret = 2;\n@if(FOG) const fog = 3;\nconst x = 4;",
    "b": "const x = 5;\nfn bad() { let a: u32 = 1.5; }",
    "syntax": "const x = ;",
    "loop_a": "public import package::loop_b::x;",
    "loop_b": "public import package::loop_a::x;",
    "filters": "diagnostic(off, derivative_uniformity); const x = 1;",
}


@pytest.mark.parametrize(
    ("main", "place", "words"),
    [
        ("const r = package::aa::x;", "main.wesl:1:11", ["'aa.wesl' and 'aa.wgsl'"]),
        ("import package::a::color;\nconst r = color;", "main.wesl:1:8", ["mean 'colour'"]),
        ("const r = package::a::secret;", "main.wesl:1:11", ["is private"]),
        ("import package::a::*; const r = secret;", "main.wesl:1:33", ["this one is private"]),
        ("const r = package::a::fog;", "main.wesl:1:11", ["this condition removed 'fog'"]),
        ("import package::{a::x, b::x};", "main.wesl:1:24", ["imported twice", "'as'"]),
        ("import package::a::x; const x = 1;", "main.wesl:1:29", ["declared and imported"]),
        ("import package::{a::*, b::*}; const r = x;", "main.wesl:1:41", ["ambiguous"]),
        ("const r = super::super::a::x;", "main.wesl:1:11", ["climb out"]),
        ("const r = a::x;", "main.wesl:1:11", ["unknown package", "'package::a'"]),
        ("const r = bevy::m::x;", "main.wesl:1:11", ["--package bevy=DIR"]),
        ("const r = constants::N;", "main.wesl:1:11", ["-D N=NUMBER"]),
        ("fn f() { package::b::bad(); }", "b.wesl:2:25", ["expected 'u32'"]),
        ("const r = package::syntax::x;", "syntax.wesl:1:11", ["expected an expression"]),
        ("const r = package::loop_a::x;", "loop_b.wesl:1:15", ["in a circle"]),
        ("const a = 1;\nimport package::a::x;", "main.wesl:2:8", ["must come before"]),
        ("@else const a = 1;", "main.wesl:1:1", ["'@if'"]),
        ("@if(1 + 1) const a = 1;", "main.wesl:1:5", ["condition"]),
        ("struct S { @if(A) a: i32, b: i32 } const r = S().a;", "main.wesl:1:50", ["removed 'a'"]),
        (
            "const r = package" + "::a" * limits.MAX_PATH_SEGMENTS + ";",
            "main.wesl:1:11",
            ["at most"],
        ),
        (
            "diagnostic(error, a.b);\ndiagnostic(off, a.b); const r = package::filters::x;",
            "main.wesl:2:11",
            ["already filtered"],
        ),
    ],
)
def test_bad_projects(load, main, place, words):
    found, text = refusal(load, main, BROKEN)
    assert (found, [word for word in words if word not in text]) == (place, []), text


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (manifest("root = "), 2, "invalid TOML"),
        ('\nedition = "1999"', 2, "'edition' must be"),
        (manifest("root = 3"), 2, "must be a string"),
        (manifest('root = "/etc"'), 2, "must be relative"),
        (manifest('[dependencies]\nlib = "1.0"'), 3, "a table, with a 'package' or a 'path'"),
        (manifest("a = " + "[" * 100_000), 1, "nested too deeply"),
    ],
    ids=range(6),
)
def test_bad_manifests(load, text, line, words):
    place, message = refusal(load, "", {"wesl.toml": text})
    assert place.startswith(f"wesl.toml:{line}:")
    assert words in message


def test_a_long_chain_of_modules_links_up_to_the_limit(load):
    last = limits.MAX_MODULES - 1
    files = {f"m{n}": f"const x = package::m{n + 1}::x + 1;" for n in range(last)}
    files[f"m{last}"] = "const x = 0;"
    assert load(f"const_assert package::m1::x == {last - 1};", files).warnings == []
    assert "at most 10,000 modules" in refusal(load, "const r = package::m0::x;")[1]


def test_wgsl_keeps_chromes_verdict_unless_wesl_is_asked_for(load):
    main, files = "import package::a::x; const r = x;", {"a": "const x = 1;"}
    assert "WESL" in refusal(load, main, files, at="main.wgsl")[1]
    assert "WESL" in refusal(load, "@if(A) const a = 1;", at="main.wgsl")[1]
    assert constants(load(main, at="main.wgsl", features={}))["r"] == 1
    assert constants(tint_py.load(main, root="."))["r"] == 1


def test_a_linked_reflection_survives_pickling(load):
    files = {"a": "\n@compute @workgroup_size(2048) fn wide() {}"}
    reflection = pickle.loads(
        pickle.dumps(load("public import package::a::wide;", files).reflect())
    )
    assert {(each.file, each.line) for each in reflection.check_limits()} == {("a.wesl", 2)}


def test_line_directives_rename_what_follows_them():
    source = 'const a = 1;\n#line 40 "lib.wgsl"\nconst b = c;\n#line 7\n\nconst d = e;'
    with pytest.raises(tint_py.CompileError) as caught:
        tint_py.load(source, line_directives=True)
    places = [(each.file, each.line) for each in caught.value.diagnostics]
    assert places == [("lib.wgsl", 40), ("lib.wgsl", 8)]
    with pytest.raises(tint_py.CompileError, match="#"):
        tint_py.load(source)


def test_plain_wgsl_imports_no_linker():
    code = "import sys, tint_py; tint_py.compile('fn f() {}'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-P", "-c", code], capture_output=True, check=True)
    assert b"tint_py.resolver" in loaded.stdout
    assert b"tint_py.linker" not in loaded.stdout
