// fn abs(vec<3, f32>) -> vec<3, f32>
fn abs_005174() {
  var res = abs(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_005174();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_005174();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_005174();
}
