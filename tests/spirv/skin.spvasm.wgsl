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
    bones: array<mat4x3f, 3>,
    normal: mat3x3f,
    turn: array<Padded_vec2f, 2>,
    lights: array<Light, 2>,
    weights: array<Padded_f32, 3>,
}

@group(0) @binding(0) var<uniform> scene: Scene;

struct Instance {
    model: mat4x4f,
    texture: mat3x2f,
}

@group(0) @binding(1) var<storage> instances: array<Instance>;
@group(0) @binding(2) var<storage, read_write> moved: array<Instance>;
@group(0) @binding(3) var<storage, read_write> products: array<mat4x4f>;
@group(0) @binding(4) var<storage, read_write> colors: array<vec4f>;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
    var v1 = transpose(instances[local_invocation_index].model);
    let v2 = local_invocation_index + 1u;
    let v3 = vec4f(f32(local_invocation_index), 1.0, 2.0, 1.0)
        * (transpose(scene.bones[local_invocation_index]) * scene.weights[0].value
            + transpose(scene.bones[2]) * scene.weights[v2].value);
    var color = vec3f(0.0);
    for (var i = 0; i < 2; i++) {
        let v4 = scene.lights[i].shadow * vec4f(v3, 1.0);
        color += v4.xyz / (v4.w + 1.0)
            * max(dot(normalize(scene.normal * v3), normalize(scene.lights[i].direction)), 0.125)
            * clamp(1.0 - length(v3 - scene.lights[i].direction) / (scene.lights[i].range + 4.0), 0.0, 1.0);
    }
    let v5 = v1 * transpose(scene.view) * transpose(scene.projection);
    let v6 = local_invocation_index * 2u;
    colors[v6] = vec4f(color, scene.view[2][local_invocation_index]) * v5;
    colors[v6 + 1u] = vec4f(mat2x2f(scene.turn[0].value, scene.turn[1].value)
            * (color * transpose(instances[local_invocation_index].texture)),
        vec2f(scene.projection[2].y, scene.projection[3].y));
    products[local_invocation_index] = v5;
    v1[local_invocation_index] = colors[v6];
    moved[local_invocation_index].model = transpose(v1);
    moved[local_invocation_index].texture = instances[local_invocation_index].texture;
    moved[local_invocation_index].texture[local_invocation_index].y = 3.0;
}
