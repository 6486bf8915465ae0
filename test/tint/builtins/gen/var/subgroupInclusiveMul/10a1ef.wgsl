enable f16;
enable subgroups;

// fn subgroupInclusiveMul(value: f16) -> f16
fn subgroupInclusiveMul_10a1ef() {
  var arg_0 = 1.h;
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_10a1ef();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_10a1ef();
}
