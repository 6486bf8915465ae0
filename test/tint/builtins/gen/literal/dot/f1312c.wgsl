// fn dot(vec<3, i32>, vec<3, i32>) -> i32
fn dot_f1312c() {
  var res = dot(vec3<i32>(1i), vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_f1312c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_f1312c();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_f1312c();
}
