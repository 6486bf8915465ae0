enable f16;

// fn tanh(vec<3, f16>) -> vec<3, f16>
fn tanh_06a4fe() {
  var arg_0 = vec3<f16>(1.h);
  var res = tanh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_06a4fe();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_06a4fe();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_06a4fe();
}
