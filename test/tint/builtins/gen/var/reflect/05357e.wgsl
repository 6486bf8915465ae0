// fn reflect(vec<4, f32>, vec<4, f32>) -> vec<4, f32>
fn reflect_05357e() {
  var arg_0 = vec4<f32>(1.f);
  var arg_1 = vec4<f32>(1.f);
  var res = reflect(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reflect_05357e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reflect_05357e();
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_05357e();
}
