enable wgpu_int16;

// fn dot(vec<4, i16>, vec<4, i16>) -> i16
fn dot_8d9f55() {
  var arg_0 = vec4<i16>(i16(1));
  var arg_1 = vec4<i16>(i16(1));
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_8d9f55();
}
