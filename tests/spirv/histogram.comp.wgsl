@id(0) override BINS: u32 = 8u;
@group(0) @binding(0) var source: texture_storage_2d<rgba32float, read>;
@group(0) @binding(1) var brightness: texture_storage_2d<r32float, read_write>;

struct Totals {
    firstCome: atomic<u32>,
    darkest: atomic<i32>,
    corners: array<atomic<u32>, 2>,
    gain: f32,
    counts: array<atomic<u32>>,
}

@group(0) @binding(2) var<storage, read_write> totals: Totals;
var<workgroup> bins: array<atomic<u32>, BINS>;

fn publish(bin: u32, workgroup_id: vec3u) {
    if workgroup_id.x < 2u {
        workgroupBarrier();
    }
    if bin < BINS {
        atomicAdd(&totals.counts[bin], atomicLoad(&bins[bin]));
    }
}

@compute @workgroup_size(4, 4)
fn main(
    @builtin(workgroup_id) gl_WorkGroupID: vec3u,
    @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
    @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
) {
    let at = vec2i(gl_GlobalInvocationID.xy);
    if gl_LocalInvocationIndex < BINS {
        atomicStore(&bins[gl_LocalInvocationIndex], 0u);
    }
    workgroupBarrier();
    let luma = dot(textureLoad(source, at).xyz, vec3f(0.2126, 0.7152, 0.0722));
    textureStore(brightness, at, textureLoad(brightness, at) + luma * f32(vec2i(textureDimensions(source)).x));
    atomicAdd(&bins[u32(luma * f32(BINS))], 1u);
    atomicMin(&totals.darkest, i32(luma * 100.0) - 50);
    loop {
        let result = atomicCompareExchangeWeak(&totals.firstCome, 0u, 42u);
        let old = result.old_value;
        if result.exchanged || old != 0u {
            break;
        }
    }
    atomicOr(&totals.corners[at.x & 1], 1u << u32(at.y));
    publish(gl_LocalInvocationIndex, gl_WorkGroupID);
}
