// fn ldexp(vec<3, f32>, vec<3, i32>) -> vec<3, f32>
fn ldexp_a31cdc() {
  var res = ldexp(vec3<f32>(1.f), vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_a31cdc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_a31cdc();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_a31cdc();
}
