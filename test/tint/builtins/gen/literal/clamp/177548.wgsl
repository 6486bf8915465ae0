// fn clamp(vec<2, ia>, vec<2, ia>, vec<2, ia>) -> vec<2, ia>
fn clamp_177548() {
  var res = clamp(vec2(1), vec2(1), vec2(1));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_177548();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_177548();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_177548();
}
