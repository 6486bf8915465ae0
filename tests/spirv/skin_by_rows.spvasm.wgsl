struct Padded_vec2f {
    @size(16) value: vec2f,
}

struct Light {
    shadow: mat4x4f,
    direction: vec3f,
    range: f32,
}

struct Padded_f32 {
    @size(16) value: f32,
}

struct Scene {
    projection: mat4x4f,
    view: mat4x4f,
    bones: array<mat3x4f, 3>,
    normal: mat3x3f,
    turn: array<Padded_vec2f, 2>,
    lights: array<Light, 2>,
    weights: array<Padded_f32, 3>,
}

@group(0) @binding(0) var<uniform> scene: Scene;

struct Instance {
    model: mat4x4f,
    texture: mat2x3f,
}

@group(0) @binding(1) var<storage> instances: array<Instance>;
@group(0) @binding(2) var<storage, read_write> moved: array<Instance>;
@group(0) @binding(3) var<storage, read_write> products: array<mat4x4f>;
@group(0) @binding(4) var<storage, read_write> colors: array<vec4f>;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
    var model = instances[local_invocation_index].model;
    let v1 = local_invocation_index + 1u;
    let v2 = vec4f(f32(local_invocation_index), 1.0, 2.0, 1.0)
        * (scene.bones[local_invocation_index] * scene.weights[0].value + scene.bones[2] * scene.weights[v1].value);
    var color = vec3f(0.0);
    for (var i = 0; i < 2; i++) {
        let v3 = vec4f(v2, 1.0) * scene.lights[i].shadow;
        color += v3.xyz / (v3.w + 1.0)
            * max(dot(normalize(v2 * scene.normal), normalize(scene.lights[i].direction)), 0.125)
            * clamp(1.0 - length(v2 - scene.lights[i].direction) / (scene.lights[i].range + 4.0), 0.0, 1.0);
    }
    let v4 = model * transpose(scene.view) * scene.projection;
    let v5 = local_invocation_index * 2u;
    colors[v5] = vec4f(color, scene.view[2][local_invocation_index]) * v4;
    colors[v5 + 1u] = vec4f(color * instances[local_invocation_index].texture
            * mat2x2f(scene.turn[0].value, scene.turn[1].value), scene.projection[1].zw);
    products[local_invocation_index] = transpose(v4);
    model[local_invocation_index] = colors[v5];
    moved[local_invocation_index].model = model;
    moved[local_invocation_index].texture = instances[local_invocation_index].texture;
    moved[local_invocation_index].texture[1][local_invocation_index] = 3.0;
}
