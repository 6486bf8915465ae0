"""The command, run as a user runs it."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest
from command_line import call, heed_ctrl_c, save
from support import tool

import tint_py
from tint_py.api.build import BUILD
from tint_py.core.limits import MAX_SOURCE_LENGTH

GOOD = "override gain = 1.0;\n@fragment fn main() -> @location(0) f32 { return gain; } // é"
BAD = "fn f() {\n  let a = nope;\n}\n"
WARNS = "@fragment fn main() { return; let a = 1; }"
COMMAND = [sys.executable, "-m", "tint_py"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, text in {"good": GOOD, "bad": BAD, "warns": WARNS}.items():
        (tmp_path / f"{name}.wgsl").write_text(text, encoding="utf-8")
    return tmp_path


def run(line, status=0, **options):
    result = subprocess.run([*COMMAND, *line.split()], capture_output=True, **options)
    result.stderr = result.stderr.decode()
    assert result.returncode == status, result.stderr
    assert "Traceback" not in result.stderr
    return result


def run_on_terminal(line, stream="stderr", **environment):
    """What the command writes to this stream when that is a terminal."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", **environment}
    process = subprocess.Popen([*COMMAND, *line.split()], env=environment, **{stream: theirs})
    os.close(theirs)
    shown = b""
    try:
        while data := os.read(ours, 4096):
            shown += data
    except OSError:  # How Linux says that the other end has closed.
        pass
    process.wait()
    os.close(ours)
    return shown.decode()


def test_assembly_is_the_default():
    assert run("good.wgsl").stdout.decode() == tint_py.compile(GOOD).spvasm


def test_standard_input_and_binary_output():
    assert run("- -f spirv", input=GOOD.encode()).stdout == tint_py.compile(GOOD).spirv


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.spv", b"\x03\x02#\x07"), ("a.spvasm", b"; SPIR-V"), ("a.json", b"{"), ("a.h", b"/*")],
)
def test_format_follows_the_suffix(folder, name, start):
    run(f"good.wgsl -o {name}")
    assert (folder / name).read_bytes().startswith(start)


def test_tints_spellings():
    tool("spirv-val")
    line = "--input-format wgsl --format=spirv good.wgsl -ep main --overrides gain=2 --validate"
    result = run(line + " --rename-all true --flip-y=false --spirv-version 1.4")
    expected = tint_py.compile(GOOD, overrides={"gain": 2}, rename_all=True, spirv_version="1.4")
    assert result.stdout == expected.spirv


def test_the_usual_ways_to_write_a_flag():
    save({"-a.wgsl": WARNS})
    expected = call("--format spirv --entry-point main --debug-info -w -- -a.wgsl")
    assert call("-fspirv -ep=main -gw -- -a.wgsl") == expected
    assert call("-f json --format=spirv -wg -j2 -ep main -- -a.wgsl") == expected


def test_more_of_tints_spellings():
    assert call("good.wgsl -if wgsl --emit-ir") == call("good.wgsl --dump-ir")
    assert call("bad.wgsl --diagnostics-format plain --color off", 1) == call("bad.wgsl", 1)
    for theme in ("dark", "light"):
        assert "\x1b[" in call(f"--color {theme} bad.wgsl", 1).stderr


def test_tints_switches_turn_a_rule_off():
    uneven = "@fragment fn main(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }"
    save({"uneven.wgsl": uneven, "on.wgsl": "diagnostic(error, derivative_uniformity);" + uneven})
    call("uneven.wgsl --allow-non-uniform-derivatives false", 1)
    assert call("uneven.wgsl --allow-non-uniform-derivatives").stderr == ""
    call("on.wgsl --allow-non-uniform-derivatives", 1)
    assert call("warns.wgsl -Werror --disable-unreachable-code-warning").stderr == ""


def test_the_line_that_an_editor_runs():
    line = "--parse-only --input-format wgsl --diagnostics-format json"
    result = run(line, 1, input=BAD.encode())
    found, *_ = json.loads(result.stderr)
    assert (found["range"]["start"], result.stdout) == ({"line": 2, "column": 11}, b"")
    assert json.loads(run(line, input=b"override no_value: f32;").stderr) == []
    assert json.loads(call(f"bad.wgsl {line}", 1).stderr)[0]["range"] == found["range"]
    ours, terminal = pty.openpty()
    assert "FILE" in run(line, 2, stdin=terminal).stderr
    os.close(ours)
    os.close(terminal)


def test_dumps():
    assert b"fn %main_inner() -> f32" in run("good.wgsl -f ir").stdout
    assert b"gain" in run("good.wgsl -f ast").stdout
    assert b"// After wrap_entry_points" in run("good.wgsl --dump-ir -o /dev/null").stdout


def test_version_names_the_build():
    first, *advice = run("--version").stdout.decode().splitlines()
    assert first == f"tint-py {tint_py.__version__} ({BUILD} build)"
    assert ("pip install" in "".join(advice)) == (BUILD == "pure")


def test_an_error_has_its_position_line_and_caret():
    heading, line, caret = run("bad.wgsl", 1).stderr.splitlines()[:3]
    assert heading == "bad.wgsl:2:11: error: unknown name 'nope'"
    assert caret.index("^^^^") == line.index("nope")


def test_json_diagnostics():
    (found,) = json.loads(run("bad.wgsl --diagnostics-format json", 1).stderr)
    assert (found["severity"], found["file"]) == ("error", "bad.wgsl")
    assert found["range"] == {"start": {"line": 2, "column": 11}, "end": {"line": 2, "column": 15}}
    assert json.loads(run("good.wgsl --diagnostics-format json").stderr) == []


def test_warning_switches(folder):
    assert "warning:" in run("warns.wgsl").stderr
    assert run("warns.wgsl -w").stderr == ""
    assert "error:" in run("warns.wgsl -Werror -o out.spv", 1).stderr
    assert not (folder / "out.spv").exists()


def test_color():
    assert "\x1b[" not in run("bad.wgsl", 1).stderr
    assert "\x1b[" in run("--color bad.wgsl", 1).stderr
    assert "\x1b[" in run_on_terminal("bad.wgsl")
    assert "\x1b[" not in run_on_terminal("bad.wgsl --color never")
    assert "\x1b[" not in run_on_terminal("bad.wgsl", NO_COLOR="1")


def test_shader_text_and_file_names_stay_text(folder):
    (folder / "[red]\x1b]0.wgsl").write_text("const a = nope; // [bold]x[/bold] \x1b[2J")
    shown = run("[red]\x1b]0.wgsl --color always", 1).stderr
    assert "[red]" in shown and "[bold]x[/bold]" in shown
    assert "\x1b[2J" not in shown and "\x1b]" not in shown


@pytest.mark.parametrize(
    ("flags", "stream"),
    [
        ("-g", "stdout"),
        ("-f ast", "stdout"),
        ("-g -o /dev/stdout", "stdout"),
        ("-f wgsl --overrides \x1b[2J", "stderr"),
        ("--\x1b[2J", "stderr"),
        ("-ep \x1b[2J", "stderr"),
        ("-o \x1b[2J/a.spv", "stderr"),
    ],
)
def test_escape_codes_never_reach_a_terminal(flags, stream):
    save({"\x1b[2J.wgsl": GOOD + "\x1b[2J", "empty.wgsl": ""})
    shown = run_on_terminal(f"\x1b[2J.wgsl --include empty.wgsl {flags}", stream, NO_COLOR="1")
    assert "<U+001B>[2J" in shown and "\x1b" not in shown


def test_a_file_gets_the_text_as_it_is():
    save({"a.wgsl": GOOD + "\x1b[2J"})
    assert b"\x1b[2J" in call("a.wgsl -g").stdout


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("", "FILE"),
        ("good.wgsl -f hlsl-fxc", "its HLSL is for DXC"),
        ("good.wgsl --overrides gain", "NAME=NUMBER"),
        ("good.wgsl --remap-bindings 0=1", "GROUP:BINDING"),
        ("good.wgsl bad.wgsl", "--out-dir"),
        ("good.wgsl -j 0", "positive"),
        ("good.wgsl -o", "-o: expected FILE"),
        ("good.wgsl -o --flip-y", "-o: expected FILE"),
        ("good.wgsl --flip-y=yes", "true or false"),
        ("good.wgsl --flipy", "did you mean --flip-y?"),
        ("good.wgsl --bind a=a.npy", "--bind needs --run"),
        ("good.wgsl --run 1 -f spirv", "either --run or --format"),
        ("good.wgsl --run 1,1,1,1", "one to three"),
    ],
)
def test_bad_usage(line, complaint):
    assert complaint in call(line, 2).stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("absent.wgsl", "No such file"),
        (".", "directory"),
        ("latin.wgsl", "not UTF-8"),
        ("good.wgsl -o .", "directory"),
        ("good.wgsl -o absent/out.spv", "No such file"),
        ("good.wgsl -o /dev/full", "No space"),
        ("good.wgsl --include absent.wgsl", "No such file"),
        ("good.wgsl --check-limits good.txt", "not JSON"),
        ("good.txt -o good.txt", "overwrite an input"),
        ("/dev/zero", f"the limit is {MAX_SOURCE_LENGTH:,} bytes"),
        ("good.wgsl --include /dev/zero", "too large"),
        ("good.wgsl --check-limits /dev/zero", "too large"),
    ],
)
def test_file_errors_take_one_line(folder, line, cause):
    (folder / "latin.wgsl").write_bytes(GOOD.encode("latin-1"))
    (folder / "good.txt").write_text(GOOD, encoding="utf-8")
    (message,) = call(line, 1).stderr.splitlines()
    assert cause in message


@pytest.mark.parametrize(
    ("line", "status", "lines"),
    [
        ("good.wgsl --dump-ir >/dev/full", 1, 1),
        ("good.wgsl -f none --dump-inspector-bindings >/dev/full", 1, 1),
        ("--help >/dev/full", 1, 1),
        ("good.wgsl >&-", 1, 1),
        ("- <&-", 1, 1),
        ("good.wgsl -o a.spv >&-", 0, 0),
        ("warns.wgsl -o a.spv 2>/dev/full", 0, 0),
        (". -f none <&- >&- 2>&-", 1, 0),
    ],
)
def test_standard_streams_that_are_full_or_closed(folder, line, status, lines):
    result = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *COMMAND], capture_output=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (status, lines), result.stderr
    assert (folder / "a.spv").exists() == ("a.spv" in line)


def test_files_as_people_save_them(folder):
    (folder / "saved.wgsl").write_bytes(GOOD.replace("\n", "\r\n").encode("utf-8-sig"))
    ascii_locale = {**os.environ, "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert run("saved.wgsl", env=ascii_locale).stdout == run("good.wgsl").stdout


def test_a_failed_run_leaves_the_output_alone(folder):
    (folder / "out.spv").write_bytes(b"earlier")
    before = set(folder.iterdir())
    run("bad.wgsl -o out.spv", 1)
    assert (folder / "out.spv").read_bytes() == b"earlier"
    assert set(folder.iterdir()) == before


def test_output_through_links_and_devices(folder):
    (folder / "link.spv").symlink_to("real.spv")
    run("good.wgsl -o link.spv")
    assert (folder / "link.spv").is_symlink()
    assert (folder / "real.spv").read_bytes() == run("good.wgsl -f spirv -o /dev/stdout").stdout


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "good.wgsl"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_an_interrupt_is_quiet():
    os.mkfifo("slow.wgsl")
    process = subprocess.Popen(
        [*COMMAND, "slow.wgsl"], stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c
    )
    with open("slow.wgsl", "w"):  # Returns once the command is reading.
        process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_a_compile_imports_nothing_slow():
    result = run("good.wgsl -o out.spv", env={**os.environ, "PYTHONVERBOSE": "1"})
    imported = {
        line.split("'")[1] for line in result.stderr.splitlines() if line.startswith("import '")
    }
    assert "tint_py.cli.job" in imported
    assert not imported & {"numpy", "rich", "tatsu", "argparse", "dataclasses", "json", "pathlib"}
    unused = ("tint_py.linker", "tint_py.simulator", "tint_py.inspector", "tint_py.writer.wgsl")
    assert not [name for name in imported if name.startswith(unused)]


def test_includes(folder):
    (folder / "uses.wgsl").write_text("const twice = 2 * ONE;")
    (folder / "lib.wgsl").write_text("const ONE = 1;")
    run("uses.wgsl --include lib.wgsl")
    assert run("good.wgsl --include bad.wgsl", 1).stderr.startswith("bad.wgsl:2:11")


def test_limits(folder):
    (folder / "wide.wgsl").write_text("@compute @workgroup_size(512) fn main() {}")
    limits = {"maxComputeWorkgroupSizeX": 1024, "maxComputeInvocationsPerWorkgroup": 1024}
    (folder / "device.json").write_text(json.dumps(limits))
    assert "maxComputeWorkgroupSizeX" in run("--check-limits wide.wgsl", 1).stderr
    run("--check-limits device.json wide.wgsl")
    (folder / "wide.wgsl").rename("WIDE.WGSL")
    assert "maxComputeWorkgroupSizeX" in run("--check-limits WIDE.WGSL", 1).stderr


def test_reflection_warns_of_an_override_that_fails(folder):
    (folder / "sized.wgsl").write_text("override n = 1; @compute @workgroup_size(n) fn main() {}")
    assert "warning: with these override values" in run("sized.wgsl -f json --overrides n=0").stderr


def test_binding_tables():
    source = b"@group(1) @binding(2) var<uniform> light: vec3f;"
    assert b"light" in run("- --dump-inspector-bindings -f none", input=source).stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_mirrors_the_tree_and_outlives_bad_files(folder, jobs):
    names = [f"{sub}/{index}" for sub in ("a", "a/deep", "b") for index in range(4)]
    for name in names:
        (folder / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "src" / f"{name}.wgsl").write_text(
            BAD if name.endswith("2") else GOOD, encoding="utf-8"
        )
    lines = run(f"src -f spirv --out-dir out -j {jobs}", 1).stderr.splitlines()
    blamed = [line.split(":")[0] for line in lines if ": error:" in line]
    assert blamed == ["src/a/2.wgsl", "src/a/deep/2.wgsl", "src/b/2.wgsl"]
    assert lines[-1] == "12 files: 9 ok, 3 failed, 0 warnings"
    written = {path.relative_to(folder / "out").as_posix() for path in folder.rglob("*.spv")}
    assert written == {f"{name}.spv" for name in names if not name.endswith("2")}
    assert (folder / "out/a/deep/3.spv").read_bytes() == tint_py.compile(GOOD).spirv


def test_two_inputs_never_share_an_output(folder):
    (folder / "good.txt").write_text(WARNS)
    assert "both good.wgsl and good.txt" in run("good.wgsl good.txt --out-dir out", 1).stderr
    assert not (folder / "out").exists()


def test_a_batch_skips_the_included_file_and_reports_its_warning_once(folder):
    (folder / "good.wgsl").write_text("const a = 1;")
    (folder / "bad.wgsl").write_text("const b = 1;")
    assert run(". -f none --include warns.wgsl").stderr.endswith(
        "2 files: 2 ok, 0 failed, 1 warning\n"
    )


@pytest.mark.parametrize(
    ("globs", "left"),
    [
        ("vendor", "a b.test deep/c"),
        ("vendor/ *.test.wgsl", "a deep/c"),
        ("deep/*", "a b.test vendor/d"),
        ("./src/vendor", "a b.test deep/c deep/vendor/e"),
        ("**/vendor/**", "a b.test deep/c"),
        ("src/**/?.wgsl", "b.test"),
    ],
)
def test_exclude(folder, globs, left):
    names = ["a", "b.test", "deep/c", "vendor/d", "deep/vendor/e"]
    save({f"src/{name}.wgsl": GOOD for name in names})
    call("src --out-dir out " + " ".join(f"--exclude {glob}" for glob in globs.split()))
    assert set(folder.rglob("*.spvasm")) == {folder / f"out/{n}.spvasm" for n in left.split()}
    found = tint_py.batch(tint_py.validate, "src", exclude=globs.split())
    assert list(found) == [f"src/{name}.wgsl" for name in left.split()]


def test_exclude_holds_for_files_that_a_hook_names():
    save({"node_modules/lib/bad.wgsl": BAD})
    call("-f none good.wgsl node_modules/lib/bad.wgsl --exclude node_modules")
    call("-f none bad.wgsl --exclude bad.*")


def test_a_batch_shows_progress_on_a_terminal():
    assert "Compiling" in run_on_terminal(". -f none")
