// fn mix(vec<4, f32>, vec<4, f32>, vec<4, f32>) -> vec<4, f32>
fn mix_c37ede() {
  var arg_0 = vec4<f32>(1.f);
  var arg_1 = vec4<f32>(1.f);
  var arg_2 = vec4<f32>(1.f);
  var res = mix(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_c37ede();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_c37ede();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_c37ede();
}
