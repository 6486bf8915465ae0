// fn refract(vec<3, f32>, vec<3, f32>, f32) -> vec<3, f32>
fn refract_cbc1d2() {
  var res = refract(vec3<f32>(1.f), vec3<f32>(1.f), 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  refract_cbc1d2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  refract_cbc1d2();
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_cbc1d2();
}
