// fn max(vec<2, i32>, vec<2, i32>) -> vec<2, i32>
fn max_e8192f() {
  var res = max(vec2<i32>(1i), vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_e8192f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_e8192f();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_e8192f();
}
