// An inclusive prefix sum of each block of 256 values, in place, by Hillis and Steele's method.
// test_prefix_sum.py tests it with no GPU.

const SIZE = 256u;

@group(0) @binding(0) var<storage, read_write> values: array<u32>;

var<workgroup> sums: array<u32, SIZE>;

@compute @workgroup_size(SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    let has_value = id.x < arrayLength(&values);
    if has_value {
        sums[lane] = values[id.x];
    }
    for (var step = 1u; step < SIZE; step *= 2) {
        workgroupBarrier();
        var before = 0u;
        if lane >= step {
            before = sums[lane - step];
        }
        workgroupBarrier(); // All have read.
        sums[lane] += before;
    }
    if has_value {
        values[id.x] = sums[lane];
    }
}
