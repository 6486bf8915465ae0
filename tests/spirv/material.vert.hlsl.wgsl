struct VertexOutput {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) index: u32,
}

@vertex
fn main(@builtin(vertex_index) index: u32) -> VertexOutput {
    let v1 = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    var out: VertexOutput;
    out.position = vec4f(v1 * 2.0 - 1.0, 0.5, 1.0);
    out.uv = v1;
    out.index = index;
    return out;
}
