import gc
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import EXAMPLES, assert_valid

import tint_py

TWO_ENTRY_POINTS = """
@group(0) @binding(0) var<storage, read_write> only_first: f32;
@id(7) override gain: f32;
@compute @workgroup_size(1) fn first() { only_first = gain; }
@fragment fn second() {}
"""


def error_of(source, **options):
    with pytest.raises(tint_py.CompileError) as caught:
        tint_py.compile(source, **options)
    return caught.value


def test_diagnostics_count_from_one_in_code_points():
    (diagnostic,) = error_of("\r\n/* 😀 */ const a = nope;", filename="a.wgsl").diagnostics
    assert diagnostic[:7] == ("error", "unknown name 'nope'", "a.wgsl", 2, 19, 2, 23)
    assert str(diagnostic) == "a.wgsl:2:19: error: unknown name 'nope'"


def test_errors_survive_pickling():
    error = error_of("const a = 1; const a = 2;")
    assert pickle.loads(pickle.dumps(error)).diagnostics == error.diagnostics


def test_warnings_are_returned():
    source = "@fragment fn main() { return; let late = 1; }"
    assert [w.severity for w in tint_py.validate(source)] == ["warning"]
    assert tint_py.compile(source).warnings == tint_py.validate(source)


def test_validate_needs_no_override_values():
    assert tint_py.validate(TWO_ENTRY_POINTS) == []
    assert "'gain'" in str(error_of(TWO_ENTRY_POINTS))


def test_a_chosen_entry_point_keeps_only_what_it_reaches():
    text = tint_py.compile(TWO_ENTRY_POINTS, entry_point="second").spvasm
    assert '"second"' in text
    assert "first" not in text


def test_unknown_entry_points_and_overrides_are_errors():
    assert "'third'" in str(error_of(TWO_ENTRY_POINTS, entry_point="third"))
    assert "'gian'" in str(error_of(TWO_ENTRY_POINTS, overrides={"gian": 1}))


@pytest.mark.parametrize("key", ["gain", "7", 7])
def test_overrides_go_by_name_or_id(key):
    assert "OpConstant %float 2.5" in tint_py.compile(TWO_ENTRY_POINTS, overrides={key: 2.5}).spvasm


@pytest.mark.parametrize(
    ("type", "value", "expected"),
    [
        ("i32", -3.9, "OpConstant %int -3"),
        ("u32", 4294967295, "OpConstant %uint 4294967295"),
        ("bool", 0.5, "OpConstantTrue"),
        ("bool", 0.0, "OpConstantFalse"),
        ("f16", 0.5, "OpConstant %half 0x1p-1"),
        ("f32", True, "OpConstant %float 1"),
        ("u32", -1, None),
        ("i32", 2**31, None),
        ("i32", 10**400, None),
        ("i32", float("nan"), None),
        ("f32", 1e39, None),
        ("f32", float("inf"), None),
        ("f16", 70000, None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_override_values_convert_as_in_webgpu(type, value, expected):
    source = f"enable f16; override o: {type}; @fragment fn main() {{ var v = o; }}"
    if expected is None:
        assert "cannot be represented" in str(error_of(source, overrides={"o": value}))
    else:
        assert expected in tint_py.compile(source, overrides={"o": value}).spvasm


def test_includes_may_have_directives_and_keep_their_own_positions():
    library = {"lib.wgsl": "enable f16;\nfn half_of(x: f16) -> f16 { return x / 2; }"}
    source = "enable f16;\n@fragment fn main() { _ = half_of(1); }"
    assert_valid(tint_py.compile(source, includes=library).spirv)
    (diagnostic,) = error_of("fn half_of() {}", includes=library, filename="a.wgsl").diagnostics
    assert (diagnostic.file, diagnostic.line) == ("a.wgsl", 1)
    assert (diagnostic.notes[0].file, diagnostic.notes[0].line) == ("lib.wgsl", 2)


def test_remapped_bindings_move_but_must_not_clash():
    source = """
        @group(0) @binding(0) var<uniform> a: f32;
        @group(0) @binding(1) var<uniform> b: f32;
        @fragment fn main() { _ = a + b; }"""
    text = tint_py.compile(source, remap_bindings={(0, 0): (0, 1), (0, 1): (3, 4)}).spvasm
    for decoration in ("%a Binding 1", "%b DescriptorSet 3", "%b Binding 4"):
        assert decoration in text
    assert "@group(0) @binding(1)" in str(error_of(source, remap_bindings={(0, 0): (0, 1)}))


def test_a_module_lists_its_capabilities():
    module = tint_py.compile("enable f16; @fragment fn main() { var h = 1h; }")
    assert module.capabilities == ["Shader", "Float16"]


@pytest.mark.parametrize(
    "options",
    [{"parser": "other"}, {"spirv_version": "1.0"}, {"remap_bindings": {(0, 0): (-1, 0)}}],
)
def test_bad_options_are_value_errors(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        tint_py.compile("", **options)


def test_bytes_are_a_module_and_never_text():
    with pytest.raises(tint_py.CompileError, match="SPIR-V"):
        tint_py.validate(b"fn f() {}")
    with pytest.raises(TypeError, match="must be str"):
        tint_py.validate(b"", language="wgsl")


def test_threads_get_the_same_bytes_and_settings_are_restored():
    sources = [path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.wgsl"))] * 4
    settings = (sys.getrecursionlimit(), gc.isenabled())
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(lambda source: tint_py.compile(source).spirv, sources))
    error_of("fn")
    assert threaded == [tint_py.compile(source).spirv for source in sources]
    assert (sys.getrecursionlimit(), gc.isenabled()) == settings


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
