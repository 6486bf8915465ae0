// fn refract(vec<4, f32>, vec<4, f32>, f32) -> vec<4, f32>
fn refract_7e02e6() {
  var arg_0 = vec4<f32>(1.f);
  var arg_1 = vec4<f32>(1.f);
  var arg_2 = 1.f;
  var res = refract(arg_0, arg_1, arg_2);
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
