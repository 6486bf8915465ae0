// fn step(vec<3, fa>, vec<3, fa>) -> vec<3, fa>
fn step_415879() {
  var res = step(vec3(1.), vec3(1.));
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
