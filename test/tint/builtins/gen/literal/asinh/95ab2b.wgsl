enable f16;

// fn asinh(vec<4, f16>) -> vec<4, f16>
fn asinh_95ab2b() {
  var res = asinh(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_95ab2b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_95ab2b();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_95ab2b();
}
