enable wgpu_int16;

// fn subgroupAnd(value: vec<3, i16>) -> vec<3, i16>
fn subgroupAnd_379fb3() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_379fb3();
}
