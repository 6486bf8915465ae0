// fn ldexp(vec<2, f32>, vec<2, ia>) -> vec<2, f32>
fn ldexp_a22679() {
  const arg_0 = vec2<f32>(1.f);
  const arg_1 = vec2(1);
  var res = ldexp(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_a22679();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_a22679();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_a22679();
}
