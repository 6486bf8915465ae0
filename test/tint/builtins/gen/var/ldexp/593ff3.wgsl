// fn ldexp(vec<3, f32>, vec<3, ia>) -> vec<3, f32>
fn ldexp_593ff3() {
  const arg_0 = vec3<f32>(1.f);
  const arg_1 = vec3(1);
  var res = ldexp(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_593ff3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_593ff3();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_593ff3();
}
