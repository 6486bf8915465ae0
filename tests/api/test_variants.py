"""Every combination of features, and building again on a change."""

import itertools
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import call, heed_ctrl_c, save

import tint_py
from tint_py.api.batches.combinations import axes_of, combinations, condition, values_of

FILES = {
    "main.wesl": """
        @if(A) import package::fog::density;
        @compute @workgroup_size(1) fn m() { @if(A) _ = density; @if(C) workgroupBarrier(); }""",
    "fog.wesl": "@if(B) const density = 1;",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(FILES)


def test_the_features_that_are_tested():
    program = tint_py.load(Path("main.wesl"), features={"A": True, "B": True})
    assert program.features == {"A": True, "B": True, "C": False}
    assert call("main.wesl --list-features").stdout == b"A\nC\n"
    assert call("main.wesl --list-features -D A", 1).stdout == b"A\nB\nC\n"


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_variant_is_what_a_load_gives(jobs):
    found = list(tint_py.variants(Path("main.wesl"), each=["B", "A", "C"], jobs=jobs))
    assert [tuple(f.values()) for f, _ in found] == list(itertools.product([False, True], repeat=3))
    for features, result in found:
        if features["A"] and not features["B"]:
            assert "has no item 'density'" in str(result)
        else:
            assert isinstance(result, tint_py.Program) and not result.warnings
            assert (
                result.compile().spirv
                == tint_py.compile(Path("main.wesl"), features=features).spirv
            )
    assert len({id(result) for _, result in found}) == 6  # B is not reached without A.


def test_a_variant_is_not_loaded_again_from_changed_files():
    (_, program), *_ = tint_py.variants(Path("main.wesl"), each=list("ABC"), jobs=2)
    save({"main.wesl": "fn other() {}"})
    with pytest.raises(tint_py.CompileError, match="have changed"):
        program.compile()


def test_an_error_is_shown_once_with_its_features():
    shown = call("main.wesl --each A,B,C", 1).stderr
    assert shown.count("error:") == 1 and "(with A and without B)" in shown
    assert shown.endswith("8 variants: 6 ok, 2 failed, 0 warnings\n")
    assert call("main.wesl --each A,C -D B").stderr == "4 variants: 4 ok, 0 failed, 0 warnings\n"
    assert "did you mean 'C'" in call("main.wesl --each c").stderr


def test_a_condition_holds_of_just_its_combinations():
    axes, generator = axes_of(["A", "B", ["", "C", "D"], {"N": [1, 2, 3]}]), random.Random(1)
    every = list(combinations(axes, {}))
    assert condition(axes, every) == "in every variant"

    def holds(term, values):
        on, _, off = term.removeprefix("with ").partition("without ")
        for part in filter(None, on.split(" and ")):
            name, equals, listed = part.rpartition("=")
            words = listed.split("/")
            if not (str(values[name]) in words if equals else any(values[w] for w in words)):
                return False
        return not any(values[name] for name in filter(None, off.split(" or ")))

    for _ in range(100):
        chosen = generator.sample(every, generator.randint(1, len(every) - 1))
        terms = condition(axes, chosen).split(", or ")
        found = [v for v in every if any(holds(term, values_of(axes, v)) for term in terms)]
        assert found == sorted(chosen)


LEVELS = """
@if(LOW) const steps = 1;
@if(HIGH) const steps = 4;
const_assert steps * constants::N < 16;
@compute @workgroup_size(steps, constants::N) fn main() {}
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_of_these_and_each_of_these_values(jobs):
    each = ["UNREACHED", ["LOW", "HIGH"], {"N": [2, 4]}]
    found = list(tint_py.variants(LEVELS, each, jobs=jobs))
    assert [tuple(values.values()) for values, _ in found] == [
        (unreached, not high, high, n)
        for unreached, high, n in itertools.product([False, True], [False, True], [2, 4])
    ]
    for values, result in found:
        if values["HIGH"] and values["N"] == 4:
            assert isinstance(result, tint_py.CompileError)
        else:
            size = f"LocalSize {4 if values['HIGH'] else 1} {values['N']} 1"
            assert size in result.compile().spvasm
    assert len({id(result) for _, result in found}) == 4


def test_the_flag_takes_lists_and_values():
    save({"levels.wesl": LEVELS, "sun.wesl": "const sun: vec2f = constants::SUN;"})
    shown = call("levels.wesl --each LOW/HIGH,N=2/4u -f spirv --out-dir out", 1).stderr
    assert "(with HIGH and N=4u)" in shown and "4 variants: 3 ok, 1 failed" in shown
    names = ["levels.HIGH.N-2.spv", "levels.LOW.N-2.spv", "levels.LOW.N-4u.spv"]
    assert sorted(path.name for path in Path("out").iterdir()) == names
    assert Path("out", names[0]).read_bytes() == call("levels.wesl -f spirv -D HIGH -D N=2").stdout
    assert "(without LOW or HIGH)" in call("levels.wesl --each /LOW/HIGH -D N=1", 1).stderr
    assert "2 variants: 2 ok" in call("sun.wesl --each 'SUN=vec2f(0,1)/vec2f(1,0)'").stderr


@pytest.mark.parametrize(
    "each", [[[]], [[1]], [{"N": []}], [{"N": 1}], [3], ["A", ["A", "B"]], [{"N": range(5000)}]]
)
def test_what_is_varied_must_have_a_known_shape(each):
    with pytest.raises(ValueError):
        tint_py.variants(LEVELS, each)


def test_each_variant_gets_a_file_named_for_its_features():
    call("main.wesl --each B,C -f spirv --out-dir out --depfile out.d")
    assert sorted(p.name for p in Path("out").iterdir()) == [
        "main.B.C.spv",
        "main.B.spv",
        "main.C.spv",
        "main.spv",
    ]
    assert Path("out/main.B.C.spv").read_bytes() == call("main.wesl -f spirv -D C").stdout
    assert Path("out.d").read_text().count(": main.wesl") == 4
    call("main.wesl --each B -f c --out-dir out")
    assert "main_B_spv[]" in Path("out/main.B.h").read_text()


def test_too_many_combinations_are_refused_at_once():
    names = [f"F{n}" for n in range(13)]
    assert "the limit is 12" in call(f"main.wesl --each {','.join(names)}", 2).stderr
    with pytest.raises(ValueError, match="the limit is 12"):
        tint_py.variants(Path("main.wesl"), each=names)
    assert "both varied and given" in call("main.wesl --each A -D A", 2).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.parametrize("flags", ["-o out/main.spv", "-f spirv --out-dir out"])
def test_watching(flags):
    Path("fog.wesl").unlink()
    Path("out").mkdir()
    command = [sys.executable, *f"-P -m tint_py main.wesl -D A --watch {flags}".split()]
    watcher = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c)

    def next_verdict():
        return next(line.split()[1] for line in watcher.stderr if "watching for changes" in line)

    def after_saving(text):
        Path("new").write_bytes(text if isinstance(text, bytes) else text.encode())
        Path("new").replace("fog.wesl")
        return next_verdict(), Path("out/main.spv").read_bytes()

    try:
        assert next_verdict() == "failed;"
        verdict, good = after_saving("const density = 1;")
        assert verdict == "built;"
        assert after_saving("const density = ;") == ("failed;", good)
        assert after_saving(b"const density = 1; // \xff") == ("failed;", good)
        verdict, better = after_saving("var<private> density = 2;")
        assert verdict == "built;" and better != good
        watcher.send_signal(signal.SIGINT)
        assert watcher.wait(20) == 130
    finally:
        watcher.kill()
        watcher.communicate()
