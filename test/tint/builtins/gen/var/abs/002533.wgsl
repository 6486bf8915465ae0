// fn abs(vec<4, f32>) -> vec<4, f32>
fn abs_002533() {
  var arg_0 = vec4<f32>(1.f);
  var res = abs(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_002533();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_002533();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_002533();
}
