struct Packed_vec3f {
    x: f32,
    y: f32,
    z: f32,
}

struct Padded_f32 {
    @size(16) value: f32,
}

struct Layer {
    @size(16) scale: vec2f,
    weights: array<Padded_f32, 2>,
}

struct Material {
    gain: f32,
    tint: Packed_vec3f,
    columns: mat4x4f,
    rows: mat3x4f,
    layers: array<Layer, 2>,
}

@group(0) @binding(0) var<uniform> material: Material;
@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(2) var filtering: sampler;
@group(0) @binding(3) var shadow: texture_depth_2d;
@group(0) @binding(4) var comparing: sampler_comparison;
@group(0) @binding(5) var<storage> palette: array<vec4f>;

fn mod_vec3f(x: vec3f, y: vec3f) -> vec3f {
    return x - y * floor(x / y);
}

@fragment
fn main(
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) index: u32,
) -> @location(0) vec4f {
    var v1 = vec4f(0.0);
    for (var i = 0; i < 2; i++) {
        v1 += textureSample(albedo, filtering, uv * material.layers[i].scale) * material.layers[i].weights[1 - i].value;
    }
    let v2 = v1 + palette[index + 1u];
    if v2.w - uv.x < 0.0 {
        discard;
    }
    let v3 = vec3f(material.tint.x, material.tint.y, material.tint.z);
    return material.columns
        * vec4f(v2.xyz
            + select(mod_vec3f(v2 * material.rows, vec3f(0.75)), v3 * material.gain,
            (v2.xyz > vec3f(0.8)) & (v3 < vec3f(0.7))), v2.w)
        * (1.0 + textureSampleCompareLevel(shadow, comparing, uv, 0.5));
}
