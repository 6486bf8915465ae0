// fn reflect(vec<3, f32>, vec<3, f32>) -> vec<3, f32>
fn reflect_f47fdb() {
  var arg_0 = vec3<f32>(1.f);
  var arg_1 = vec3<f32>(1.f);
  var res = reflect(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reflect_f47fdb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reflect_f47fdb();
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_f47fdb();
}
