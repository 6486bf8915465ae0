import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from support import EXAMPLES

import tint_py
from tint_py.core.limits import MAX_TYPE_DEPTH

SHADER = "@compute @workgroup_size({}) fn main() {{}}"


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
    with pytest.raises(tint_py.CompileError, match=r"no \.wgsl files"):
        tint_py.batch(tint_py.validate, "empty")


def test_workers_that_start_afresh():
    script = (
        "import multiprocessing, tint_py; multiprocessing.set_start_method('spawn');"
        "print(list(tint_py.batch(tint_py.validate, 'shaders', jobs=2).values()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == str(
        [[]] * 9
    )
