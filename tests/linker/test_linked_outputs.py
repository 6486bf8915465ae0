"""What is made from a linked project has its declarations, and names the files that they are in."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
import support
import web
from command_line import call, save
from source_maps import origins

import tint_py

MAIN, UTIL, LIGHT = "app/shaders/main.wesl", "app/shaders/util.wesl", "lib/light.wesl"
FILES = {
    "app/wesl.toml": 'edition = "2026_pre"\ndependencies.lib = { path = "../lib" }',
    MAIN: """\
import lib::light::{Light as Inner, shade as lit, data as gains};
import package::util;
struct Light { base: f32, inner: Inner }
@group(0) @binding(0) var<storage, read_write> data: array<Light>;
fn shade(x: f32) -> f32 { return x + constants::LIFT; }
@compute @workgroup_size(constants::N)
fn main(@builtin(local_invocation_index) i: u32) {
    let twice = shade(data[i].base);
    data[i].base = lit(data[i].inner) + util::twice(twice) + gains[0];
    util:: /* :: */
        store(i);
}
""",
    UTIL: """\
var<workgroup> last: u32;
fn twice(x: f32) -> f32 { return x * 2; }
fn store(i: u32) { @if(RACE) last = i; }
""",
    LIGHT: """\ufeff\
struct Light { power: f32 }\r
@group(0) @binding(1) var<storage> data: array<f32>;\r
/* 😀 */ fn shade(light: Light) -> f32 { return light.power * data[1]; }\r
""",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(FILES)


def load(**features):
    return tint_py.load(Path(MAIN), constants={"N": 2, "LIFT": 0.5}, features=features)


def bindings(program, gains):
    data = program.reflect().bindings["data"].type.zeros(2)
    data["base"], data["inner"]["power"] = [1, 2], [3, 4]
    return {"data": data, (0, 1): np.array(gains, np.float32)}


@pytest.mark.parametrize("minify", [False, True])
def test_each_identifier_leads_to_its_original(tmp_path, minify):
    written = load().wgsl(minify=minify)
    assert sorted(written.source_map["sources"]) == [MAIN, UTIL, LIGHT]
    found = origins(tmp_path, written)
    assert sum(origin["source"] is None for _, origin in found) == 2  # The constants' declarations.
    for _, origin in found:
        assert not origin["source"] or re.match(r"\w+", origin["rest"])[0] == origin["name"]

    def places_of_one_word(name, source):
        word = next(w for w, o in found if (o["name"], o["source"]) == (name, source))
        return {(o["source"], o["line"], o["column"], o["name"]) for w, o in found if w == word}

    assert places_of_one_word("shade", LIGHT) >= {(LIGHT, 3, 12, "shade"), (MAIN, 9, 19, "lit")}
    assert places_of_one_word("store", UTIL) >= {(UTIL, 3, 3, "store"), (MAIN, 11, 8, "store")}
    assert places_of_one_word("twice", MAIN) >= {(MAIN, 8, 8, "twice"), (MAIN, 9, 52, "twice")}


@pytest.mark.parametrize(
    "source",
    [
        "diagnostic(off, package);",
        "@# fn f() {}",
        "fn f() @# {}",
        "fn f() { @# if true {} }",
        "fn f() { @# loop { break; } }",
        "fn f() { while true @# {} }",
        "fn f() { loop { break; continuing @# {} } }",
        "fn f() { @# switch 0 { default {} } }",
        "fn f() { switch 0 @# { default {} } }",
    ],
)
def test_no_reserved_word_reaches_the_text_as_a_rule(source):
    with pytest.raises(tint_py.CompileError, match="'package' is a reserved word"):
        tint_py.load(source.replace("#", "diagnostic(off, a.package)"), language="wesl")


def test_a_manifest_is_no_source_even_if_it_is_broken():
    save({"lib/wesl.toml": "edition =", MAIN: "import lib::light::*; fn unused() {}"})
    assert load().wgsl().source_map["sources"] == [MAIN]


def test_the_commands_map_finds_the_files_from_where_it_is():
    Path("out").mkdir()
    call(f"{MAIN} -D N=2 -D LIFT=1 --minify -o out/a.wgsl --source-map out/a.map")
    sources = json.loads(Path("out/a.map").read_text())["sources"]
    assert sorted(sources) == [f"../{name}" for name in (MAIN, UTIL, LIGHT)]


def test_host_code_tells_structures_of_one_name_apart(tmp_path):
    program = load()
    assert list(program.reflect().bindings) == ["data", "data_light"]
    main = """#include <stdio.h>
        int main(void) { printf("%d %d", (int)sizeof(Light), (int)sizeof(Light_light)); }"""
    assert support.run_c(tmp_path, "c", program.reflect().c_structs() + main) == b"8 4"
    web.tsc(tmp_path, {"shader": program.typescript(minify=True)})
    script = """
        import { bindings, code, entryPoints } from "./shader.js";
        const bytes = bindings.data.encode([{ base: 1, inner: { power: 2 } }]);
        output = [code, entryPoints.main.workgroupSize, [...new Float32Array(bytes)]];"""
    code, *rest = web.node(tmp_path, script)
    assert rest == [[2, 1, 1], [1, 2]]
    assert web.tint_errors(tmp_path, [code]) == [None]


def test_the_tree_names_each_file():
    rows = [row.split(maxsplit=1) for row in load().dump("ast").splitlines()]
    assert [f"{MAIN}:5:1", "fn shade -> f32"] in rows
    assert [f"{LIGHT}:3:9", "fn shade_light -> f32"] in rows


def test_a_run_and_its_trace():
    program = load()
    given = bindings(program, [100, 10])
    trace = program.run(given, trace=1).trace
    assert given["data"]["base"].tolist() == [133, 145]
    assert [(step.file, step.line, step.value) for step in trace if step.kind != "load"] == [
        (MAIN, 5, 2.5),
        (MAIN, 8, 2.5),
        (LIGHT, 3, 40),
        (UTIL, 2, 5),
        (MAIN, 9, 145),
    ]
    assert program.call("twice", [1, 2]).tolist() == [2, 4]


def test_a_trace_that_is_all_in_another_file_names_it():
    save({UTIL: "@compute @workgroup_size(1) fn m() { let a = 1; }"})
    save({MAIN: "public import package::util::m;"})
    assert f"{UTIL}:1  let a" in str(load().run(trace=0).trace)


def test_a_trace_follows_line_directives():
    source = '#line 40 "lib.wgsl"\n@compute @workgroup_size(1) fn m() { let a = 1; }'
    assert "lib.wgsl:40  let a" in str(
        tint_py.load(source, line_directives=True).run(trace=0).trace
    )


def test_findings_are_in_the_imported_files():
    program = load(RACE=True)
    with pytest.raises(tint_py.RunError) as raised:
        program.run(bindings(program, [1]))
    found = {(d.file, d.line, d.message.split(":")[0][:24]) for d in raised.value.diagnostics}
    assert found == {(LIGHT, 3, "index 1 is out of bounds"), (UTIL, 3, "data race on 'last'")}
