enable wgpu_int16;

// fn subgroupExclusiveMul(value: i16) -> i16
fn subgroupExclusiveMul_d35a4f() {
  var arg_0 = i16(1);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_d35a4f();
}
