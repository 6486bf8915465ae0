"""What the tests share: paths, external tools and expected files."""

import difflib
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import tint_py
from tint_py.api import steps
from tint_py.core.options import Options
from tint_py.ir.verifier import verify

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "test" / "tint"
EXAMPLES = ROOT / "examples"

update_expected = False  # Set by --update-expected.
workarounds = "all"  # For the modules that the execution tests run. Set by --workarounds.


def random_programs(default):
    """How many a seeded test should try."""
    return int(os.environ.get("TINT_PY_RANDOM_PROGRAMS", default))


def missing(what):
    """Skip for want of a tool, except in CI, where that would hide a broken set-up."""
    message = f"{what} is missing: `make test` installs it"
    if os.environ.get("CI") == "true":
        pytest.fail(message)
    pytest.skip(message)


def tool(name):
    return shutil.which(name) or missing(name)


def run_tool(name, *arguments, input):
    result = subprocess.run([tool(name), *arguments], input=input, capture_output=True)
    assert result.returncode == 0, f"{name}: {(result.stdout + result.stderr).decode()}"
    return result.stdout


C_LANGUAGES = {"c": ("cc", "-std=c11"), "c++": ("c++", "-std=c++17")}


def run_c(folder, language, text):
    """What a program prints. It must compile without a warning."""
    strict = ["-Wall", "-Wextra", "-Werror", "-pedantic"]
    arguments = [*C_LANGUAGES[language], *strict, "-x", language, "-", "-o", folder / "program"]
    run_tool(*arguments, input=text.encode())
    return subprocess.run([folder / "program"], capture_output=True, check=True).stdout


def assert_valid(spirv, target="vulkan1.1"):
    run_tool("spirv-val", "--target-env", target, "-", input=spirv)


def checked(source):
    """The resolved tree, and what the resolver noted about it."""
    return tint_py.load(source)._checked


def verify_every_pass(program, **options):
    steps.legalized(
        program._checked, program._sources, None, {}, Options(**options), lambda _, ir: verify(ir)
    )


def assert_matches_file(path, actual):
    if update_expected:
        path.write_text(actual, encoding="utf-8", newline="\n")
    expected = path.read_text(encoding="utf-8") if path.exists() else ""
    if actual != expected:
        lines = [text.splitlines(keepends=True) for text in (expected, actual)]
        diff = "".join(difflib.unified_diff(*lines, str(path.relative_to(ROOT)), "actual"))
        pytest.fail(f"{diff}\nIf this is right, accept it with --update-expected.", pytrace=False)
