"""The process is the host's: a compile leaves its settings, its collector and its memory alone."""

import ast
import gc
import os
import re
import subprocess
import sys
import textwrap
import threading
import tracemalloc
from contextlib import suppress

import pytest
import support

import tint_py
from tint_py.api.build import BUILD
from tint_py.core import limits
from tint_py.core.recursion import with_deep_recursion

SMALL = "@compute @workgroup_size(1) fn m() { var a = 1; a += 2; }"
DEEP = f"@compute @workgroup_size(1) fn m() {{ var a = 1; a = a{' + a' * 1000}; }}"
STACK = 1024 * 1024  # As docs/limits.md states.
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and timers")


def run_python(code, **environment):
    """In a process of its own, since a failure here may be a crash."""
    prelude = f"import gc, os, sys, threading, tint_py\nSMALL, DEEP = {SMALL!r}, {DEEP!r}\n"
    command = [sys.executable, "-P", "-c", prelude + textwrap.dedent(code)]
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert (result.returncode, result.stderr) == (0, "")


@posix_only
def test_an_interrupt_at_any_moment_leaves_the_settings_as_they_were():
    run_python("""
        import random, signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        expected, before = tint_py.compile(DEEP).spirv, sys.getrecursionlimit()
        random.seed(1)
        for source, longest in [(SMALL, 0.001)] * 300 + [(DEEP, 0.02)] * 60:
            try:
                signal.setitimer(signal.ITIMER_REAL, random.uniform(1e-5, longest))
                while True:
                    tint_py.compile(source)
            except KeyboardInterrupt:
                assert gc.isenabled() and sys.getrecursionlimit() == before
        assert tint_py.compile(DEEP).spirv == expected
    """)


@posix_only
def test_the_process_survives_thousands_of_interrupts():
    """CPython looks for signals while it multiplies or divides large integers."""
    count = 4000 if BUILD == "compiled" else 400
    run_python(f"""
        import itertools, pathlib, random, signal
        large = "const a = 3000000000 * 7 / 4000000001 % 5000000001; override b = 4000000000u;"
        large += "struct S {{ a: array<vec4f, 200000000> }}"
        large += "@compute @workgroup_size(1) fn m() {{ var o = b; o ^= 0x9e3779b9u; "
        large += "o = (o & 4000000000) * 4000000000 / 3000000000 + pack4xU8(vec4(200u)); }}"
        paths = sorted(pathlib.Path({str(support.EXAMPLES)!r}).glob("*.wgsl"))
        sources = [path.read_text(encoding="utf-8") for path in paths] + [large] * 3
        jobs = []
        for source in sources:
            program = tint_py.load(source)
            jobs += [lambda s=source: tint_py.load(s), program.compile]
            jobs += [program.wgsl, program.reflect]
        expected = [tint_py.compile(source).spirv for source in sources]
        for job in jobs:
            job()  # Imports are Python's to interrupt.
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        sys.unraisablehook = lambda _: None
        random.seed(1)
        for job in itertools.islice(itertools.cycle(jobs), {count}):
            try:
                signal.setitimer(signal.ITIMER_REAL, random.uniform(1e-5, 5e-4))
                while signal.getitimer(signal.ITIMER_REAL)[0]:
                    job()
                os.sched_yield()
            except KeyboardInterrupt:
                pass
        assert [tint_py.compile(source).spirv for source in sources] == expected
    """)


def test_the_build_refuses_c_that_would_crash_the_host():
    setup = ast.parse((support.ROOT / "setup.py").read_text(encoding="utf-8"))
    names = {"re": re, "Iterator": list}
    for node in setup.body:
        if ast.unparse(node).startswith(("C_FUNCTION =", "def faults_in")):
            exec(ast.unparse(node), names)

    def faults(*lines):
        return len(
            list(names["faults_in"]("static void\nf(T *self)\n{\n" + "".join(lines) + "\n}"))
        )

    assert faults("PyObject_GC_UnTrack(self);", "CPy_TRASHCAN_BEGIN(self, f)") == 0
    assert faults("CPy_TRASHCAN_BEGIN(self, f)") == 1
    assert faults("r = CPyTagged_Add(a, b);") == 0
    assert faults("r = CPyTagged_Remainder(a, b);") == 1


def recurse_then(action, depth=2000):
    return recurse_then(action, depth - 1) if depth else action()


@posix_only
def test_a_fork_during_a_compile_gives_a_child_with_the_hosts_settings():
    run_python("""
        import warnings
        from tint_py.core.recursion import with_deep_recursion
        warnings.simplefilter("ignore", DeprecationWarning)  # Of forking with threads.
        before, inside, leave = sys.getrecursionlimit(), threading.Event(), threading.Event()
        def deep(n):
            return deep(n - 1) if n else (inside.set(), leave.wait())
        threading.Thread(target=with_deep_recursion, args=[lambda: deep(2000)]).start()
        inside.wait()
        if os.fork() == 0:
            tint_py.compile(DEEP)
            os._exit(sys.getrecursionlimit() != before or not gc.isenabled())
        leave.set()
        assert os.wait()[1] == 0
    """)


def test_what_the_host_sets_during_a_compile_is_kept():
    before = sys.getrecursionlimit()

    def from_another_thread():
        thread = threading.Thread(target=lambda: (gc.disable(), sys.setrecursionlimit(9000)))
        thread.start()
        thread.join()

    try:
        with_deep_recursion(lambda: recurse_then(from_another_thread))
        tint_py.compile(DEEP)
        assert (gc.isenabled(), sys.getrecursionlimit()) == (False, 9000)
    finally:
        gc.enable()
        sys.setrecursionlimit(before)


def test_the_collector_runs_during_a_compile():
    collections = []
    gc.callbacks.append(lambda phase, _: collections.append(phase))
    try:
        gc.collect()
        collections.clear()
        tint_py.validate("".join(f"fn f{n}(x: i32) {{ _ = x + 1; }}" for n in range(3000)))
        assert len(collections) > 2
    finally:
        gc.callbacks.pop()


@pytest.mark.parametrize(
    "source",
    [
        "var<private> p: array<i32, 4>; fn f(q: ptr<private, i32>) { loop { *q += 1; break; } }"
        "@compute @workgroup_size(1) fn m() { for (; p[0] < 4;) { f(&p[1]); } }",
        "@compute @workgroup_size(1) fn m() { for (var i = 0; i < 4;) { workgroupBarrier(); } }",
        "fn f() { g(); } fn g() { f(); }",
        "fn f(a: f) { _ = f; } @compute @workgroup_size(g) fn g() {}",
        "var<private> v = f; override o = f(); fn f() -> i32 { return v + o; }",
        "const a = b; const b = a; struct S { s: S }",
    ],
)
def test_nothing_is_left_in_memory(source):
    """The collector cannot see a cycle that passes through an `acyclic` object."""

    def traced_after(count):
        for _ in range(count):
            with suppress(tint_py.CompileError):
                tint_py.compile(source)
        gc.collect()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    traced_after(3)
    tracemalloc.start()
    try:
        before = traced_after(20)
        assert traced_after(200) - before < 200 * 50
    finally:
        tracemalloc.stop()


def test_no_case_leaves_anything_in_memory():
    """Only the compiled build hides objects from the collector, so the pure one takes a sample."""
    run_python(f"""
        import contextlib, pathlib
        paths = sorted(pathlib.Path({str(support.CASES)!r}).rglob("*.wgsl"))
        sources = [path.read_text(encoding="utf-8") for path in paths]

        def blocks_after_all():
            for source in sources[:: {1 if BUILD == "compiled" else 20}]:
                with contextlib.suppress(tint_py.CompileError):
                    tint_py.compile(source)
            sys._clear_type_cache()
            while gc.collect():
                pass
            return sys.getallocatedblocks()

        _, before, after = [blocks_after_all() for _ in range(3)]
        assert after - before < 10, after - before
    """)


def test_the_deepest_shaders_fit_the_stated_stack_and_free_safely():
    terms, brackets = limits.MAX_EXPRESSION_DEPTH - 2, limits.MAX_BRACKET_DEPTH // 2 - 2
    blocks = limits.MAX_STATEMENT_DEPTH - 1
    chains = 60 if BUILD == "compiled" else 2
    run_python(
        f"""
        def main(body, rest=""):
            return rest + "@compute @workgroup_size(1) fn m() {{ var a = 1; " + body + "}}"
        def nested(body):
            return main("if a > 0 {{" * {blocks} + body + "workgroupBarrier();" + "}}" * {blocks})
        def links(form):
            return "".join(form.replace("#", str(n + 1)).replace("$", str(n)) for n in range(20000))
        tail = " + 0" * {terms}
        chain = "".join(f"const c{{n}} = c{{n + 1}}{{tail}};" for n in range({chains}))
        sources = [
            nested("a = a" + " + a" * {terms} + ";"),
            nested("a = " + "abs(a + " * {brackets} + "a" + " + a" * 500 + ")" * {brackets} + ";"),
            main("a = " + "abs(" * {2 * brackets} + "a" + ")" * {2 * brackets} + ";"),
            main("if a == 0 {{}}" + "else if a == 1 {{}}" * {blocks - 1}),
            main("let b0 = a;" + "".join(f"let b{{n + 1}} = b{{n}} * a;" for n in range(5000))),
            main("let b0 = a;" + links("let b# = b$;") + "g(b20000);", "fn g(x: i32) {{}}"),
            main("g20000();", "fn g0() {{}}" + links("fn g#() {{ g$(); }}")),
            main("a = c0;", chain + "const c{chains} = 1;"),
        ]
        def work():
            for source in sources:
                program = tint_py.load(source)
                program.compile(debug_info=True), program.wgsl(minify=True)
                if source is not sources[-1]:  # Its tree is too much text.
                    program.dump("ast")
        threading.stack_size({STACK})
        threading.Thread(target=work).start()
        """,
        PYTHONMALLOC="debug",
    )


def test_a_plain_compile_imports_no_slow_module(tmp_path):
    (tmp_path / "a.wgsl").write_text(SMALL)
    installed = os.path.dirname(os.path.dirname(tint_py.__file__))
    script = f"""if True:
        import sys
        sys.path += {[installed, *sys.path]!r}
        from tint_py.cli.main import main
        assert main(["a.wgsl", "-o", "a.spv"]) == 0
        print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=tmp_path, text=True)
    assert not {"re", "typing", "functools", "contextlib"} & set(loaded.split())
