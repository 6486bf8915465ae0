enable f16;

// fn modf(vec<3, f16>) -> __modf_result_vec<3, f16>
fn modf_45005f() {
  var res = modf(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  modf_45005f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  modf_45005f();
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_45005f();
}
