// fn min(vec<2, i32>, vec<2, i32>) -> vec<2, i32>
fn min_03c7e3() {
  var res = min(vec2<i32>(1i), vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_03c7e3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_03c7e3();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_03c7e3();
}
