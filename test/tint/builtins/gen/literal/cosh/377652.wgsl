// fn cosh(vec<3, f32>) -> vec<3, f32>
fn cosh_377652() {
  var res = cosh(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cosh_377652();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cosh_377652();
}

@compute @workgroup_size(1)
fn compute_main() {
  cosh_377652();
}
