"""The linker takes the file that was meant, or says why not."""

import os
from pathlib import Path

import pytest
from command_line import call, save

import tint_py

MAIN = "@compute @workgroup_size(1) fn m() { %s }"
SAMPLES = """
    @group(0) @binding(0) var t: texture_2d<f32>;
    @group(0) @binding(1) var s: sampler;
    fn sample(uv: vec2f) { if uv.x > 0 { _ = textureSample(t, s, uv); } }
"""
OFF = "diagnostic(off, derivative_uniformity);"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(files, main="main.wesl", **keywords):
    save(files)
    return tint_py.load(Path(main), **keywords)


def refusal(files, **keywords):
    with pytest.raises(tint_py.CompileError) as caught:
        load(files, **keywords)
    first = caught.value.diagnostics[0]
    return " / ".join(part.message for part in (first, *first.notes))


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_packages_that_share_a_file_each_have_their_own_module(link):
    save({"a/util.wesl": "const n = package::config::N;", "a/config.wesl": "const N = 1;"})
    save({"b/config.wesl": "const N = 2;"})
    link(Path("a/util.wesl").resolve(), "b/util.wesl")
    main = "const_assert a::util::n == 1 && b::util::n == 2;"
    assert not load({"main.wesl": main}, packages={"a": "a", "b": "b"}).warnings


def test_files_are_told_apart_where_none_has_a_number(monkeypatch):
    save({"main.wesl": "const_assert package::a::N < package::b::N;", "out.spv": "old"})
    save({"a.wesl": "const N = 1;", "b.wesl": "const N = 2;"})

    def unnumbered(*arguments, stat=os.stat, **keywords):
        mode, _, *rest = stat(*arguments, **keywords)
        return os.stat_result([mode, 0, *rest])

    monkeypatch.setattr(os, "stat", unnumbered)
    call("main.wesl -o out.spv")
    assert "overwrite an input" in call("main.wesl -f wgsl -o a.wesl", 1).stderr


def test_super_is_refused_outside_the_root():
    files = {"wesl.toml": "", "src/main.wesl": "const k = super::c::K;"}
    files |= {"src/c.wesl": "const K = 1;", "shaders/c.wesl": "const K = 2;"}
    assert "outside the root 'shaders'" in refusal(files, main="src/main.wesl")


@pytest.mark.parametrize("root", ["", "--root ws"])
def test_a_file_in_a_given_package_has_that_root(root):
    save({"ws/a/src/sub/k.wesl": "const_assert package::util::N == 1;"})
    save({"ws/a/src/util.wesl": "const N = 1;", "ws/a/src/sub/util.wesl": "const N = 2;"})
    call(f"ws --package a=ws/a/src -f none {root}")


@pytest.mark.parametrize(("value", "kept"), [("1", b"fast"), ("0.5", b"fast"), ("0", b"slow")])
def test_a_number_on_the_command_line_sets_the_feature(value, kept):
    save({"main.wesl": "@if(FAST) fn fast() {} @else fn slow() {}"})
    assert call(f"main.wesl -f wgsl -D FAST={value}") == (b"fn " + kept + b"() {}\n", "")


def test_a_name_in_the_wrong_place_or_misspelt_gets_a_warning():
    files = {"main.wesl": "@if(FAST) fn f() {} @if(false) fn g() { @if(RARE) return; }"}
    (wrong_place,) = load(files, constants={"FAST": 1}).warnings
    assert "given as a constant" in wrong_place.message
    (misspelt,) = load(files, features={"FASt": True, "OTHER": True}).warnings
    assert misspelt.notes[0].message == "did you mean 'FAST'?"
    shown = call("main.wesl -f none -D FASt -D RARE").stderr
    assert shown.count("warning:") == 1 and "did you mean 'FAST'?" in shown
    call("main.wesl -o a.spv -D FASt -Werror", 1)
    assert not Path("a.spv").exists()


def test_a_batch_warns_only_of_names_that_no_shader_uses():
    save({"a.wesl": "@if(FOG) fn f() {}", "b.wesl": "@if(FOGS) fn f() {}"})
    assert "warning:" not in call(". -f none -D FOG").stderr
    assert call(". -f none -D FOG -D SUN").stderr.count("warning: -D sets 'SUN'") == 1


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('Root = "src"', "root"),
        ("[dependancies]", "dependencies"),
        ("[dependencies]\na = { pth = 1 }", "path"),
    ],
)
def test_an_unknown_key_of_a_manifest_gets_a_warning(text, meant):
    (warning,) = load({"wesl.toml": text, "main.wesl": ""}).warnings
    assert (warning.file, warning.notes[0].message) == ("wesl.toml", f"did you mean '{meant}'?")
    assert warning.line == text.count("\n") + 1


def test_a_filter_covers_only_its_own_module():
    entry = "@fragment fn m(@location(0) uv: vec2f) { package::lib::sample(uv); %s }"
    files = {"lib.wesl": OFF + SAMPLES, "main.wesl": entry % ""}
    assert not tint_py.validate(load(files).wgsl().text)
    files["main.wesl"] = entry % "if uv.y > 0 { _ = dpdx(uv); }"
    assert "'dpdx' must only be called" in refusal(files)
    files = {"lib.wesl": SAMPLES, "main.wesl": OFF + entry % ""}
    assert "'textureSample' must only be called" in refusal(files)


def test_a_resource_is_not_renamed_for_a_built_in():
    main = "@group(0) @binding(0) var<uniform> step: f32;" + MAIN % "_ = package::lib::f(step);"
    files = {"main.wesl": main, "lib.wesl": "fn f(x: f32) -> f32 { return step(0, x); }"}
    assert "the host knows 'step' by its name" in refusal(files)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_names_depend_only_on_the_modules_paths(order):
    library = "@group(0) @binding(%d) var<uniform> data: S; struct S { x: f32 }"
    main = MAIN % "".join(f"_ = package::{name}::data;" for name in order)
    program = load({"a.wesl": library % 0, "b.wesl": library % 1, "main.wesl": main})
    found = {name: (b.binding, b.type.name) for name, b in program.reflect().bindings.items()}
    assert found == {"data_a": (0, "S"), "data_b": (1, "S_b")}


def test_a_missing_item_of_a_package_is_traced_to_its_module():
    files = {
        "kit/noise/hash.wesl": "fn jitter() {}",
        "main.wesl": "import kit::jitter;" + MAIN % "jitter();",
    }
    shown = refusal(files, packages={"kit": "kit"})
    assert shown.startswith("'kit' has no item 'jitter' / 'kit::noise::hash' has one")


@pytest.mark.parametrize("edition", ['edition = "unstable_2025"', ""])
@pytest.mark.parametrize("own", ["package.wesl", "lib.wesl", "lib.wgsl"])
def test_packages_as_they_are_published(edition, own):
    files = {"wesl.toml": '[dependencies]\nkit = { package = "@a/kit", path = "k" }'}
    files |= {"k/wesl.toml": f'{edition}\nroot = "."', f"k/{own}": "const N = 3;"}
    assert not load(files | {"main.wesl": "const_assert kit::N == 3;"}).warnings


@pytest.mark.parametrize(
    "text", ["a" + ".a" * 20_000 + " = 1", "[a" + ' . "a"' * 9000 + "]"], ids=len
)
def test_a_vast_dotted_key_is_refused(text):
    assert "too many parts" in refusal({"wesl.toml": text, "main.wesl": ""})


def test_a_name_is_sought_among_wildcards_once():
    files = {f"m{n}.wesl": "public import package::k::K;" for n in range(2000)}
    main = "".join(f"import package::m{n}::*;" for n in range(2000)) + MAIN % ("_ = K;" * 50_000)
    assert len(load(files | {"k.wesl": "const K = 1;", "main.wesl": main}).files) == 2002
