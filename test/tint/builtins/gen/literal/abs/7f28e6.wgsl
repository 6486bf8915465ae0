// fn abs(vec<2, u32>) -> vec<2, u32>
fn abs_7f28e6() {
  var res = abs(vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_7f28e6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_7f28e6();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_7f28e6();
}
