@id(0) override MODE: i32 = 1;

struct Wave {
    direction: vec2f,
    height: f32,
}

struct Padded_f32 {
    @size(16) value: f32,
}

struct Terrain {
    transform: mat4x4f,
    turn: mat3x3f,
    waves: array<Wave, 3>,
    limits: array<Padded_f32, 2>,
}

@group(0) @binding(0) var<uniform> terrain: Terrain;
@group(0) @binding(1) var ground: texture_2d<f32>;
@group(0) @binding(501) var ground_sampler: sampler;
const base_vertex: i32 = 0;

struct VertexOutput {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) vertex_index: u32) -> VertexOutput {
    let v1 = vec2f(f32(u32(i32(vertex_index) - base_vertex) & 1u), f32(u32(i32(vertex_index) - base_vertex) >> 1u))
        * 2.0;
    var out: VertexOutput;
    out.position = vec4f(v1 * 2.0 - 1.0, 0.5, 1.0);
    out.uv = v1;
    return out;
}

@fragment
fn fragment_main(@location(0) input_uv: vec2f) -> @location(0) vec4f {
    var v1 = false;
    let sampled = textureSample(ground, ground_sampler, input_uv);
    var color = terrain.transform * sampled;
    switch MODE {
        case 1, 2 {
            if MODE == 1 {
                color = vec4f(color.xyz * terrain.turn, color.w);
            }
            v1 = false;
            var v2 = 0.0;
            var v3: f32;
            for (var i = 0; i < 3; i++) {
                let v4 = v2 + terrain.waves[i].height * dot(terrain.waves[i].direction, input_uv);
                if v4 > terrain.limits[i & 1].value && i > 0 {
                    v1 = true;
                    v3 = -v4;
                    break;
                }
                v2 = v4;
            }
            if !v1 {
                v1 = true;
                v3 = v2;
            }
            color = vec4f(color.xyz, color.w + v3);
        }
        default {}
    }
    return color;
}
