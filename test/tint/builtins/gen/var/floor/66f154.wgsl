// fn floor(f32) -> f32
fn floor_66f154() {
  var arg_0 = 1.f;
  var res = floor(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  floor_66f154();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  floor_66f154();
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_66f154();
}
