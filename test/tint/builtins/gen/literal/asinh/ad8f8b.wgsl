enable f16;

// fn asinh(vec<2, f16>) -> vec<2, f16>
fn asinh_ad8f8b() {
  var res = asinh(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_ad8f8b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_ad8f8b();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_ad8f8b();
}
