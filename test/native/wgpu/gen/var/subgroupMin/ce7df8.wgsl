enable wgpu_int16;

// fn subgroupMin(value: vec<3, i16>) -> vec<3, i16>
fn subgroupMin_ce7df8() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_ce7df8();
}
