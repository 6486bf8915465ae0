enable wgpu_int16;

// fn subgroupMax(value: vec<3, i16>) -> vec<3, i16>
fn subgroupMax_0b0217() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_0b0217();
}
