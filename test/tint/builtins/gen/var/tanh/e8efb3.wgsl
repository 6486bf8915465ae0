enable f16;

// fn tanh(vec<4, f16>) -> vec<4, f16>
fn tanh_e8efb3() {
  var arg_0 = vec4<f16>(1.h);
  var res = tanh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_e8efb3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_e8efb3();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_e8efb3();
}
