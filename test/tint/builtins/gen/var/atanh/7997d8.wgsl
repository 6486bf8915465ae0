// fn atanh(f32) -> f32
fn atanh_7997d8() {
  var arg_0 = 0.5f;
  var res = atanh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atanh_7997d8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atanh_7997d8();
}

@compute @workgroup_size(1)
fn compute_main() {
  atanh_7997d8();
}
