// fn min(i32, i32) -> i32
fn min_c73147() {
  var res = min(1i, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_c73147();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_c73147();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_c73147();
}
