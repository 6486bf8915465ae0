enable clip_distances;

var<private> gl_Position: vec4f;
var<private> gl_ClipDistance: array<f32, 1>;
var<private> position: vec2f;

fn place(w: f32) {
    gl_Position = vec4f(position, 0.5, 1.0) * w;
    gl_ClipDistance[0] = 1.5 - position.x;
}

struct VertexOutput {
    @builtin(position) @invariant gl_Position: vec4f,
    @builtin(clip_distances) gl_ClipDistance: array<f32, 1>,
    @location(0) surface_normal: vec3f,
    @location(1) @interpolate(linear) surface_screen: vec2f,
    @location(2) @interpolate(flat) surface_tag: i32,
    @location(3) basis_0: vec2f,
    @location(4) basis_1: vec2f,
    @location(5) weights_0: f32,
    @location(6) weights_1: f32,
    @location(7) @interpolate(perspective, centroid) uv: vec2f,
}

struct Surface {
    normal: vec3f,
    screen: vec2f,
    tag: i32,
}

@vertex
fn main(
    @location(0) position_in: vec2f,
    @builtin(vertex_index) gl_VertexIndex: u32,
    @location(1) turn_0: vec2f,
    @location(2) turn_1: vec2f,
    @builtin(instance_index) gl_InstanceIndex: u32,
    @location(3) tags: vec2i,
) -> VertexOutput {
    position = position_in;
    let turn = mat2x2f(turn_0, turn_1);
    place(1.0 + f32(i32(gl_VertexIndex)));
    var surface: Surface;
    surface.normal = vec3f(turn * position, f32(i32(gl_InstanceIndex)));
    surface.screen = position;
    surface.tag = tags.x - tags.y;
    let basis = turn;
    var weights: array<f32, 2>;
    for (var i = 0; i < 2; i++) {
        weights[i] = position[i];
    }
    var out: VertexOutput;
    out.uv = position.yx;
    out.gl_Position = gl_Position;
    out.gl_ClipDistance = gl_ClipDistance;
    out.surface_normal = surface.normal;
    out.surface_screen = surface.screen;
    out.surface_tag = surface.tag;
    out.basis_0 = basis[0];
    out.basis_1 = basis[1];
    out.weights_0 = weights[0];
    out.weights_1 = weights[1];
    return out;
}
