enable wgpu_int16;

// fn dot(vec<3, i16>, vec<3, i16>) -> i16
fn dot_696c8a() {
  var arg_0 = vec3<i16>(i16(1));
  var arg_1 = vec3<i16>(i16(1));
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_696c8a();
}
