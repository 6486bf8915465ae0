enable f16;

// fn atanh(f16) -> f16
fn atanh_d2d8cd() {
  var res = atanh(0.5h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atanh_d2d8cd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atanh_d2d8cd();
}

@compute @workgroup_size(1)
fn compute_main() {
  atanh_d2d8cd();
}
