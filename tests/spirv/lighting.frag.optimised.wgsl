const LIGHTS: i32 = 3;
@id(2) override GLOSS: f32 = 4.0;
@id(1) override FOG: bool = true;

struct Light {
    position: vec3f,
    radius: f32,
    color: vec4f,
}

struct Scene {
    lights: array<Light, LIGHTS>,
    eye: vec3f,
    cutoff: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(501) var albedo_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let texel = textureSample(albedo, albedo_sampler, uv);
    var color: vec4f;
    if texel.w < scene.cutoff * 0.3 && uv.x > 0.25 {
        discard;
        return color;
    }
    var v1 = vec3f(0.0);
    for (var i = 0; i < LIGHTS; i++) {
        let v2 = vec3f(uv, 0.0);
        let v3 = scene.lights[i].position - v2;
        let v4 = length(v3);
        var v5: f32;
        if v4 < scene.lights[i].radius {
            v5 = 1.0;
        } else {
            v5 = scene.lights[i].radius / (v4 * v4 + 1.0);
        }
        v1 += scene.lights[i].color.xyz * v5
            + pow(max(normalize(normalize(v3) + normalize(scene.eye - v2)).z, 0.01), GLOSS);
    }
    color = texel;
    color = vec4f(color.xyz * v1, color.w);
    if FOG || uv.y > 0.5 {
        color = vec4f(mix(color.xyz, vec3f(0.5, 0.6, 0.7), smoothstep(0.2, 0.9, uv.y)), color.w);
    }
    return color;
}
