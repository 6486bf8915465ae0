enable f16;

// fn atanh(vec<4, f16>) -> vec<4, f16>
fn atanh_e3b450() {
  var res = atanh(vec4<f16>(0.5h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atanh_e3b450();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atanh_e3b450();
}

@compute @workgroup_size(1)
fn compute_main() {
  atanh_e3b450();
}
