enable wgpu_int16;

// fn max(vec<3, i16>, vec<3, i16>) -> vec<3, i16>
fn max_40734f() {
  var arg_0 = vec3<i16>(i16(1));
  var arg_1 = vec3<i16>(i16(1));
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_40734f();
}
