diagnostic(off, derivative_uniformity);

@group(0) @binding(0) var sun: texture_depth_2d;
@group(0) @binding(500) var sun_sampler: sampler_comparison;
@group(0) @binding(1) var cascades: texture_depth_2d_array;
@group(0) @binding(501) var cascades_sampler: sampler_comparison;
@group(0) @binding(2) var lamp: texture_depth_cube;
@group(0) @binding(502) var lamp_sampler: sampler_comparison;
@group(0) @binding(3) var spot: texture_depth_2d;
@group(0) @binding(4) var comparing: sampler_comparison;

fn soften(map: texture_depth_2d, map_sampler: sampler_comparison, at: vec3f) -> f32 {
    let texel = 1.0 / vec2f(vec2i(textureDimensions(map)));
    var sum = 0.0;
    for (var x = -1; x <= 1; x++) {
        let v1 = at + vec3f(f32(x) * texel.x, 0.0, 0.0);
        sum += textureSampleCompare(map, map_sampler, v1.xy, v1.z);
    }
    return sum / 3.0;
}

struct FragmentOutput {
    @location(0) kinds: vec4f,
    @location(1) filtered: vec4f,
}

@fragment
fn main(@location(0) uv: vec2f) -> FragmentOutput {
    let depth = 0.3 + 0.4 * uv.x;
    var out: FragmentOutput;
    out.kinds.x = textureSampleCompare(sun, sun_sampler, uv / 1.25, depth / 1.25);
    out.kinds.y = textureSampleCompare(cascades, cascades_sampler, uv, 1, depth);
    out.kinds.z = textureSampleCompare(lamp, lamp_sampler, vec3f(uv - 0.4, 0.3), depth);
    out.kinds.w = textureSampleCompareLevel(spot, comparing, uv, depth);
    out.filtered = textureGatherCompare(sun, sun_sampler, uv + 0.01, depth);
    if uv.y > 0.5 {
        out.filtered.x += soften(sun, sun_sampler, vec3f(uv, depth));
    }
    return out;
}
