// fn dot(vec<3, u32>, vec<3, u32>) -> u32
fn dot_7548a0() {
  var arg_0 = vec3<u32>(1u);
  var arg_1 = vec3<u32>(1u);
  var res = dot(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_7548a0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_7548a0();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_7548a0();
}
