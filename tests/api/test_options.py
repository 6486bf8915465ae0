"""Holds the table of options, the signatures, the flags and the manual to each other."""

import inspect
import re

import numpy as np
import pytest
from command_line import call, save
from support import ROOT

import tint_py
from tint_py.cli.flags import BY_SPELLING, LOAD_SWITCHES, flag_of
from tint_py.cli.run_flags import RUN_FLAGS
from tint_py.cli.values import SUFFIXES
from tint_py.core.options import KEYWORDS, SWITCHES, VENDORS

SHADER = """
@group(0) @binding(0) var<uniform> a: array<vec4f, 4>;
@group(0) @binding(1) var<uniform> b: u32;
@vertex fn main() -> @builtin(position) vec4f { return a[b]; }
"""
MANUAL = (ROOT / "docs/usage.md").read_text(encoding="utf-8")
ROWS = [line.split(" | ") for line in MANUAL.splitlines() if line.startswith("| `")]
OF_THE_PIPELINE = ["entry_point", "overrides"]


def keywords_of(function):
    parameters = inspect.signature(function).parameters.values()
    return {each.name: each.default for each in parameters if each.kind is each.KEYWORD_ONLY}


def test_the_signatures_have_the_tables_keywords():
    method, shortcut = keywords_of(tint_py.Program.compile), keywords_of(tint_py.compile)
    assert set(method) == {*KEYWORDS, *OF_THE_PIPELINE}
    assert method.items() <= shortcut.items()
    assert set(shortcut) - set(method) <= set(keywords_of(tint_py.load))
    assert {method[flag] for flag in SWITCHES} == {False}


@pytest.mark.parametrize("function", [tint_py.load, tint_py.Program.compile, tint_py.batch])
def test_each_keyword_is_described(function):
    assert set(keywords_of(function)) <= set(re.findall(r"^ +(\w+): ", function.__doc__, re.M))


@pytest.mark.parametrize("keyword", [*KEYWORDS, *OF_THE_PIPELINE, *LOAD_SWITCHES])
def test_each_keyword_has_a_flag_and_a_row_in_the_manual(keyword):
    assert BY_SPELLING[flag_of(keyword)].keyword == keyword
    assert any(flag_of(keyword) in row[0] and f"`{keyword}`" in row[1] for row in ROWS)


def test_the_manual_has_every_flag_and_no_other():
    documented = {flag for row in ROWS for flag in re.findall(r"`(--?\w[\w-]*)", row[0])}
    pages = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    of_runs = {flag.spellings[0] for flag in RUN_FLAGS if f"`{flag.spellings[0]}" in pages}
    assert documented | of_runs == set(BY_SPELLING)


@pytest.mark.parametrize("name", [*SUFFIXES, *VENDORS])
def test_the_manual_has_every_format_and_vendor(name):
    assert f"`{name}`" in MANUAL


@pytest.mark.parametrize("flag", SWITCHES)
def test_a_switch_takes_numbers_and_none_but_not_text(flag):
    def compiled(value):
        return tint_py.compile(SHADER, **{flag: value}).spirv

    assert compiled(1) == compiled(np.True_) == compiled(True)
    assert compiled(0) == compiled(None) == compiled(np.int8(0)) == compiled(False)
    for text in ("false", "", b"0", ["no"], np.str_("false")):
        with pytest.raises(TypeError, match=flag):
            compiled(text)


@pytest.mark.parametrize(
    ("function", "keyword"),
    [
        (lambda **given: tint_py.dump(SHADER, "ir", **given), "disable_robustness"),
        (lambda **given: tint_py.load(SHADER).wgsl(**given).text, "minify"),
        (lambda **given: tint_py.load(SHADER).typescript(**given), "minify"),
        *[(lambda **given: tint_py.load(SHADER, **given).warnings, k) for k in LOAD_SWITCHES],
    ],
)
def test_the_other_switches_do_the_same(function, keyword):
    assert function(**{keyword: 1}) == function(**{keyword: True})
    assert function(**{keyword: None}) == function()
    with pytest.raises(TypeError, match=keyword):
        function(**{keyword: "false"})


def test_numpy_values_serve_as_pythons_do():
    source = SHADER + "@id(3) override gain = 1.0; @fragment fn other() { var v = gain; }"
    plain = {"remap_bindings": {(0, 1): (2, 3)}, "overrides": {3: 2.5}}
    slot = tuple(np.arange(2))
    numpy = {
        "remap_bindings": {slot: np.uint32([2, 3])},
        "overrides": {np.int64(3): np.float16(2.5)},
    }
    assert tint_py.compile(source, **numpy).spirv == tint_py.compile(source, **plain).spirv
    assert tint_py.reflect(source, **numpy).to_json() == tint_py.reflect(source, **plain).to_json()


@pytest.mark.parametrize(
    "options",
    [
        {"remap_bindings": {(0, 1): (2.5, 3)}},
        {"remap_bindings": {(0, 1): "23"}},
        {"overrides": {"gain": None}},
        {"entry_point": 1},
    ],
)
def test_a_value_of_the_wrong_type_is_a_type_error(options):
    for function in (tint_py.compile, tint_py.reflect):
        with pytest.raises(TypeError):
            function(SHADER + "override gain = 1.0;", **options)


@pytest.mark.parametrize("format", ["none", "spirv", "json", "ir", "c-structs"])
def test_a_clash_of_slots_is_reported_in_every_format(tmp_path, monkeypatch, format):
    monkeypatch.chdir(tmp_path)
    save({"a.wgsl": SHADER})
    shown = call(f"a.wgsl -f {format} --remap-bindings 0:1=0:0", 1).stderr
    assert "error:" in shown and "@group(0) @binding(0)" in shown
