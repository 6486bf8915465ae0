// fn refract(vec<4, f32>, vec<4, f32>, f32) -> vec<4, f32>
fn refract_7e02e6() {
  var res = refract(vec4<f32>(1.f), vec4<f32>(1.f), 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  refract_7e02e6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  refract_7e02e6();
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_7e02e6();
}
