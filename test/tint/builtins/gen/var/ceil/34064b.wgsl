// fn ceil(vec<3, f32>) -> vec<3, f32>
fn ceil_34064b() {
  var arg_0 = vec3<f32>(1.f);
  var res = ceil(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ceil_34064b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ceil_34064b();
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_34064b();
}
