"""Kernels with atomics, wrong and right. Each has 4 workgroups of 64 and an array `out`."""

PRELUDE = """
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage, read_write> g: array<atomic<u32>>;
var<workgroup> v: array<atomic<u32>, 64>;
var<workgroup> base: u32;
fn peek(at: u32) -> u32 { return atomicLoad(&g[at]); }
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u,
  @builtin(local_invocation_index) l: u32, @builtin(workgroup_id) group: vec3u) { let i = id.x;
"""
FIRST_LINE = 9

# Each with the two lines to blame, counted from its first, and a word of the remedy.
WRONG = {
    "clear then add": (
        """atomicStore(&v[l], 0u);
        atomicAdd(&v[63 - l], 1u);
        workgroupBarrier(); out[i] = atomicLoad(&v[l]);""",
        {0, 1},
        "put 'workgroupBarrier()'",
    ),
    "early flush": (
        """atomicAdd(&v[i * 7 % 5], 1u);
        atomicAdd(&g[l], atomicLoad(&v[l]));""",
        {0, 1},
        "put 'workgroupBarrier()'",
    ),
    "total across workgroups": (
        """atomicAdd(&g[0], 1u); storageBarrier();
        out[i] = atomicLoad(&g[0]);""",
        {0, 1},
        "not even 'storageBarrier()'",
    ),
    "late broadcast": (
        """if l == 63 { atomicStore(&v[0], 5u); }
        out[i] = atomicLoad(&v[0]);""",
        {0, 1},
        "put 'workgroupBarrier()'",
    ),
    "reset in the same dispatch": (
        """if i == 255 { atomicStore(&g[0], 0u); } storageBarrier();
        atomicAdd(&g[0], 1u);""",
        {0, 1},
        "two dispatches",
    ),
    "lost update": (
        """if l == 0 { let old = atomicLoad(&g[0]);
        atomicStore(&g[0], old + 1); }""",
        {0, 1},
        "two dispatches",
    ),
    "append that counts too soon": (
        """let slot = atomicAdd(&v[0], 1u);
        if l == 0 { let n = atomicLoad(&v[0]); if n > 0 { base = atomicAdd(&g[0], n); } }
        workgroupBarrier(); atomicMax(&g[1 + base + slot], i);""",
        {0, 1},
        "put 'workgroupBarrier()'",
    ),
    "rank in lockstep": (
        """let digit = i * 5 % 3; atomicStore(&v[l], digit + 1); var rank = 0u;
        for (var j = 0u; j < 32; j++) { rank += u32(atomicLoad(&v[l / 32 * 32 + j]) == digit + 1); }
        out[i] = rank;""",
        {0, 1},
        "put 'workgroupBarrier()'",
    ),
    "a count read by one compare-exchange": (
        """atomicAdd(&v[0], 1u);
        if l == 0 { out[group.x] = atomicCompareExchangeWeak(&v[0], 64u, 0u).old_value; }""",
        {0, 1},
        "put 'workgroupBarrier()'",
    ),
}

RIGHT = {
    "relaxation with a flag beside it": """
        let further = atomicLoad(&g[i % 60]) + 1;
        if atomicMax(&g[i % 60 + 1], further) < further { atomicStore(&g[63], 1u); }""",
    "append": "if i % 3 == 0 { out[atomicAdd(&g[0], 1u)] = i; }",
    "append in a loop, with a flag": """
        for (var k = 0u; k < i % 2; k++) {
            out[atomicAdd(&g[0], 1u)] = i;
            atomicStore(&g[1], 1u);
        }""",
    "append that peeks at the count": """
        if peek(0) < 100 { let slot = atomicAdd(&g[0], 1u); if slot < 100 { out[slot] = i; } }""",
    "histogram": """atomicStore(&v[l], 0u); workgroupBarrier();
        atomicAdd(&v[i * 7 % 5], 1u); workgroupBarrier();
        atomicAdd(&g[l], atomicLoad(&v[l]));""",
    "maximum that peeks": "if i > atomicLoad(&g[0]) { atomicMax(&g[0], i); }",
    "float sum by compare-exchange": """var old = atomicLoad(&g[0]);
        loop {
            let sum = bitcast<u32>(bitcast<f32>(old) + 1 / f32(i + 1));
            let tried = atomicCompareExchangeWeak(&g[0], old, sum);
            if tried.exchanged { break; }
            old = tried.old_value;
        }""",
    "hash set": """var slot = i % 7;
        loop {
            if atomicLoad(&g[slot]) == 0 {
                if atomicCompareExchangeWeak(&g[slot], 0u, i + 1).exchanged { break; }
            } else { slot = (slot + 1) % 300; }
        }""",
    "decoupled look-back": """
        if l == 0 { base = atomicAdd(&g[0], 1u); }
        let tile = workgroupUniformLoad(&base);
        if l == 0 {
            atomicStore(&g[1 + tile], (64 << 2) | select(1u, 2u, tile == 0));
            var sum = 0u; var at = tile;
            while at > 0 {
                let state = peek(at);
                if state == 0 { continue; }
                sum += state >> 2;
                at = select(at - 1, 0, (state & 3) == 2);
            }
            atomicStore(&g[1 + tile], ((sum + 64) << 2) | 2);
            base = sum;
        }
        out[tile * 64 + l] = workgroupUniformLoad(&base) + l;""",
    "chained look-back": """
        if l == 0 {
            if group.x > 0 { while atomicLoad(&g[group.x - 1]) == 0 {} base = peek(group.x - 1); }
            atomicStore(&g[group.x], base + 64);
        }
        out[i] = workgroupUniformLoad(&base) + l;""",
    "the last workgroup sums": """
        if l == 0 {
            atomicStore(&g[1 + group.x], group.x + 1);
            if atomicAdd(&g[0], 1u) == 3 { for (var k = 1u; k < 5; k++) { out[0] += peek(k); } }
        }""",
    "lock": """
        if l == 0 {
            while atomicExchange(&g[0], 1u) != 0 {}
            atomicAdd(&g[1], 1u);
            atomicStore(&g[0], 0u);
        }""",
}


def source(body):
    return PRELUDE + body + "}"
