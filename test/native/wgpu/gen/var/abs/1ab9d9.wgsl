enable wgpu_int16;

// fn abs(vec<3, i16>) -> vec<3, i16>
fn abs_1ab9d9() {
  var arg_0 = vec3<i16>(i16(1));
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_1ab9d9();
}
