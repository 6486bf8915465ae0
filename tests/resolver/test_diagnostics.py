"""Each rule has a shader under test/tint/diagnostics, beside the text that it gets.

The folder gives the verdict, so accepting new text cannot change one. A first line of the form
`// compile: {...}` holds keyword arguments.
"""

import io
import json
import re

import pytest
import support

import tint_py
from tint_py.cli.diagnostics import as_json, as_text, print_in_color
from tint_py.core.limits import MAX_ERRORS, MAX_WARNINGS

FOLDER = support.CASES / "diagnostics"


def cases(*areas, but=()):
    paths = [
        path
        for path in sorted(FOLDER.glob("*/*.wgsl"))
        if path.parent.name in (areas or [path.parent.name]) and path.parent.name not in but
    ]
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


def errors(source, run=tint_py.validate, **options):
    with pytest.raises(tint_py.CompileError) as caught:
        run(source, **options)
    return caught.value.diagnostics


def assert_renders_as_expected(path, diagnostics):
    support.assert_matches_file(path.with_suffix(".wgsl.expected.txt"), as_text(diagnostics))


@cases(but=["accepted", "warnings", "pipeline"])
def test_shader_creation_errors(path):
    assert_renders_as_expected(path, errors(path.read_text("utf-8"), filename=path.name))


@cases("pipeline")
def test_pipeline_creation_errors(path):
    source = path.read_text("utf-8")
    assert tint_py.validate(source) == []
    header = re.match("// compile: (.*)", source)
    options = json.loads(header[1]) if header else {}
    assert_renders_as_expected(path, errors(source, tint_py.compile, filename=path.name, **options))


@cases("warnings")
def test_warnings(path):
    assert_renders_as_expected(path, tint_py.validate(path.read_text("utf-8"), filename=path.name))


@cases("accepted")
def test_accepted(path):
    module = tint_py.compile(path.read_text("utf-8"))
    assert module.warnings == []
    support.assert_valid(module.spirv)


@pytest.mark.parametrize(
    ("source", "column", "words"),
    [
        ("// \0", 4, "null character"),
        ("/* \0 */", 4, "null character"),
        ("\ufefffn f() {}", 1, "byte-order mark"),
        ("const a = \ud800;", 11, "invalid character U+D800"),
    ],
    ids=["null", "null in a block comment", "byte-order mark", "surrogate"],
)
def test_characters_that_do_not_belong_in_a_file(source, column, words):
    [error] = errors(source)
    assert error.column == column
    assert words in as_text([error])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"])
def test_every_line_break_ends_a_comment_and_counts_once(ending):
    [error] = errors(f"// comment{ending}const a = b;{ending}")
    assert (error.line, error.column, error.source_line) == (2, 11, "const a = b;")


@pytest.mark.parametrize("mistake", ["const c{} = missing;", "const c{} = ;"])
def test_errors_are_capped(mistake):
    assert len(errors("".join(map(mistake.format, range(3 * MAX_ERRORS))))) == MAX_ERRORS


def test_warnings_are_capped_but_do_not_hide_an_error():
    source = "".join(f"fn f{n}() {{ return; return; }}" for n in range(2 * MAX_WARNINGS))
    *warnings, error = errors(source + "fn last() { break; }")
    assert [warning.severity for warning in warnings] == ["warning"] * MAX_WARNINGS
    assert f"only {MAX_WARNINGS} warnings" in warnings[-1].notes[0].message
    assert error.severity == "error"


def test_a_long_line_is_cut_around_the_error():
    padding = "/*" + "x" * 5000 + "*/"
    _, line, carets = as_text(errors(f"{padding} const a = nowhere; {padding}")).splitlines()
    assert len(line) < 250
    assert line[carets.index("^") : len(carets)] == "nowhere"


def test_colour_adds_only_styles_and_the_shader_adds_none():
    diagnostics = errors("/* [red]\x1b[2J\u202e:smile: */ const a = b;", filename="[b]\x1b]0;x\a")
    stream = io.StringIO()
    print_in_color(diagnostics, stream)
    plain = re.sub("\x1b\\[[0-9;]*m", "", stream.getvalue())
    assert stream.getvalue() != plain == as_text(diagnostics)
    assert plain.startswith("[b]<U+001B>]0;x<U+0007>:1:")
    assert "[red]<U+001B>[2J<U+202E>:smile:" in plain


def test_json():
    def entry(severity, message, line, notes):
        span = {"start": {"line": line, "column": 7}, "end": {"line": line, "column": 8}}
        return dict(severity=severity, message=message, file="a.wgsl", range=span, notes=notes)  # noqa: C408

    note = entry("note", "the first declaration is here", 1, [])
    assert json.loads(as_json(errors("const é = 1;\nconst é = 2;", filename="a.wgsl"))) == [
        entry("error", "'é' is already declared in this scope", 2, [note])
    ]
