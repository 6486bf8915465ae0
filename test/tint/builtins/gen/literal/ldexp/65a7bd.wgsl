// fn ldexp(vec<4, f32>, vec<4, ia>) -> vec<4, f32>
fn ldexp_65a7bd() {
  var res = ldexp(vec4<f32>(1.f), vec4(1));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_65a7bd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_65a7bd();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_65a7bd();
}
