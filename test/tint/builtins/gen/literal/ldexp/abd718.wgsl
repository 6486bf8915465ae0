// fn ldexp(vec<2, f32>, vec<2, i32>) -> vec<2, f32>
fn ldexp_abd718() {
  var res = ldexp(vec2<f32>(1.f), vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_abd718();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_abd718();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_abd718();
}
