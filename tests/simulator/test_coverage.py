"""`tint_py.coverage`, `--coverage` and the pytest plug-in."""

import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
import support
from command_line import call, save, snapshot
from simulated import kernel

import tint_py

SOURCE = """@group(0) @binding(0) var<storage, read_write> data: array<u32>;
fn unused() {
    data[0] = 1;
}
fn pick(n: u32) -> u32 {
    const LIMIT = 9;
    switch n {
        case 0, 1: { return 10; }
        default: { }
        case 7: { return 70; }
    }
    if n > LIMIT {
        let p = &data[0];
        return *p;
    } else if n == 2 { return 20; }
    return 0;
}
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
    for (var k = 0u; k < i && k < 9; k++) {
        data[i] += pick(i);
    }
    loop { continuing { break if true; } }
}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"k.wgsl": SOURCE})


def run(path="k.wgsl"):
    tint_py.load(Path(path)).run({"data": np.zeros(4, "u4")})


def test_counts_and_lcov():
    with tint_py.coverage() as covered:
        run()
    run()
    assert covered.missed == [("k.wgsl", line) for line in (3, 10, 13, 14)]
    assert covered.missed_branches == [("k.wgsl", line) for line in (7, 12, 22)]
    covered.write_lcov("out.info")
    assert (
        Path("out.info").read_text().split()
        == """TN: SF:k.wgsl
        FN:2,unused FN:5,pick FN:18,main FNDA:0,unused FNDA:6,pick FNDA:4,main FNF:3 FNH:2
        BRDA:7,0,0,1 BRDA:7,0,1,5 BRDA:7,0,2,0 BRDA:12,0,0,0 BRDA:12,0,1,5 BRDA:15,0,0,2
        BRDA:15,0,1,3 BRDA:19,0,0,6 BRDA:19,0,1,4 BRDA:22,0,0,4 BRDA:22,0,1,0 BRF:11 BRH:8
        DA:3,0 DA:7,6 DA:8,1 DA:10,0 DA:12,5 DA:13,0 DA:14,0 DA:15,5 DA:16,3 DA:19,10 DA:20,6
        DA:22,4 LF:12 LH:8 end_of_record""".split()
    )
    assert str(covered).splitlines()[1].endswith("3, 10, 13-14, 7?, 12?, 22?")


def test_runs_calls_and_threads_add_up_under_any_name(tmp_path):
    with tint_py.coverage() as outer:
        run()
        with tint_py.coverage() as inner:
            program, bindings = tint_py.load(tmp_path / "k.wgsl"), {"data": np.zeros(4, "u4")}
            thread = threading.Thread(
                target=lambda: program.call("pick", [7, 10], bindings=bindings)
            )
            thread.start()
            thread.join()
    assert outer.missed == [("k.wgsl", 3)]
    assert (str(tmp_path / "k.wgsl"), 20) in inner.missed


def test_what_other_processes_gathered_adds_up():
    with tint_py.coverage() as covered:
        run()
    covered.merge(pickle.loads(pickle.dumps(covered.exported())))
    assert "DA:19,20\n" in covered.lcov()


def test_branches_with_empty_sides():
    source = """fn f(n: u32) {
        if n < 1 {}
        if n < 2 {} else { return; }
        switch n { case 0 {} default {} }
    }"""
    with tint_py.coverage() as covered:
        tint_py.load(source).call("f", [0, 1, 1, 2, 3])
    assert list(covered.files["<source>"].branches.values()) == [[1, 4], [3, 2], [1, 2]]


def test_helpers_and_discarded_fragments_do_not_count():
    program = tint_py.load("""@fragment fn f(@builtin(position) at: vec4f) -> @location(0) vec4f {
        if at.x > 3 { return vec4(2); }
        if at.x < 1 { discard; }
        return at;
    }""")
    with tint_py.coverage() as covered:
        program.draw(size=(3, 1))
    assert list(covered.files["<source>"].statements.values()) == [3, 0, 3, 1, 2]


def test_only_the_run_that_gives_the_results_counts():
    source = kernel("if subgroupAdd(1u) == 4 {\ndata[i] = 0;\n}", declarations="enable subgroups;")
    with tint_py.coverage() as covered:
        tint_py.load(source).run({"data": np.zeros(8, "u4")})
        tint_py.load(kernel("data[i] = 1;")).run({"data": np.zeros(8, "u4")})
    assert [line for _, line in covered.missed] == [5] and len(covered.files) == 2


def test_lines_are_in_the_files_that_were_written():
    library = "fn f(n: u32) -> u32 {\n    if n > 9 {\n        return 0;\n    }\n    return n;\n}"
    main = "import package::lib::f as g;\nfn f(n: u32) -> u32 { return g(n); }"
    save({"main.wesl": main, "lib.wesl": library.replace("\n", "\r\n")})
    with tint_py.coverage() as covered:
        tint_py.load(Path("main.wesl")).call("f", 1)
        tint_py.load('#line 40 "made.wgsl"\n' + library, line_directives=True).call("f", 1)
    assert [(Path(file).name, line) for file, line in covered.missed] == [
        ("lib.wesl", 3),
        ("made.wgsl", 42),
    ]
    assert covered.lcov().count("FN:1,f\n") == 1


def test_the_command():
    call("k.wgsl --run 1 --bind data=zeros:4 --coverage out.info")
    assert "DA:19,10\n" in Path("out.info").read_text()
    before = snapshot()
    call("k.wgsl --run 1 --bind data=zeros:2 --coverage out.info", status=1)
    call("k.wgsl --run 1 --bind data=zeros:4 --coverage k.wgsl", status=1)
    call("k.wgsl --coverage out.info", status=2)
    assert snapshot() == before


def run_pytest(*words):
    """With the plug-in found as an installed one is, by its entry point."""
    save({
        "site/tint_py-0.dist-info/METADATA": "Name: tint-py\nVersion: 0\n",
        "site/tint_py-0.dist-info/entry_points.txt": "[pytest11]\ntint_py = _tint_py_pytest\n",
        "site/tint_py-0.dist-info/RECORD": "tint_py/__init__.py,,\n_tint_py_pytest.py,,\n",
        "site/_tint_py_pytest.py": (support.ROOT / "_tint_py_pytest.py").read_text("utf-8"),
    })  # fmt: skip
    paths = [os.path.abspath("site"), str(Path(tint_py.__file__).parent.parent)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *words]
    return subprocess.check_output(command, text=True, env=environment)


@pytest.mark.parametrize("words", [["--wgsl-coverage"], ["--wgsl-lcov", "out.info", "-n", "1"]])
def test_the_plug_in(words):
    test = """import pathlib, numpy, pytest, tint_py
@pytest.mark.parametrize("n", [0, 2, 3, 7])
def test_pick(n):
    program = tint_py.load(pathlib.Path(__file__).with_name("k.wgsl"))
    program.call("pick", n, bindings={"data": numpy.zeros(1, "u4")})"""
    save({"test_it.py": test})
    (row,) = [line for line in run_pytest(*words).splitlines() if line.startswith("k.wgsl")]
    assert row.endswith("3, 13-14, 19-22, 12?")
    assert len(words) == 1 or "DA:7,4\n" in Path("out.info").read_text()


def test_the_plug_in_costs_nothing_unasked():
    test = """import sys
def test_it():
    assert not {"tint_py", "numpy"} & set(sys.modules)
    import tint_py
    assert "Rewriting" not in type(tint_py.__loader__).__name__"""
    save({"test_it.py": test})
    assert "WGSL" not in run_pytest()
