enable f16;
enable subgroups;

// fn subgroupExclusiveMul(value: f16) -> f16
fn subgroupExclusiveMul_6f431e() {
  var res = subgroupExclusiveMul(1.h);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_6f431e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_6f431e();
}
