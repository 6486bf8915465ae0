// fn reflect(vec<3, fa>, vec<3, fa>) -> vec<3, fa>
fn reflect_a8baf2() {
  var res = reflect(vec3(1.), vec3(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reflect_a8baf2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reflect_a8baf2();
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_a8baf2();
}
