import subprocess
import sys

from support import CASES, ROOT


def generate(*arguments):
    command = [sys.executable, ROOT / "tools/gen_builtin_tests.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_committed_cases_are_current():
    result = generate("--check")
    assert result.returncode == 0, result.stdout + result.stderr


def test_cases_are_named_by_the_hash_of_tints_signature():
    case = (CASES / "builtins/gen/var/modf/a545b9.wgsl").read_text()
    assert "// fn modf(vec<2, f16>) -> __modf_result_vec<2, f16>\n" in case


def test_check_reports_differences_and_writes_nothing(tmp_path):
    stale = tmp_path / "tint/builtins/gen/var/modf/a545b9.wgsl"
    orphan = stale.with_stem("000000")
    stale.parent.mkdir(parents=True)
    stale.write_text("old")
    orphan.write_text("old")
    result = generate("--check", "--folder", tmp_path)
    assert result.returncode == 1
    assert {
        "stale: tint/builtins/gen/var/modf/a545b9.wgsl",
        "missing: tint/builtins/gen/var/modf/a545b9.wgsl.expected.spvasm",
        "missing: tint/builtins/gen/literal/modf/a545b9.wgsl",
        "orphaned: tint/builtins/gen/var/modf/000000.wgsl",
    } <= set(result.stdout.splitlines())
    assert [path.read_text() for path in tmp_path.rglob("*.wgsl")] == ["old", "old"]
