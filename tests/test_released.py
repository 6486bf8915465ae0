"""Drives every function, keyword and flag of the first release, so that none can vanish.

The names are spelled out here, not taken from the product's tables. Add to them; never change one.
"""

import inspect
import json
from pathlib import Path

import pytest
from command_line import call, save
from support import tool

import tint_py

SHADER = """
enable f16;
const LIMIT = 4;
struct Params { count: u32 }
@id(7) override gain = 1.0;
@group(0) @binding(0) var<storage, read_write> values: array<f32>;
@group(0) @binding(1) var<uniform> params: Params;
var<workgroup> total: f32;
var<immediate> offset: f32;

@compute @workgroup_size(8) fn sum() {
    while values[params.count] < 9 { values[params.count] += gain + total; }
}
@vertex fn place(@location(0) x: f16) -> @builtin(position) vec4f {
    return vec4(f32(x) + offset);
}
"""
LIBRARY = "@fragment fn shade() {}"
WARNS = "@fragment fn main() { return; let a = 1; }"
BAD = "const a = nope;"

SOURCE = {"filename": "<source>", "includes": (), "parser": "generated"}
PIPELINE = {"entry_point": None, "overrides": None}
SWITCHES = [
    "disable_robustness",
    "disable_workgroup_init",
    "disable_loop_bounding",
    "use_storage_input_output_16",
    "flip_y",
    "rename_all",
    "debug_info",
]
MODULE = {**dict.fromkeys(SWITCHES, False), "spirv_version": "1.3", "remap_bindings": None}
SIGNATURES = {
    "compile": (["source"], {**SOURCE, **PIPELINE, **MODULE}),
    "validate": (["source"], {**SOURCE}),
    "reflect": (["source"], {**SOURCE, **PIPELINE, "remap_bindings": None}),
    "dump": (["source", "form"], {**SOURCE, **PIPELINE}),
    "batch": (["function", "paths"], {"includes": (), "jobs": None}),
}

# Flags that change the module, and the keywords that do the same.
CHANGES = {
    **{"--" + switch.replace("_", "-"): {switch: True} for switch in SWITCHES},
    "-g": {"debug_info": True},
    "--flip-y true --rename-all=false": {"flip_y": True},
    "--entry-point sum": {"entry_point": "sum"},
    "-ep place": {"entry_point": "place"},
    "--overrides gain=2": {"overrides": {"gain": 2}},
    "--overrides 7=0x1p2": {"overrides": {7: 4}},
    "--spirv-version 1.4": {"spirv_version": "1.4"},
    "--remap-bindings 0:0=1:2,0:1=3:4": {"remap_bindings": {(0, 0): (1, 2), (0, 1): (3, 4)}},
    "--include library.wgsl": {"includes": {"library.wgsl": LIBRARY}},
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"a.wgsl": SHADER, "library.wgsl": LIBRARY, "warns.wgsl": WARNS, "bad.wgsl": BAD})


def compiled(**keywords):
    return tint_py.compile(SHADER, filename="a.wgsl", **keywords)


def test_names():
    assert {*SIGNATURES, "CompileError", "Diagnostic", "Module", "Reflection"} <= {*tint_py.__all__}
    assert isinstance(compiled(), tint_py.Module)
    assert isinstance(tint_py.reflect(SHADER), tint_py.Reflection)


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    function, (positional, keywords) = getattr(tint_py, name), SIGNATURES[name]
    parameters = inspect.signature(function).parameters
    assert inspect.isfunction(function) and function.__doc__
    assert list(parameters)[: len(positional)] == positional
    assert {keyword: parameters[keyword].default for keyword in keywords} == keywords


@pytest.mark.parametrize("flags", CHANGES)
def test_flags_and_keywords_that_change_the_module(flags):
    expected = compiled(**CHANGES[flags]).spirv
    assert expected != compiled().spirv
    assert call(f"a.wgsl -f spirv {flags}").stdout == expected
    dumped = tint_py.dump(SHADER, "ir", filename="a.wgsl", **CHANGES[flags])
    assert call(f"a.wgsl -f ir {flags}").stdout.decode() == dumped


@pytest.mark.parametrize("flags", ["--parser tatsu", "--parser generated", "--input-format wgsl"])
def test_flags_that_leave_the_module_alone(flags):
    assert call(f"a.wgsl -f spirv {flags}").stdout == compiled().spirv


def test_formats():
    module = compiled()
    texts = {
        ("spvasm", ".spvasm"): module.spvasm,
        ("c", ".h"): module.c_header(name="a_spv"),
        ("json", ".json"): tint_py.reflect(SHADER).to_json(),
        ("ir", ".ir"): tint_py.dump(SHADER, "ir"),
        ("ast", ".ast"): tint_py.dump(SHADER, "ast", filename="a.wgsl"),
    }
    outputs = {("spirv", ".spv"): module.spirv, **{k: text.encode() for k, text in texts.items()}}
    for (format, suffix), expected in outputs.items():
        assert call(f"a.wgsl --format {format}").stdout == expected
        call(f"a.wgsl -o short{suffix}")
        call(f"a.wgsl --output-name long{suffix}")
        call(f"a.wgsl -f {format} --out-dir out -j 1")
        for stem in ("short", "long", "out/a"):
            assert Path(stem + suffix).read_bytes() == expected
    assert call("a.wgsl").stdout.decode() == module.spvasm
    assert call("a.wgsl --format none") == (b"", "")
    assert "uint32_t shader_spv[]" in module.c_header()
    assert ("Float16" in module.capabilities, module.extensions, module.warnings) == (True, [], [])


def test_checks_and_reports():
    tool("spirv-val")
    save({"limits.json": '{"maxComputeWorkgroupSizeX": 4}'})
    assert call("a.wgsl -f none --validate --check-limits") == (b"", "")
    assert "maxComputeWorkgroupSizeX" in call("a.wgsl --check-limits limits.json", 1).stderr
    assert call("a.wgsl -f none --dump-ir").stdout.decode() == tint_py.dump(SHADER, "passes")
    assert b"params" in call("a.wgsl -f none --dump-inspector-bindings").stdout
    assert call(". -f none --jobs 2 -w", 1).stderr.endswith("4 files: 3 ok, 1 failed, 0 warnings\n")
    assert call("--version").stdout.startswith(f"tint-py {tint_py.__version__} (".encode())
    assert b"--overrides" in call("--help").stdout == call("-h").stdout


def test_diagnostic_flags():
    assert "error:" in call("warns.wgsl -Werror", 1).stderr
    assert call("warns.wgsl -w").stderr == ""
    assert "warning:" in call("warns.wgsl --diagnostics-format text").stderr
    (found,) = json.loads(call("warns.wgsl --diagnostics-format json").stderr)
    assert {"severity", "message", "file", "range", "notes"} <= set(found)
    for value in ("", "always", "true", "never", "false", "auto"):
        is_colored = "\x1b[" in call(f"--color {value} warns.wgsl").stderr
        assert is_colored == (value in ("", "always", "true"))


@pytest.mark.parametrize("name", ["compile", "validate", "reflect", "dump"])
@pytest.mark.parametrize("parser", ["generated", "tatsu"])
def test_keywords_of_the_front_end(name, parser):
    form = {"form": "ast"} if name == "dump" else {}
    with pytest.raises(tint_py.CompileError) as caught:
        getattr(tint_py, name)(
            source="const b = 2;",
            filename="b",
            includes=[("c", "const b = 1;")],
            parser=parser,
            **form,
        )
    (error,) = caught.value.diagnostics
    assert isinstance(error, tint_py.Diagnostic)
    assert (error.severity, error.file, error.notes[0].file) == ("error", "b", "c")
    assert (error.line, error.column, error.end_line, error.end_column) == (1, 7, 1, 8)
    assert "'b'" in error.message and error.source_line == "const b = 2;"


def test_validate_and_batch():
    results = tint_py.batch(
        function=tint_py.validate, paths=["bad.wgsl"], includes={"b": "const nope = 1;"}, jobs=1
    )
    assert results == {"bad.wgsl": []}


def test_reflection():
    shader = tint_py.reflect(
        SHADER, entry_point="sum", overrides={"gain": 3}, remap_bindings={(0, 0): (0, 5)}
    )
    assert (list(shader.entry_points), shader.overrides["gain"].value) == (["sum"], 3)
    assert (shader.features, shader.warnings) == (("shader-f16",), [])
    (layout,) = shader.bind_group_layouts(entry_points="sum")
    assert {entry["binding"] for entry in layout["entries"]} == {1, 5}
    assert len(shader.check_limits(limits={"maxComputeWorkgroupSizeX": 4})) == 1
    values = shader.bindings["values"].type
    assert values.zeros(length=3).nbytes == values.dtype(length=3).itemsize == 12


def test_the_fields_of_reflection_and_of_its_json():
    def records(shader, field):
        place = field(shader, "entry_points", "place")
        return {
            "name spirv_name stage workgroup_size subgroup_size workgroup_bytes immediate_bytes "
            "immediate features bindings overrides texture_sampler_pairs inputs outputs "
            "host_duties": place,
            "name group binding kind type access stages min_size sampler_type sample_type "
            "view_dimension multisampled format view_format": field(shader, "bindings", "params"),
            "name type builtin location blend_src interpolation sampling invariant "
            "depth_mode": field(place, "inputs", "x"),
            "name id type has_default default value": field(shader, "overrides", "gain"),
            "name type value": field(shader, "constants", "LIMIT"),
        }

    def attribute(owner, group, name):
        parts = getattr(owner, group)
        return parts[0] if group == "inputs" else parts[name]

    def key(owner, group, name):
        return next(part for part in owner[group] if part["name"] == name)

    shader = tint_py.reflect(SHADER)
    data = json.loads(shader.to_json())
    objects, dictionaries = records(shader, attribute), records(data, key)
    of_type = "name kind size align host_shareable element count stride members"
    objects[of_type], dictionaries[of_type] = shader.structs["Params"], data["types"]["Params"]
    of_member = "name type offset size align"
    objects[of_member] = attribute(objects[of_type], "members", "count")
    dictionaries[of_member] = key(dictionaries[of_type], "members", "count")
    for names in objects:
        assert set(names.split()) <= set(dir(objects[names])) & set(dictionaries[names])
    assert (data["schema_version"], data["structs"]) == (1, ["Params"])
    assert data["features"] == ["shader-f16"]
