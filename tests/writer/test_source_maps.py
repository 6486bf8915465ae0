"""An independent library leads from each written identifier back to the one in a file."""

import re

import pytest
import support
from source_maps import origins

import tint_py


@pytest.mark.parametrize("minify", [False, True])
@pytest.mark.parametrize("name", ["lit_mesh", "particles"])
def test_each_identifier_leads_to_its_original(tmp_path, name, minify):
    found = origins(tmp_path, tint_py.load(support.EXAMPLES / f"{name}.wgsl").wgsl(minify=minify))
    assert len(found) > 150
    for word, origin in found:
        assert re.match(r"\w+", origin["rest"])[0] == origin["name"]
        assert minify or word == origin["name"]


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
def test_columns_count_utf_16_units(tmp_path, line_break):
    lines = [
        "/* 😀\u2028 */ override 𠀀𠀁 = 1;",
        "@compute @ /* still its name */ workgroup_size(𠀀𠀁) fn 𠀂() { var long = twice(𠀀𠀁); }",
    ]
    helper = "fn twice(n: i32) -> i32 { return n * 2; }"
    name = "`${a}` */ __proto__.wgsl"
    program = tint_py.load(line_break.join(lines), filename=name, includes={"__proto__": helper})
    written = program.wgsl(minify=True)
    assert written.source_map["sources"] == ["__proto__", name]
    found = [(o["name"], o["line"], o["column"]) for _, o in origins(tmp_path, written)]
    assert found == [
        ("twice", 1, 3),
        ("n", 1, 9),
        ("i32", 1, 12),
        ("i32", 1, 20),
        ("n", 1, 33),
        ("𠀀𠀁", 1, 19),
        ("compute", 2, 1),
        ("workgroup_size", 2, 32),
        ("𠀀𠀁", 2, 47),
        ("𠀂", 2, 56),
        ("long", 2, 67),
        ("twice", 2, 74),
        ("𠀀𠀁", 2, 80),
    ]
