diagnostic(off, subgroup_uniformity);
enable subgroups;

@group(0) @binding(0) var<storage, read_write> results: array<array<vec4u, 3>>;

fn ballot_below_vec4u(ballot: vec4u, end: u32) -> vec4u {
    let counts = min(max(vec4u(end), vec4u(0, 32, 64, 96)) - vec4u(0, 32, 64, 96), vec4u(32));
    return ballot & select((vec4u(1) << counts) - 1, ~vec4u(), counts == vec4u(32));
}

fn ballot_first_vec4u(ballot: vec4u) -> u32 {
    let bits = firstTrailingBit(ballot) | vec4u(0, 32, 64, 96);
    return min(min(bits.x, bits.y), min(bits.z, bits.w));
}

fn ballot_last_vec4u(ballot: vec4u) -> u32 {
    let bits = vec4i(firstLeadingBit(ballot) | vec4u(0, 32, 64, 96));
    return u32(max(max(bits.x, bits.y), max(bits.z, bits.w)));
}

@compute @workgroup_size(16)
fn main(
    @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
    @builtin(subgroup_size) subgroup_size: u32,
    @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
) {
    let i = gl_LocalInvocationIndex;
    let n = i * i % 7u;
    let odd = subgroupBallot((n & 1u) == 1u);
    results[i][0] = vec4u(subgroupAdd(n), subgroupExclusiveAdd(n), subgroupShuffleXor(n, 3u), 0u);
    results[i][1] = vec4u(dot(countOneBits(ballot_below_vec4u(odd, subgroup_size)), vec4u(1u)),
        dot(countOneBits(ballot_below_vec4u(odd, subgroup_invocation_id + 1u)), vec4u(1u)),
        ballot_first_vec4u(ballot_below_vec4u(odd, subgroup_size)),
        ballot_last_vec4u(ballot_below_vec4u(odd, subgroup_size)));
    let v1 = i / 16u;
    results[i][2] = vec4u(u32(subgroupAll(all(v1 == subgroupBroadcastFirst(v1)))),
        u32(bool(extractBits(odd[subgroup_invocation_id / 32u], subgroup_invocation_id % 32u, 1u))),
        u32(bool(quadSwapY(u32(n > 2u)))), u32(bool(subgroupXor(u32(n > 1u)))));
    if n > 1u {
        results[i][0].w = subgroupMax(n) + u32(subgroupElect());
    }
}
