enable f16;

// fn tanh(vec<2, f16>) -> vec<2, f16>
fn tanh_6d105a() {
  var res = tanh(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_6d105a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_6d105a();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_6d105a();
}
