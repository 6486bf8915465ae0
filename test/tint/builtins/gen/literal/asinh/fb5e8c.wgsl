enable f16;

// fn asinh(vec<3, f16>) -> vec<3, f16>
fn asinh_fb5e8c() {
  var res = asinh(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_fb5e8c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_fb5e8c();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_fb5e8c();
}
