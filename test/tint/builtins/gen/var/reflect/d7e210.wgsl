// fn reflect(vec<4, fa>, vec<4, fa>) -> vec<4, fa>
fn reflect_d7e210() {
  const arg_0 = vec4(1.);
  const arg_1 = vec4(1.);
  var res = reflect(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reflect_d7e210();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reflect_d7e210();
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_d7e210();
}
