"""Every option gives valid SPIR-V from valid IR, and our disassembly is spirv-dis's."""

import re

import pytest
from support import CASES, EXAMPLES, ROOT, assert_valid, run_tool, verify_every_pass

import tint_py

GENERATED = CASES / "builtins" / "gen"
WRITTEN = [
    path
    for path in sorted([*CASES.rglob("*.wgsl"), *EXAMPLES.glob("*.wgsl")])
    if not {GENERATED, CASES / "diagnostics"} & set(path.parents)
]
ONE_OF_EACH_BUILTIN = [max(folder.glob("*.wgsl")) for folder in sorted(GENERATED.glob("var/*"))]

UNSAFE = {"disable_robustness": True, "disable_workgroup_init": True, "disable_loop_bounding": True}
DRESSED = {"debug_info": True, "flip_y": True, "use_storage_input_output_16": True}


def each(paths):
    sources = [path.read_text(encoding="utf-8") for path in paths]
    return pytest.mark.parametrize(
        "source", sources, ids=[p.relative_to(ROOT).as_posix() for p in paths]
    )


def assert_disassembles_like_spirv_dis(module):
    assert module.spvasm == run_tool("spirv-dis", "-", input=module.spirv).decode()


@each(WRITTEN + ONE_OF_EACH_BUILTIN)
def test_disassembly(source):
    assert_disassembles_like_spirv_dis(tint_py.compile(source))


@each(WRITTEN)
def test_options(source):
    for options in (UNSAFE, DRESSED, {"rename_all": True, "workarounds": ["all"]}):
        verify_every_pass(tint_py.load(source), **options)
        module = tint_py.compile(source, **options)
        assert_valid(module.spirv)
        assert_disassembles_like_spirv_dis(module)
    assert_valid(tint_py.compile(source, spirv_version="1.4").spirv, "vulkan1.1spv1.4")


def test_awkward_names_and_numbers_disassemble():
    source = """enable f16;
        var<private> float: array<f32, 6> = array(1e-40, -0.0, 1e10, 0.1, -1e-7, 16777216);
        var<private> float_0: vec4h = vec4(0, -0.0, 6e-8, -65504);
        var<private> int_n1 = -1;
        var<private> é = 1u;
        @fragment fn main() { _ = float; _ = float_0; _ = é; switch int_n1 { case -5, default {} } }
        // "Quotes" and \\backslashes\\.
    """
    assert_disassembles_like_spirv_dis(tint_py.compile(source, debug_info=True))


def test_debug_info_points_at_statements_in_each_file():
    text = tint_py.compile(
        "@fragment fn main() {\n  helper();\n}",
        filename="main.wgsl",
        includes={"lib.wgsl": "var<private> a: i32;\n\nfn helper() { a = 1; }"},
        debug_info=True,
    ).spvasm
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert {'%1 = OpString "lib.wgsl"', '%2 = OpString "main.wgsl"'} <= set(lines)
    assert [line for line in lines if "OpLine" in line] == ["OpLine %1 3 15", "OpLine %2 2 3"]


def test_debug_info_follows_line_directives():
    source = """var<private> a: i32;
        @fragment fn main() {
        #line 40 "lib.wgsl"
        a = 1;
        a = 2;
        #line 7 "main.wgsl"
        a = 3; }"""
    program = tint_py.load(source, filename="main.wgsl", line_directives=True)
    module = program.compile(debug_info=True)
    assert_valid(module.spirv)
    names = dict(re.findall(r'(%\d+) = OpString "(.*)"', module.spvasm))
    lines = re.findall(r"OpLine (%\d+) (\d+)", module.spvasm)
    assert list(names.values()) == ["main.wgsl", "lib.wgsl"]
    assert [f"{names[file]}:{line}" for file, line in lines] == [
        "lib.wgsl:40",
        "lib.wgsl:41",
        "main.wgsl:7",
    ]


def test_a_source_longer_than_an_instruction_is_continued():
    module = tint_py.compile("// " + "😀" * 150_000, debug_info=True)
    assert module.spvasm.count("😀") == 150_000
    assert_valid(module.spirv)


@pytest.mark.parametrize("filename", ["a\0bcdefghij", "\0", "a\udc80"])
def test_debug_info_is_valid_whatever_the_file_is_called(filename):
    assert_valid(tint_py.compile("", filename=filename, debug_info=True).spirv)


def test_rename_all_keeps_only_entry_point_names():
    module = tint_py.compile("@fragment fn main(@location(0) secret: f32) {}", rename_all=True)
    assert b"secret" not in module.spirv
    assert b"main" in module.spirv
