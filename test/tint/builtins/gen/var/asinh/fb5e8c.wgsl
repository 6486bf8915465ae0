enable f16;

// fn asinh(vec<3, f16>) -> vec<3, f16>
fn asinh_fb5e8c() {
  var arg_0 = vec3<f16>(1.h);
  var res = asinh(arg_0);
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
