// fn ldexp(vec<4, f32>, vec<4, i32>) -> vec<4, f32>
fn ldexp_cc9cde() {
  var arg_0 = vec4<f32>(1.f);
  var arg_1 = vec4<i32>(1i);
  var res = ldexp(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_cc9cde();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_cc9cde();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_cc9cde();
}
