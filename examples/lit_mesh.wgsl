// A textured mesh under one directional light, with Blinn-Phong shading and a shadow map.
// The bind groups go by how often they change: per frame, per material, per object.

struct Camera {
    view_projection: mat4x4f,
    position: vec3f,
}

struct Light {
    view_projection: mat4x4f, // The matrix that the shadow map was drawn with.
    direction: vec3f,         // Towards the light, of unit length.
    ambient: f32,
    color: vec3f,
}

struct Material {
    tint: vec4f,
    shininess: f32,
    specular: f32,
    alpha_cutoff: f32,
}

struct Model {
    to_world: mat4x4f,
    normal_to_world: mat3x3f,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> light: Light;
@group(0) @binding(2) var shadow_map: texture_depth_2d;
@group(0) @binding(3) var shadow_sampler: sampler_comparison;

@group(1) @binding(0) var<uniform> material: Material;
@group(1) @binding(1) var albedo_map: texture_2d<f32>;
@group(1) @binding(2) var albedo_sampler: sampler;

@group(2) @binding(0) var<uniform> model: Model;

// Keeps a surface from shadowing itself.
override shadow_bias: f32 = 0.002;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
}

struct Surface {
    @builtin(position) clip_position: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) light_clip_position: vec4f,
}

@vertex
fn vertex_main(vertex: Vertex) -> Surface {
    let world = model.to_world * vec4(vertex.position, 1);
    return Surface(
        camera.view_projection * world,
        world.xyz,
        model.normal_to_world * vertex.normal,
        vertex.uv,
        light.view_projection * world,
    );
}

// How much of the light arrives, from 0 to 1. Averaging 3 x 3 comparisons softens the edge.
fn visibility(light_clip_position: vec4f) -> f32 {
    let projected = light_clip_position.xyz / light_clip_position.w;
    let uv = projected.xy * vec2(0.5, -0.5) + 0.5; // Clip space has y up, textures y down.
    let texel = 1 / vec2f(textureDimensions(shadow_map));

    var lit = 0.0;
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            let tap = uv + vec2f(vec2(x, y)) * texel;
            lit += textureSampleCompare(shadow_map, shadow_sampler, tap, projected.z - shadow_bias);
        }
    }
    return lit / 9;
}

@fragment
fn fragment_main(surface: Surface, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let albedo = material.tint * textureSample(albedo_map, albedo_sampler, surface.uv);
    if albedo.a < material.alpha_cutoff {
        discard;
    }

    let normal = normalize(select(-surface.normal, surface.normal, front));
    let halfway = normalize(light.direction + normalize(camera.position - surface.position));
    let diffuse = saturate(dot(normal, light.direction));
    let highlight = material.specular * pow(max(dot(normal, halfway), 1e-4), material.shininess);

    let direct = (albedo.rgb + highlight) * diffuse * visibility(surface.light_clip_position);
    return vec4((albedo.rgb * light.ambient + direct) * light.color, albedo.a);
}
