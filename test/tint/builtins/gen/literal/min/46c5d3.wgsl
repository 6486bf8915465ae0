// fn min(u32, u32) -> u32
fn min_46c5d3() {
  var res = min(1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_46c5d3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_46c5d3();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_46c5d3();
}
