import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from command_line import heed_ctrl_c
from support import EXAMPLES

import tint_py
from tint_py.api.batches.batch import worker_count
from tint_py.core.limits import MAX_TYPE_DEPTH

SHADER = "@compute @workgroup_size({}) fn main() {{}}"
COMMAND = ["-m", "tint_py", "shaders", "--out-dir", "out", "-j", "2"]
SCRIPT = [
    "-c",
    "import multiprocessing, tint_py; multiprocessing.set_start_method('fork');"
    "tint_py.batch(tint_py.compile, 'shaders', jobs=2)",
]
PATIENCE = 30  # Seconds. What these tests wait for would otherwise never happen.


@pytest.fixture(autouse=True)
def shaders(tmp_path, monkeypatch):
    """Enough files for two processes, by path."""
    monkeypatch.chdir(tmp_path)
    Path("shaders/deep").mkdir(parents=True)
    sources = {str(Path(f"shaders/deep/{size}.wgsl")): SHADER.format(size) for size in range(1, 10)}
    for path, source in sources.items():
        Path(path).write_text(source)
    return sources


def process_id(source, filename):
    return os.getpid()


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_file_gets_its_own_result_in_order(shaders, jobs):
    Path("shaders/bad.wgsl").write_text("\nconst a = nope;")
    results = tint_py.batch(tint_py.compile, ["missing.wgsl", Path("shaders"), *shaders], jobs=jobs)
    bad = str(Path("shaders/bad.wgsl"))
    assert list(results) == ["missing.wgsl", bad, *shaders]
    assert "cannot read it" in results["missing.wgsl"].diagnostics[0].message
    assert str(results[bad]) == f"{bad}:2:11: error: unknown name 'nope'"
    for path, source in shaders.items():
        assert results[path].spirv == tint_py.compile(source).spirv


def test_jobs_decides_where_the_work_is_done():
    assert set(tint_py.batch(process_id, "shaders", jobs=1).values()) == {os.getpid()}
    assert os.getpid() not in tint_py.batch(process_id, "shaders", jobs=2).values()
    with pytest.raises(ValueError, match="positive"):
        tint_py.batch(process_id, "shaders", jobs=0)


def test_reflections_come_back_whole_from_other_processes():
    examples = sorted(EXAMPLES.glob("*.wgsl"))
    assert examples
    results = tint_py.batch(tint_py.reflect, ["shaders", *examples], jobs=2)
    for path in examples:
        here = tint_py.reflect(path.read_text(encoding="utf-8"), filename=str(path))
        there = results[str(path)]
        assert there.to_json() == here.to_json()
        tight = {"maxComputeInvocationsPerWorkgroup": 1, "maxBindGroups": 0}
        assert there.check_limits(tight) == here.check_limits(tight)


@pytest.mark.parametrize("level", ["struct T{} {{ a: T{} }}", "alias T{} = array<T{}, 1>;"])
def test_the_deepest_types_come_back_from_other_processes(level):
    deepest = MAX_TYPE_DEPTH - 1
    source = "\n".join(level.format(depth, depth - 1) for depth in range(deepest, 0, -1))
    source += f"""
        alias T0 = f32;
        const zero = T{deepest}();
        @group(0) @binding(0) var<storage> data: T{deepest};"""
    Path("shaders/nested.wgsl").write_text(source)
    there = tint_py.batch(tint_py.reflect, "shaders", jobs=2)[str(Path("shaders/nested.wgsl"))]
    assert there.to_json() == tint_py.reflect(source).to_json()


def test_includes_and_options_reach_every_shader(shaders):
    common = "@fragment fn shared_stage() {}"
    Path("shaders/common.wgsl").write_text(common)
    only_shared = partial(tint_py.compile, entry_point="shared_stage")
    results = tint_py.batch(
        only_shared, "shaders", includes={"shaders/common.wgsl": common}, jobs=2
    )
    assert list(results) == list(shaders)
    assert {module.spirv for module in results.values()} == {tint_py.compile(common).spirv}


def test_a_folder_without_shaders_is_refused():
    Path("empty").mkdir()
    with pytest.raises(tint_py.CompileError, match=r"no \.wgsl or \.wesl files"):
        tint_py.batch(tint_py.validate, "empty")


def test_what_cannot_be_pickled_is_done_in_this_process(shaders):
    assert tint_py.batch(lambda source, **_: source, "shaders", jobs=2) == shaders
    programs = tint_py.batch(tint_py.load, "shaders", jobs=2)
    assert [program.compile().spirv for program in programs.values()] == [
        tint_py.compile(source).spirv for source in shaders.values()
    ]


def test_a_bad_keyword_is_raised_as_it_is():
    with pytest.raises(TypeError, match="flip_y"):
        tint_py.batch(partial(tint_py.compile, flip_y="no"), "shaders", jobs=2)


def die_on_the_third(source, filename):
    if filename.endswith("3.wgsl"):
        os._exit(7)


def test_a_dead_worker_is_an_error_that_names_the_file():
    with pytest.raises(RuntimeError, match=r"3\.wgsl: a worker process died .*exit status 7"):
        tint_py.batch(die_on_the_third, "shaders", jobs=2)


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    assert worker_count(200, 1000) == 200
    monkeypatch.setattr(sys, "platform", "win32")
    assert worker_count(200, 1000) == 61


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.fixture
def stuck_batch():
    """Starts Python on a batch whose two workers each wait for ever on a file."""
    if sys.platform != "linux":
        pytest.skip("the workers are found through /proc")
    started, pipes = [], []

    def start(*arguments):
        for name in "ab":
            os.mkfifo(f"shaders/{name}.wgsl")
        process = subprocess.Popen(
            [sys.executable, *arguments],
            stderr=subprocess.PIPE,
            start_new_session=True,
            preexec_fn=heed_ctrl_c,
        )
        started.append(process)
        # Opening a pipe returns once a worker is reading it.
        pipes.extend(os.open(f"shaders/{name}.wgsl", os.O_WRONLY) for name in "ab")
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        assert len(children) == 2
        return process, [int(child) for child in children]

    yield start
    for pipe in pipes:
        os.close(pipe)
    for process in started:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize("starter", [COMMAND, SCRIPT], ids=["command", "script"])
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_parent(stuck_batch, starter, ending):
    process, workers = stuck_batch(*starter)
    process.send_signal(ending)
    assert process.wait(PATIENCE) == -ending
    wait_until(lambda: not any(map(is_running, workers)))


def test_ctrl_c_ends_a_batch_and_a_second_does_no_harm(stuck_batch):
    process, workers = stuck_batch(*COMMAND)
    os.killpg(process.pid, signal.SIGINT)
    wait_until(lambda: not any(map(is_running, workers)))
    time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", 130)
    assert not list(Path("out").rglob("*"))


def test_the_command_says_that_a_worker_was_killed(stuck_batch):
    process, workers = stuck_batch(*COMMAND)
    os.kill(workers[0], signal.SIGKILL)
    error, summary = process.communicate(timeout=PATIENCE)[1].decode().splitlines()
    assert "error: a worker process died on this file (killed by signal 9)" in error
    assert (summary, process.returncode) == ("11 files: 0 ok, 0 failed, 11 not done, 0 warnings", 1)
    assert not is_running(workers[1])


def test_workers_that_start_afresh():
    script = (
        "import multiprocessing, tint_py; multiprocessing.set_start_method('spawn');"
        "print(list(tint_py.batch(tint_py.validate, 'shaders', jobs=2).values()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == str(
        [[]] * 9
    )
