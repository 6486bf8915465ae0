enable wgpu_int16;

// fn subgroupInclusiveMul(value: i16) -> i16
fn subgroupInclusiveMul_34c631() {
  var arg_0 = i16(1);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_34c631();
}
