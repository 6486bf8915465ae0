"""Invocations together: their indices, workgroup memory, barriers, atomics and subgroups."""

import functools
import operator

import numpy as np
import pytest

RESULTS = "@group(0) @binding(0) var<storage, read_write> results"
LANE = "@builtin(local_invocation_index) lane: u32"


def test_linear_indices(compute):
    source = f"""
        {RESULTS}: array<array<array<vec2u, 4>, 9>, 8>;
        @compute @workgroup_size(2, 3, 2) fn main(
            @builtin(global_invocation_id) id: vec3u,
            @builtin(global_invocation_index) invocation: u32,
            @builtin(workgroup_index) workgroup: u32,
        ) {{ results[id.z][id.y][id.x] = vec2(invocation, workgroup); }}"""
    [results] = compute(source, np.zeros((8, 9, 4, 2), np.uint32), workgroups=(2, 3, 4))
    z, y, x = np.indices((8, 9, 4))
    assert results[..., 0].ravel().tolist() == list(range(8 * 9 * 4))
    assert results[..., 1].tolist() == (x // 2 + 2 * (y // 3 + 3 * (z // 2))).tolist()


@pytest.mark.parametrize("size", ["1", "7", "4, 4, 4"])
def test_workgroup_memory_starts_as_zero(compute, size):
    """Each workgroup leaves its memory dirty for the next, and the first gets it dirty."""
    source = f"""
        enable f16;
        {RESULTS}: array<atomic<u32>, 7>;
        struct Cell {{ flag: bool, tally: atomic<u32>, grid: array<array<vec3u, 3>, 5> }}
        override count = 70;
        var<workgroup> single: u32;
        var<workgroup> cells: array<Cell, 6>;
        var<workgroup> sized: array<mat2x3f, count>;
        var<workgroup> bytes: buffer<402>;
        fn count_if(which: u32, is_dirty: bool) {{ atomicAdd(&results[which], u32(is_dirty)); }}
        fn inspect() {{
            count_if(0, true);
            count_if(1, single != 0);
            single = 1;
            for (var i = 0; i < 90; i++) {{
                let cell = &cells[i / 15];
                count_if(2, any(cell.grid[i / 3 % 5][i % 3] != vec3()));
                cell.grid[i / 3 % 5][i % 3] = vec3(1);
            }}
            for (var i = 0; i < 6; i++) {{
                count_if(3, cells[i].flag);
                count_if(4, atomicExchange(&cells[i].tally, 1) != 0);
                cells[i].flag = true;
            }}
            for (var i = 0; i < count; i++) {{
                count_if(5, sized[i][1].z != 0);
                sized[i][1].z = 1;
            }}
            let halves = bufferView<array<f16>>(&bytes, 0);
            for (var i = 0; i < 201; i++) {{ count_if(6, halves[i] != 0); halves[i] = 1; }}
        }}
        @compute @workgroup_size({size}) fn main(@builtin(local_invocation_id) id: vec3u) {{
            if all(id == vec3()) {{ inspect(); }}
        }}"""
    [results] = compute(source, np.zeros(7, np.uint32), workgroups=(64, 1, 1))
    assert results.tolist() == [64, 0, 0, 0, 0, 0, 0]


def test_barriers_order_memory(compute):
    source = f"""
        {RESULTS}: array<u32, 64>;
        struct Pair {{ a: u32, b: array<u32, 2> }}
        var<workgroup> tile: array<u32, 64>;
        var<workgroup> pair: Pair;
        var<workgroup> tally: atomic<u32>;
        @compute @workgroup_size(64) fn main({LANE}) {{
            tile[lane] = lane;
            workgroupBarrier();
            results[lane] = tile[63 - lane];
            storageBarrier();
            let mirrored = results[63 - lane];
            storageBarrier();
            if lane == 63 {{ pair = Pair(1, array(2, 100)); }}
            let loaded = workgroupUniformLoad(&pair);
            if lane == 0 {{ pair = Pair(); }}
            atomicAdd(&tally, 1000);
            results[lane] = mirrored + loaded.b[1] + workgroupUniformLoad(&tally);
        }}"""
    assert compute(source, np.zeros(64, np.uint32))[0].tolist() == list(range(64100, 64164))


ATOMICS = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Max": max,
    "Min": min,
    "And": operator.and_,
    "Or": operator.or_,
    "Xor": operator.xor,
    "Exchange": lambda old, new: new,
}


@pytest.mark.parametrize("space", ["storage", "workgroup"])
@pytest.mark.parametrize("scalar", ["i32", "u32"])
@pytest.mark.finds("bounds")
def test_atomics_return_the_old_value_and_store_the_new(compute, space, scalar):
    dtype = {"i32": np.int32, "u32": np.uint32}[scalar]
    calls = [f"atomic{name}(p, operand)" for name in ATOMICS]
    for expected in ("first", "operand"):
        call = f"atomicCompareExchangeWeak(p, {expected}, 9)"
        calls += [f"{call}.old_value", f"{scalar}({call}.exchanged)"]
    steps = [
        f"atomicStore(p, first); results[{i}] = vec2({call}, atomicLoad(p));"
        for i, call in enumerate(calls)
    ]
    declaration = {
        "storage": "@group(0) @binding(1) var<storage, read_write>",
        "workgroup": "var<workgroup>",
    }[space]
    source = f"""
        {RESULTS}: array<vec2<{scalar}>>;
        {declaration} cells: array<atomic<{scalar}>, 2>;
        @compute @workgroup_size(1) fn main() {{
            let first = results[0].x;
            let operand = results[0].y;
            let p = &cells[first];
            {"".join(steps)}
        }}"""
    inputs = np.tile([6, -3], (len(calls), 1)).astype(dtype)
    first, operand = inputs[0].tolist()
    expected = [[first, function(first, operand)] for function in ATOMICS.values()]
    expected += [[first, 9], [1, 9], [first, first], [0, first]]
    results, _ = compute(source, inputs, np.zeros(2, dtype))
    assert results.tolist() == np.array(expected).astype(dtype).tolist()


@pytest.mark.not_for("hlsl", reason="DXC's SPIR-V has only 32-bit atomics on bytes")
def test_two_word_atomics_compare_the_high_word_first(compute):
    source = f"""
        enable atomic_vec2u_min_max;
        struct Extremes {{ before: u32, pair: array<atomic<vec2u>, 2> }}
        {RESULTS}: Extremes;
        @group(0) @binding(1) var<storage> keys: array<vec2u>;
        fn lower(p: ptr<storage, atomic<vec2u>, read_write>, k: vec2u) {{ atomicStoreMin(p, k); }}
        @compute @workgroup_size(64) fn main(@builtin(global_invocation_index) i: u32) {{
            lower(&results.pair[0], keys[i]);
            atomicStoreMax(&results.pair[results.before], keys[i]);
        }}"""
    random = np.random.default_rng(0)
    keys = random.integers(0, 2**32, 256, np.uint64) + (random.integers(1, 4, 256, np.uint64) << 62)
    results, _ = compute(source, np.uint64([1, 2**64 - 1, 0]), keys, workgroups=(4, 1, 1))
    assert results.tolist() == [1, keys.min(), keys.max()]


def run_in_subgroups(compute, scalar, expressions, declarations=""):
    """Evaluate over `x`, which is 1, 2 or 3. Returns x and the values, for each subgroup."""
    values = "".join(f"row[{i}] = f32({e});" for i, e in enumerate(["size", "x", *expressions]))
    source = f"""
        enable f16;
        enable subgroups;
        {RESULTS}: array<array<f32, {len(expressions) + 2}>>;
        {declarations}
        @compute @workgroup_size(32) fn main(
            @builtin(subgroup_id) subgroup: u32,
            @builtin(subgroup_size) size: u32,
            @builtin(subgroup_invocation_id) lane: u32,
        ) {{
            let index = subgroup * size + lane;
            let row = &results[index];
            let x = {scalar}(max(index * 5 % 7, 3) - 2 - u32(index * 5 % 7 == 6));
            {values}
        }}"""
    [results] = compute(source, np.zeros((32, len(expressions) + 2), np.float32))
    subgroups = results.astype(int).reshape(-1, int(results[0, 0]), results.shape[1])
    return [(rows[:, 1], rows[:, 2:].T) for rows in subgroups]


def check_subgroups(compute, scalar, references, declarations=""):
    for x, values in run_in_subgroups(compute, scalar, list(references), declarations):
        lane = np.arange(len(x))
        for (expression, reference), actual in zip(references.items(), values, strict=True):
            assert (actual == reference(x, lane)).all(), expression


@pytest.mark.parametrize("scalar", ["i32", "u32", "f32", "f16"])
def test_subgroup_arithmetic_and_movement(compute, scalar):
    references = {
        "subgroupAdd(vec2(1, x)).y": lambda x, lane: x.sum(),
        "subgroupInclusiveAdd(x)": lambda x, lane: x.cumsum(),
        "subgroupExclusiveAdd(x)": lambda x, lane: x.cumsum() - x,
        "subgroupMul(x)": lambda x, lane: x.prod(),
        "subgroupInclusiveMul(x)": lambda x, lane: x.cumprod(),
        "subgroupExclusiveMul(x)": lambda x, lane: x.cumprod() // x,
        "subgroupMin(x)": lambda x, lane: x.min(),
        "subgroupMax(x)": lambda x, lane: x.max(),
        "subgroupBroadcast(x, 1i)": lambda x, lane: x[1],
        "subgroupBroadcastFirst(x)": lambda x, lane: x[0],
        "subgroupShuffle(x, i32(size - 1 - lane))": lambda x, lane: x[::-1],
        "subgroupShuffleXor(x, 3)": lambda x, lane: x[lane ^ 3],
        "select(subgroupShuffleUp(x, 1), 0, lane == 0)": lambda x, lane: [0, *x[:-1]],
        "select(subgroupShuffleDown(x, 1), 0, lane == size - 1)": lambda x, lane: [*x[1:], 0],
        "quadBroadcast(x, 2i)": lambda x, lane: x[lane & ~3 | 2],
        "quadSwapX(x)": lambda x, lane: x[lane ^ 1],
        "quadSwapY(x)": lambda x, lane: x[lane ^ 2],
        "quadSwapDiagonal(x)": lambda x, lane: x[lane ^ 3],
    }
    check_subgroups(compute, scalar, references)


def test_subgroup_votes_and_bits(compute):
    references = {
        "subgroupElect()": lambda x, lane: lane == 0,
        "subgroupAll(x > 1)": lambda x, lane: (x > 1).all(),
        "subgroupAny(x > 1)": lambda x, lane: (x > 1).any(),
        "subgroupBallot(x > 1).x": lambda x, lane: ((x > 1) << lane).sum(),
        "subgroupAnd(x | 4)": lambda x, lane: functools.reduce(operator.and_, x | 4),
        "subgroupOr(x)": lambda x, lane: functools.reduce(operator.or_, x),
        "subgroupXor(x)": lambda x, lane: functools.reduce(operator.xor, x),
        "subgroupMin(x - 2)": lambda x, lane: x.min() - 2,
        "subgroupMin(u32(x - 2))": lambda x, lane: (x - 2).astype(np.uint32).min(),
    }
    check_subgroups(compute, "i32", references)


def test_invocations_reconverge_after_early_returns(compute):
    declarations = """
        fn steps(x: u32) -> u32 {
            if x == 1 { return 1; }
            for (var i = 0u; ; i++) {
                switch x - i { case 0 { return i; } default {} }
            }
        }"""
    check_subgroups(
        compute, "u32", {"subgroupAdd(steps(x))": lambda x, lane: x.sum()}, declarations
    )
