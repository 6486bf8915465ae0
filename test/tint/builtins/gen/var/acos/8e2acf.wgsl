// fn acos(vec<4, f32>) -> vec<4, f32>
fn acos_8e2acf() {
  var arg_0 = vec4<f32>(1.f);
  var res = acos(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acos_8e2acf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acos_8e2acf();
}

@compute @workgroup_size(1)
fn compute_main() {
  acos_8e2acf();
}
