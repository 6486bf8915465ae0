// fn round(vec<3, f32>) -> vec<3, f32>
fn round_1c7897() {
  var arg_0 = vec3<f32>(1.f);
  var res = round(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  round_1c7897();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  round_1c7897();
}

@compute @workgroup_size(1)
fn compute_main() {
  round_1c7897();
}
