// fn acos(vec<3, f32>) -> vec<3, f32>
fn acos_a610c4() {
  var res = acos(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acos_a610c4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acos_a610c4();
}

@compute @workgroup_size(1)
fn compute_main() {
  acos_a610c4();
}
