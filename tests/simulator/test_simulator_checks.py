"""What the simulator finds, and what it must not."""

import itertools
import random
import re
import subprocess
import sys

import numpy as np
import pytest
from simulated import findings, kernel, run
from support import ROOT

import tint_py
from tint_py.simulator.executing import dispatch

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")

TILE = "var<workgroup> tile: array<u32, 8>;"
PAIRS = "var<workgroup> pairs: array<vec2u, 8>;"


def found(body, declarations=TILE, size=8, **keywords):
    return findings(kernel(body, size, declarations), {"data": np.zeros(64, "u4")}, **keywords)


def test_a_race_names_both_sides_and_the_remedy():
    (race,) = found("tile[local] = 1;\ndata[i] = tile[7 - local];", workgroups=4)
    other, help = race.notes
    assert (race.severity, race.line, other.line) == ("error", 5, 4)
    assert race.message == (
        "data race on 'tile[7]': invocation (0, 0, 0) reads it, and invocation (7, 0, 0) writes it"
    )
    assert help.message == "put 'workgroupBarrier()' between the two accesses"


@pytest.mark.parametrize(
    ("body", "workgroups", "remedy"),
    [
        ("data[0] += 1;", 1, "atomic"),
        ("data[0] = 1;", 1, "atomic"),
        ("data[i] = data[i ^ 1];", 1, "storageBarrier"),
        ("data[i] = 1; workgroupBarrier(); _ = data[i ^ 1];", 1, "storageBarrier"),
        ("tile[local] = 1; storageBarrier(); _ = tile[0];", 1, "workgroupBarrier"),
        ("data[i] = 1; storageBarrier(); _ = data[i ^ 8];", 2, "no barrier orders two workgroups"),
        ("if i == 0 { _ = data[0]; } if i == 79999 { data[0] = 1; }", 10_000, "two dispatches"),
        ("let all = tile; if local == 7 { tile[3] = 1; }", 1, "workgroupBarrier"),
    ],
)
def test_races(body, workgroups, remedy):
    (race,) = found(body, workgroups=workgroups)
    assert "race" in race.message
    assert remedy in race.notes[-1].message
    assert found(body, workgroups=workgroups, checks=False) == []


@pytest.mark.parametrize(
    ("body", "declarations"),
    [
        ("data[i] += data[63];", ""),
        ("data[i] = 1; storageBarrier(); _ = data[i ^ 1];", ""),
        ("if local == 0 { tile[0] = 1; } _ = workgroupUniformLoad(&tile); tile[local] = 2;", TILE),
        ("h[local] = 1;", "enable f16; var<workgroup> h: array<f16, 8>;"),
        ("pairs[local].x = 1; pairs[local].y = pairs[local].x;", PAIRS),
        (
            "if local == 0 { s.a = vec3(1); } if local == 1 { s.b = 1; }",
            "struct S { a: vec3u, b: u32 } var<workgroup> s: S;",
        ),
        ("if i < 2 { data[i] = array(1u, 2u)[i]; }", ""),
        ("if i > 0 { data[i] = 8 / i + u32(log(f32(i))); }", ""),
    ],
)
def test_a_right_kernel_has_no_finding(body, declarations):
    assert found(body, declarations, workgroups=3) == []


def test_components_of_one_vector_are_a_warning():
    (warning,) = found("pairs[local / 2][local % 2] = 1;", PAIRS)
    assert warning.severity == "warning"
    assert "possible data race on 'pairs[0]'" in warning.message


def test_views_of_the_same_bytes_race():
    body = """if local == 0 { *bufferView<vec2u>(&bytes, 8) = vec2(1); }
        if local == 1 { _ = *bufferView<f32>(&bytes, OFFSET); }"""
    declarations = "var<workgroup> bytes: buffer<32>;"
    assert "race" in found(body.replace("OFFSET", "12"), declarations)[0].message
    assert found(body.replace("OFFSET", "16"), declarations) == []


@pytest.mark.parametrize("lanes", [4, 1 << 15])
def test_races_against_every_pair_of_accesses(lanes, monkeypatch):
    """The detector keeps a summary of the accesses. This keeps them all."""
    monkeypatch.setattr(dispatch, "BATCH_LANES", lanes)
    verdicts = []
    for seed in range(400):
        choose = random.Random(seed)
        variable, barrier = choose.choice([("data", "storage"), ("tile", "workgroup")])
        lines, accesses, epoch = [], [], 0
        for _ in range(choose.randint(2, 7)):
            if choose.random() < 0.4:
                lines.append(f"{barrier}Barrier();")
                epoch += 1
            writes = choose.random() < 0.3
            who = choose.sample(range(choose.choice([4, 4, 8])), choose.randint(1, 3 - writes))
            cells = [choose.randrange(3) for _ in range(8)]
            place = f"{variable}[array{tuple(cells)}[i]]"
            test = " || ".join(f"i == {i}" for i in who)
            lines.append(f"if {test} {{ {f'{place} = 1' if writes else f'_ = {place}'}; }}")
            accesses += [(i, (cells[i], variable == "tile" and i // 4), epoch, writes) for i in who]
        races = any(
            i != j and a == b and (w or x) and (i // 4 != j // 4 or s == t)
            for (i, a, s, w), (j, b, t, x) in itertools.combinations(accesses, 2)
        )
        assert bool(found("\n".join(lines), size=4, workgroups=2)) == races, lines
        verdicts.append(races)
    assert 100 < sum(verdicts) < 300


def test_out_of_bounds():
    data = np.zeros(16, "u4")
    with pytest.raises(tint_py.RunError) as caught:
        run(kernel("data[i] = 1;\ndata[i] += 1;"), data[:10], workgroups=9000)
    assert [(d.line, d.message) for d in caught.value.diagnostics] == [
        (line, "index 10 is out of bounds for 'data', whose length is 10, in invocation (10, 0, 0)")
        for line in (4, 5)
    ]
    assert data[:9].tolist() == [2] * 9
    assert not data[10:].any()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("data[i] = tile[i32(i) - 1];", "index -1 is out of bounds for 'tile', whose length is 8"),
        ("let far = 9; data[i] = tile[far];", "index 9"),
        ("var a: array<vec2f, 9>; a[i][i] = 1;", "index 2 is out of bounds for 'a[2]'"),
        ("data[i] = vec3u(1, 2, 3)[i];", "whose length is 3"),
        ("data[i] = array(1u, 2, 3)[i];", "whose length is 3"),
        ("let m = mat2x2(f32(i), 0, 0, 0); data[i] = u32(m[i].x);", "index 2"),
        ("atomicAdd(&sums[i], 1);", "for 'sums', whose length is 2"),
        ("_ = *bufferView<u32>(&bytes, i * 4);", "at byte 16 is out of bounds"),
    ],
)
def test_each_kind_of_index(body, message):
    memory = "var<workgroup> sums: array<atomic<u32>, 2>; var<workgroup> bytes: buffer<16>;"
    (error,) = found(body, TILE + memory)
    assert message in error.message
    assert error.line == 4


def test_a_function_is_one_place_however_it_is_called():
    helper = "fn at(p: ptr<function, array<u32, 2>>, i: u32) -> u32 { return p[i]; }"
    body = "var a: array<u32, 2>; var b: array<array<u32, 2>, 2>;"
    body += "data[i] = at(&a, i) + at(&b[0], i);"
    assert [error.line for error in found(body, helper)] == [1]


def test_an_endless_loop():
    body = "for (var a = 0; a < 3; a++) {\nfor (var b = 5u; b >= 0 && i == 3; b--) {} }"
    (error,) = found(body, max_work=0.02, checks=False)
    assert error.line == 5
    assert "in invocation (3, 0, 0)" in error.message
    assert error.code == "work"


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("sqrt(2 - x)", "makes a NaN from -1.0, in invocation (3, 0, 0)"),
        ("1 / x", "makes an infinity from 1.0 and 0.0"),
        ("normalize(vec2(x)).x", "makes a NaN from (0.0, 0.0)"),
        ("exp(x * 20)", "makes an infinity from 100.0"),
        ("f32(f16(x * 1e4))", "makes an infinity from 70000.0"),
        ("f32(7 / i)", "integer division by zero, in invocation (0, 0, 0)"),
        ("f32((7 % vec2(1, i32(i) - 2)).x)", "integer division by zero, in invocation (2, 0, 0)"),
    ],
)
def test_a_warning_is_given_where_the_fault_is_made(expression, message):
    body = f"let x = f32(i); let y = {expression};\ndata[i] = u32(y * 0 + y - y);"
    (warning,) = found(body, "enable f16;")
    assert (warning.severity, warning.line) == ("warning", 4)
    assert message in warning.message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts memory in KiB")
def test_memory_for_16_million_invocations():
    source = kernel("tile[local] = data[i]; workgroupBarrier(); data[i] += tile[0];", 8, TILE)
    source = source.replace("= id.x", "= id.x + (id.y << 18)")
    script = f"""if True:
        import numpy, resource, tint_py
        data = numpy.ones(1 << 24, "u4")
        tint_py.load({source!r}).run({{"data": data}}, workgroups=(1 << 15, 64))
        assert (data == 2).all()
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - data.nbytes // 1024)"""
    kibibytes = int(subprocess.check_output([sys.executable, "-c", script]))
    assert kibibytes < 1 << 20


def test_the_readme(monkeypatch):
    monkeypatch.chdir(ROOT)
    section = (ROOT / "README.md").read_text(encoding="utf-8").split("## Test a shader")[1]
    names = {}
    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], names)
    names["test_prefix_sum"]()


def test_the_example():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    output = subprocess.check_output([*command, ROOT / "examples/test_prefix_sum.py"], text=True)
    assert re.search(r"\b5 passed", output)


SMEAR = """
    @group(0) @binding(0) var image: texture_storage_2d<r32float, read_write>;
    @compute @workgroup_size(4, 2) fn main(@builtin(global_invocation_id) id: vec3u) {
        let other = textureLoad(image, id.xy ^ vec2(1, 0));
        textureBarrier();
        textureStore(image, id.xy, other);
    }"""


def test_a_race_on_a_texture():
    image = np.arange(8, dtype="f4").reshape(2, 4)
    assert findings(SMEAR, {"image": image}) == []
    assert image.tolist() == [[1, 0, 3, 2], [5, 4, 7, 6]]
    (race,) = findings(SMEAR.replace("textureBarrier", "storageBarrier"), {"image": image})
    assert "data race on 'image(0, 0)'" in race.message
    assert "textureBarrier" in race.notes[-1].message
