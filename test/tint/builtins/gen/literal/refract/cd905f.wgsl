// fn refract(vec<2, f32>, vec<2, f32>, f32) -> vec<2, f32>
fn refract_cd905f() {
  var res = refract(vec2<f32>(1.f), vec2<f32>(1.f), 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  refract_cd905f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  refract_cd905f();
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_cd905f();
}
