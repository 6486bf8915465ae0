"""Packages, as a package manager installs them, and a manifest's choice of files."""

import json
import os
from pathlib import Path

import pytest
from command_line import call, save

import tint_py


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def needs(*names, **more):
    return json.dumps({"dependencies": dict.fromkeys(names, "1"), **more})


def bundle(modules):
    return f"""import other from "other"; // modules: {{ "not": "these" }}
        throw new Error("it was run");
        export const weslBundle = {{ name: "kit", modules: {json.dumps(modules)} }};"""


def refusal(main="main.wesl"):
    return call(f"{main} -f none", 1).stderr


@pytest.mark.parametrize(
    "files",
    [
        {"wesl.toml": 'root = "src"', "src/math/n.wesl": "const N = 3;"},
        {"shaders/math/n.wesl": "const N = 3;"},
        {"math/n.wgsl": "const N = 3;"},
        {"dist/weslBundle.js": bundle({"./math/n.wesl": "// 𠀀 \\\nconst N = 3;"})},
        {"dist/weslBundle.js": "var b={'modules':{'math/n.wgsl':`const\\x20N =\n 3;`,}}"},
        {"dist/math/n/weslBundle.js": bundle({"math/n.wesl": "const N = 3;"})},
    ],
)
@pytest.mark.parametrize(
    ("project", "name"),
    [
        ({"package.json": needs("@a/my-kit")}, "a__my_kit"),
        (
            {"package.json": needs("@a/my-kit"), "app/wesl.toml": 'dependencies = "auto"'},
            "a__my_kit",
        ),
        ({"app/wesl.toml": '[dependencies]\nkit = { package = "@a/my-kit" }'}, "kit"),
    ],
)
def test_an_installed_package_needs_no_flag(files, project, name):
    save({f"node_modules/@a/my-kit/{path}": text for path, text in files.items()} | project)
    save({"node_modules/@a/my-kit/package.json": "{}"})
    save({"app/shaders/main.wesl": f"const_assert {name}::math::n::N == 3;"})
    assert call("app/shaders/main.wesl -f none") == (b"", "")


def test_each_package_gets_its_own_dependency_through_pnpms_links():
    store = "node_modules/.pnpm"
    for version in (1, 2):
        folder = f"{store}/core@{version}/node_modules/core"
        save({f"{folder}/package.json": "{}", f"{folder}/lib.wesl": f"const V = {version};"})
    kit = f"{store}/kit@1/node_modules"
    save(
        {
            f"{kit}/kit/package.json": needs("core", name="kit"),
            f"{kit}/kit/own.wesl": "const O = 0;",
        }
    )
    save(
        {
            f"{kit}/kit/lib.wesl": "const V = core::V + kit::own::O;",
            "package.json": needs("kit", "core"),
        }
    )
    os.symlink("../../core@1/node_modules/core", f"{kit}/core")
    os.symlink(".pnpm/kit@1/node_modules/kit", "node_modules/kit")
    os.symlink(".pnpm/core@2/node_modules/core", "node_modules/core")
    save({"main.wesl": "const_assert kit::V == 1 && core::V == 2;"})
    call("main.wesl -f none")


def test_messages_name_the_package_and_the_module():
    save({"package.json": needs("kit", "absent"), "node_modules/kit/package.json": "{}"})
    save({"node_modules/kit/dist/weslBundle.js": bundle({"noise.wesl": "\nconst N = nope;"})})
    for path, words in {
        "kit::noise::N": "kit/dist/weslBundle.js#noise.wesl:2:11: error: unknown name 'nope'",
        "kit::nose::N": "did you mean 'noise'?",
        "absent::N": "'absent' is not installed",
        "crate_::N": "a package from Cargo needs '--package crate_=DIR'",
    }.items():
        save({"main.wesl": f"const a = {path};"})
        assert words in refusal()


@pytest.mark.parametrize(
    "text", ["", 'x = { modules: { "lib.wgsl": `${f()}` } }', 'x = { modules: { "a": "b']
)
def test_a_bundle_that_is_not_plain_data_is_refused(text):
    save({"package.json": needs("kit"), "node_modules/kit/package.json": "{}"})
    save({"node_modules/kit/dist/weslBundle.js": text, "main.wesl": "const a = kit::N;"})
    assert "is not a bundle of WESL modules" in refusal()


@pytest.mark.parametrize(
    "rule",
    ['exclude = ["**/test"]', 'exclude = ["shaders/*/b?d.wesl"]', 'include = ["shaders/*.wesl"]'],
)
def test_a_manifest_says_which_files_are_the_packages(rule):
    save({"wesl.toml": rule, "shaders/main.wesl": "", "shaders/test/bad.wesl": "const N = nope;"})
    assert call(". -f none").stderr.startswith("1 file: 1 ok")
    assert "unknown name" in refusal("shaders/test/bad.wesl")
    save({"shaders/main.wesl": "const a = package::test::bad::N;"})
    assert "is left out by the 'include' and 'exclude'" in refusal("shaders/main.wesl")


def test_a_nested_project_is_no_part_of_the_package():
    save({"wesl.toml": 'root = "."', "a/wesl.toml": "", "a/b.wesl": "const N = 1;"})
    save({"main.wesl": "const a = package::a::b::N;"})
    assert "belongs to the package of" in refusal()


def test_a_constant_may_have_a_type_or_be_a_vector():
    save({"main.wesl": "const n = constants::N; const sun = constants::SUN; @if(N) const on = 1;"})
    reflected = json.loads(call("main.wesl -f json -D N=4u -D 'SUN=vec3f(0,1,0)'").stdout)
    found = {each["name"]: (each["type"], each["value"]) for each in reflected["constants"]}
    assert (found["n"], found["sun"]) == (("u32", 4), ("vec3<f32>", [0, 1, 0])) and "on" in found
    assert b"on =" not in call("main.wesl -f wgsl -D N=0u -D SUN=1").stdout
    program = tint_py.load(Path("main.wesl"), constants={"N": "-2i", "SUN": (0, 0.5)})
    assert program.reflect().constants["sun"].value == [0, 0.5]


KIT = {"math/n.wesl": "const N = 3;"}
USES_KIT = {"shaders/main.wesl": "const_assert kit::math::n::N == 3;"}


@pytest.mark.parametrize("listed", ['["kit"]', '["other", "kit/math"]', '["auto"]'])
def test_dependencies_as_a_list(listed):
    save(USES_KIT | {"wesl.toml": f"dependencies = {listed}", "package.json": needs("kit")})
    save(
        {"node_modules/kit/package.json": "{}", "node_modules/kit/dist/weslBundle.js": bundle(KIT)}
    )
    assert call("shaders/main.wesl -f none") == (b"", "")
    save({"wesl.toml": "dependencies = []"})
    assert "unknown package 'kit'" in refusal("shaders/main.wesl")


@pytest.mark.parametrize(
    ("description", "file"),
    [
        ({"exports": "./lib/weslBundle.js"}, "lib/weslBundle.js"),
        ({"exports": {".": {"types": "./a.d.ts", "import": "./lib/a.mjs"}}}, "lib/a.mjs"),
        ({"exports": {"require": "./a.cjs", "default": ["./lib/a.js"]}}, "lib/a.js"),
        ({"exports": {"./*": "./no/*.js", "./math/*": "./lib/*/b.js"}}, "lib/n/b.js"),
        ({"exports": {".": "./index.js", "./math": "./lib/m.js"}}, "lib/m.js"),
        ({"main": "lib/weslBundle.js"}, "lib/weslBundle.js"),
    ],
)
def test_a_bundle_is_found_as_node_finds_it(description, file):
    save(USES_KIT | {"package.json": needs("kit"), f"node_modules/kit/{file}": bundle(KIT)})
    save({"node_modules/kit/package.json": json.dumps(description)})
    save({"node_modules/kit/index.js": "export const unrelated = 1;"})
    assert call("shaders/main.wesl -f none") == (b"", "")


@pytest.mark.parametrize(
    "text",
    [
        "const other = {{ modules: {0} }}; export const weslBundle = {{ modules: {1} }};",
        "export const weslBundle = {{ dependencies: [{{ modules: {0} }}], modules: {1} }};",
        "var a = {{ modules: {0} }}, b = {{ modules: {1} }}; export {{ b as default }};",
        "const a = {{ modules: {0} }}, b = {{ modules: {1} }}; export default b;",
        "const a = {{ modules: {0} }}; export default {{ modules: {1} }};",
    ],
)
def test_a_bundle_that_holds_another(text):
    path, other = "node_modules/kit/dist/weslBundle.js", {"math/n.wesl": "const N = 4;"}
    save(USES_KIT | {"package.json": needs("kit"), "node_modules/kit/package.json": "{}"})
    save({path: text.format(json.dumps(other), json.dumps(KIT))})
    assert call("shaders/main.wesl -f none") == (b"", "")
    save({path: f"f({{ modules: {json.dumps(other)} }}, {{ modules: {json.dumps(KIT)} }});"})
    assert "is not a bundle" in refusal("shaders/main.wesl")


def test_a_build_depends_on_the_link_to_a_package():
    save(USES_KIT | {"package.json": needs("kit"), "store/1/package.json": "{}"})
    save({"store/1/math/n.wesl": "const N = 3;", "node_modules/.keep": ""})
    os.symlink("../store/1", "node_modules/kit")
    call("shaders/main.wesl -o main.spv --depfile main.d")
    assert "node_modules/kit/package.json" in Path("main.d").read_text()


@pytest.mark.parametrize("pattern", ["**/*.w[eg]sl", "**/*.{wesl,wgsl}", "[id]/*.wesl", "[id]"])
def test_patterns_as_wesl_js_takes_them(pattern):
    save({"wesl.toml": f'include = ["shaders/{pattern}"]', "shaders/[id]/a.wesl": "fn"})
    assert "a.wesl:1:3: error" in call(". -f none", 1).stderr


def test_a_pattern_that_matches_nothing_is_reported():
    save({"wesl.toml": 'include = ["shaders/*.wesl", "shader/*.wgsl"]', "shaders/a.wesl": ""})
    assert "note: 'shader/*.wgsl' matches no shader" in call(". -f none -Werror").stderr
    save({"shaders/b.wgsl": "fn"})
    assert "wesl.toml:1:1: warning: 'shader/*.wgsl' matches" in call(". -f none").stderr
    Path("shaders/a.wesl").unlink()
    assert "leave out every shader" in call(". -f none", 1).stderr


def test_node_modules_is_left_out_unless_it_is_named():
    save({"a.wgsl": "", "node_modules/kit/broken.wgsl": "fn"})
    assert "1 file: 1 ok" in call(". -f none").stderr
    assert "broken.wgsl:1:3" in call("node_modules -f none", 1).stderr


@pytest.mark.parametrize(("format", "suffix"), [("c", "_spv"), ("c-structs", "_X_GROUP")])
def test_files_of_one_name_get_c_names_that_differ(format, suffix):
    source = "@group(0) @binding(0) var<uniform> x: f32; @compute @workgroup_size(1) fn main() {}"
    names = {"sky/shader": "sky_shader", "water/shader": "water_shader", "water/foam": " foam"}
    save({f"in/{path}.wgsl": source for path in names})
    call(f"in -f {format} --out-dir out")
    for path, name in names.items():
        assert (name + suffix).lower() in Path(f"out/{path}.h").read_text().lower()
