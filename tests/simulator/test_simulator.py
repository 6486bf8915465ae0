"""`Program.run` and `Program.call`: their arguments, their results and their traces."""

import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from simulated import kernel, run

import tint_py
from tint_py.core import limits

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")

SCALE = tint_py.load("""
    override step = 1.0;
    var<immediate> gain: f32;
    @group(0) @binding(0) var<storage> input: array<f32>;
    @group(1) @binding(2) var<storage, read_write> output: array<vec2f>;
    @group(3) @binding(0) var<uniform> unused: f32;
    @compute @workgroup_size(4) fn main(@builtin(global_invocation_id) id: vec3u) {
        output[id.x] = vec2(input[id.x] * gain, step);
    }""")


def scale_bindings():
    return {"input": np.arange(4, dtype="f4"), "output": np.zeros((4, 2), "f4"), "gain": 3}


def read_only(array):
    array.flags.writeable = False
    return array


def test_bindings_by_name_or_slot_as_any_array():
    output = np.zeros(32, np.uint8)
    given = {(0, 0): np.float32([1, 2, 3, 4]).tobytes(), (1, 2): output, "gain": 2, "unused": 0}
    assert SCALE.run(given, overrides={"step": 7}).warnings == []
    assert output.view("f4").tolist() == [2, 7, 4, 7, 6, 7, 8, 7]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"input": None}, "'input' is missing: give its 'array<f32>' by name or by (0, 0)"),
        ({"gain": None}, "'gain' is missing"),
        ({"inptu": 1}, "no binding 'inptu': the shader has 'gain', 'input' at (0, 0)"),
        ({(0, 1): 1}, "no binding (0, 1)"),
        ({(0, 0): bytes(16)}, "'input' is given both by name and as (0, 0)"),
        ({"input": bytes(2)}, "needs at least 4 bytes, and the array has 2"),
        ({"input": np.array([None] * 4)}, "not object"),
        ({"gain": [1, 2]}, "'gain' must have the shape ()"),
        ({"output": read_only(np.zeros(8, "f4"))}, "needs a writable array"),
        (dict.fromkeys(["input", "output"], np.zeros(8, "f4")), "share memory"),
    ],
)
def test_a_bad_binding_changes_nothing(change, message):
    given = {k: v for k, v in (scale_bindings() | change).items() if v is not None}
    with pytest.raises((ValueError, TypeError), match=re.escape(message)):
        SCALE.run(given)
    assert not given["output"].any()


@pytest.mark.parametrize(
    "keywords",
    [
        {"workgroups": -1},
        {"workgroups": (1, 1, 1, 1)},
        {"workgroups": 1.5},
        {"workgroups": (65535, 65535, 2)},
        {"subgroup_size": 12},
        {"trace": (4, 0, 0)},
        {"checks": "no"},
    ],
)
def test_a_bad_keyword(keywords):
    with pytest.raises((ValueError, TypeError), match=next(iter(keywords))):
        SCALE.run(scale_bindings(), **keywords)


def test_a_uniform_as_plain_data():
    declarations = """enable f16; struct Settings { a: f16, b: vec3i, c: mat2x3f }
        @group(0) @binding(1) var<uniform> s: Settings;"""
    body = "data[0] = u32(s.a); data[1] = u32(s.b.z); data[2] = u32(s.c[1].y);"
    data, settings = np.zeros(3, "u4"), {"a": 1, "b": [2, 3, 4], "c": [[5, 6, 7], [8, 9, 10]]}
    tint_py.load(kernel(body, 1, declarations)).run({"data": data, "s": settings})
    assert data.tolist() == [1, 4, 9]


def test_no_workgroups():
    given = scale_bindings()
    SCALE.run(given, workgroups=(3, 0))
    assert not given["output"].any()


def test_choosing_an_entry_point():
    program = tint_py.load("""
        @group(0) @binding(0) var<storage, read_write> a: u32;
        @group(0) @binding(0) var<storage, read_write> b: u32;
        @compute @workgroup_size(1) fn one() { a = 1; }
        @compute @workgroup_size(1) fn two() { b = 2; }
        @fragment fn paint() {}""")
    word = np.zeros((), "u4")
    program.run({(0, 0): word}, entry_point="two")
    assert word == 2
    for name, message in {
        None: "several",
        "paint": "not a compute shader",
        "three": "no entry",
    }.items():
        with pytest.raises(tint_py.CompileError, match=message):
            program.run({(0, 0): word}, entry_point=name)


def test_the_array_that_reflection_makes():
    program = tint_py.load("""
        struct Body { turn: mat3x3f, at: vec3f, mass: f32 }
        struct World { shift: vec3f, bodies: array<Body> }
        @group(0) @binding(0) var<storage, read_write> world: World;
        fn moved(body: Body) -> vec3f { return body.turn * body.at * body.mass; }
        @compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
            world.bodies[i].at = moved(world.bodies[i]) + world.shift;
        }""")
    world = program.reflect().bindings["world"].type.zeros(2)
    bodies = world["bodies"]
    bodies["turn"]["xyz"] = np.eye(3)[[1, 2, 0]]
    bodies["at"], bodies["mass"], world["shift"] = [1, 2, 3], [1, 2], 10
    assert program.call("moved", bodies).tolist() == [[3, 1, 2], [6, 2, 4]]
    program.run({"world": world})
    assert bodies["at"].tolist() == [[13, 11, 12], [16, 12, 14]]


def test_ids_and_workgroup_memory_over_many_chunks():
    program = tint_py.load("""
        @group(0) @binding(0) var<storage, read_write> ids: array<vec4u>;
        var<workgroup> count: atomic<u32>;
        @compute @workgroup_size(8, 4, 2) fn main(@builtin(global_invocation_id) id: vec3u) {
            for (var i = 0; i < 2; i++) { atomicAdd(&count, 1); }
            workgroupBarrier();
            ids[(id.z * 40 + id.y) * 160 + id.x] = vec4(id.zyx, atomicLoad(&count));
        }""")
    ids, steps = np.zeros((14, 40, 160, 4), "u4"), []
    program.run({"ids": ids}, workgroups=(20, 10, 7), progress=lambda *step: steps.append(step))
    assert (np.moveaxis(ids[..., :3], -1, 0) == np.indices(ids.shape[:3])).all()
    assert (ids[..., 3] == 128).all()
    assert len(steps) > 2
    assert steps[-1] == (1400, 1400)


@pytest.mark.parametrize("size", [4, 16, 128])
def test_subgroup_size(size):
    data = np.zeros(24, "u4")
    run(kernel("data[i] = subgroupAdd(1u);", 24, "enable subgroups;"), data, subgroup_size=size)
    assert data.tolist() == [min(size, 24 - i // size * size) for i in range(24)]


def test_atomics_take_turns():
    source = kernel(
        """let ticket = atomicAdd(&next, 1);
        data[ticket] = 1;
        loop {
            let old = atomicLoad(&sum);
            if atomicCompareExchangeWeak(&sum, old, old + i).exchanged { break; }
        }
        workgroupBarrier();
        data[ticket] += atomicLoad(&sum);""",
        64,
        "var<workgroup> next: atomic<u32>; var<workgroup> sum: atomic<u32>;",
    )
    data = np.zeros(64, "u4")
    run(source, data)
    assert (data == 1 + sum(range(64))).all()


def test_threads_share_a_program():
    def work(gain):
        given = scale_bindings() | {"gain": gain}
        SCALE.run(given)
        return given["output"][3, 0]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(40))) == list(range(0, 120, 3))


TRACED = kernel(
    """let half = halve(i);
    var v = vec2(i, 1);
    if i == 0 { v.x = 9; } else { v.y = 8; }
    data[i] = v.y;""",
    4,
    "fn halve(x: u32) -> f32 { return f32(x) / 2; }",
)


def test_trace():
    trace = run(TRACED, np.zeros(8, "u4"), workgroups=2, trace=(5, 0, 0)).trace
    assert str(trace).splitlines() == [
        "line  what           value",
        "   3  let i          5",
        "   1  return halve   2.5",
        "   4  let half       2.5",
        "   5  var v          (5, 1)",
        "   6  if i == 0      false",
        "   6  store v.y      8",
        "   7  store data[5]  8",
    ]
    assert (trace[3].line, trace[3].name, trace[3].value.tolist()) == (5, "v", [5, 1])
    assert run(TRACED, np.zeros(4, "u4")).trace == []


def test_a_failed_run_keeps_its_trace():
    with pytest.raises(tint_py.RunError) as caught:
        run(TRACED, np.zeros(3, "u4"), trace=1)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert copy.trace[-1].name == "data[1]"
    assert copy.diagnostics == caught.value.diagnostics


# The compiler's limits.


def test_a_long_chain_of_calls():
    chain = [f"fn f{n + 1}(x: u32) -> u32 {{ return f{n}(x) + 1; }}" for n in range(3000)]
    program = tint_py.load("fn f0(x: u32) -> u32 { return x; }" + "".join(chain))
    assert program.call("f3000", [0, 1]).tolist() == [3000, 3001]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("if i > 0 {" * 125 + "data[i] = 1;" + "}" * 125, [0, 1]),
        ("loop {" * 125 + "data[i] = 1;" + "break; }" * 125, [1, 1]),
        ("if i == 9 {} else " * 120 + "{ data[i] = i; }", [0, 1]),
        ("data[i] = i" + " + i" * 999 + ";", [0, 1000]),
        ("data[i] = u32(" + "i > 0 && (" * 500 + "data[i] == 0" + ")" * 501 + ";", [0, 1]),
    ],
    ids=["if", "loop", "else", "sum", "and"],
)
def test_deep_nesting(body, expected):
    data = np.zeros(2, "u4")
    run(kernel(body, 2), data)
    assert data.tolist() == expected


def nested_structures(depth, members="m: {0}"):
    outer = [f"struct S{n + 1} {{ {members.format(f'S{n}')} }}" for n in range(depth)]
    return "alias S0 = u32;" + "".join(outer)


def test_the_deepest_structure():
    depth = limits.MAX_TYPE_DEPTH - 1
    declarations = f"{nested_structures(depth)} var<workgroup> w: array<S{depth}, 2>;"
    path = ".m" * depth
    body = f"var s: S{depth}; if i > 0 {{ s{path} = 7; w[i] = s; }} s = w[i]; data[i] = s{path};"
    data = np.zeros(2, "u4")
    trace = run(kernel(body, 2, declarations), data, trace=1).trace
    assert data.tolist() == [0, 7]
    assert str(trace).count("{m: ") == 4 * depth


@pytest.mark.parametrize(
    ("declarations", "type"),
    [
        ("", "array<" * 40 + "u32" + ", 1>" * 40),
        (nested_structures(25, "a: {0}, b: {0}"), "S25"),
        ("", "array<u32, 100000000>"),
    ],
    ids=["deep", "doubling", "long"],
)
def test_a_vast_value_is_refused(declarations, type):
    with pytest.raises(tint_py.CompileError, match="not simulated"):
        run(kernel(f"var v: {type};", 64, declarations), np.zeros(1, "u4"))
