struct VertexOutput {
    @builtin(position) gl_Position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn main(@builtin(vertex_index) gl_VertexIndex: u32) -> VertexOutput {
    var out: VertexOutput;
    out.uv = vec2f(f32(i32(gl_VertexIndex) & 1), f32(i32(gl_VertexIndex) >> 1u)) * 2.0;
    out.gl_Position = vec4f(out.uv * 2.0 - 1.0, 0.5, 1.0);
    return out;
}
