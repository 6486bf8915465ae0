// fn insertBits(i32, i32, u32, u32) -> i32
fn insertBits_65468b() {
  var arg_0 = 1i;
  var arg_1 = 1i;
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  insertBits_65468b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  insertBits_65468b();
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_65468b();
}
