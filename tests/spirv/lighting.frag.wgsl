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

fn attenuation(distance_: f32, radius: f32) -> f32 {
    return select(radius / (distance_ * distance_ + 1.0), 1.0, distance_ < radius);
}

fn shade(light: Light, position: vec3f, normal: vec3f, total: ptr<function, vec3f>) {
    let toLight = light.position - position;
    let halfway = normalize(normalize(toLight) + normalize(scene.eye - position));
    let shine = pow(max(dot(normal, halfway), 0.01), GLOSS);
    *total += light.color.xyz * attenuation(length(toLight), light.radius) + shine;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let base = textureSample(albedo, albedo_sampler, uv);
    var color: vec4f;
    if base.w < scene.cutoff * 0.3 && uv.x > 0.25 {
        discard;
        return color;
    }
    var total = vec3f(0.0);
    for (var i = 0; i < LIGHTS; i++) {
        shade(scene.lights[i], vec3f(uv, 0.0), vec3f(0.0, 0.0, 1.0), &total);
    }
    color = base;
    color = vec4f(color.xyz * total, color.w);
    if FOG || uv.y > 0.5 {
        color = vec4f(mix(color.xyz, vec3f(0.5, 0.6, 0.7), smoothstep(0.2, 0.9, uv.y)), color.w);
    }
    return color;
}
