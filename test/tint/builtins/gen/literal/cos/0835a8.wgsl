enable f16;

// fn cos(vec<3, f16>) -> vec<3, f16>
fn cos_0835a8() {
  var res = cos(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cos_0835a8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cos_0835a8();
}

@compute @workgroup_size(1)
fn compute_main() {
  cos_0835a8();
}
