// fn abs(vec<2, fa>) -> vec<2, fa>
fn abs_82ff9d() {
  var res = abs(vec2(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_82ff9d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_82ff9d();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_82ff9d();
}
