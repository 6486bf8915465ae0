enable f16;

// fn asinh(vec<2, f16>) -> vec<2, f16>
fn asinh_ad8f8b() {
  var arg_0 = vec2<f16>(1.h);
  var res = asinh(arg_0);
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
