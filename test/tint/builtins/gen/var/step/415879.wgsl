// fn step(vec<3, fa>, vec<3, fa>) -> vec<3, fa>
fn step_415879() {
  const arg_0 = vec3(1.);
  const arg_1 = vec3(1.);
  var res = step(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  step_415879();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  step_415879();
}

@compute @workgroup_size(1)
fn compute_main() {
  step_415879();
}
