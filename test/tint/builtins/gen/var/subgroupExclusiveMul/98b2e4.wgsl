enable subgroups;

// fn subgroupExclusiveMul(value: f32) -> f32
fn subgroupExclusiveMul_98b2e4() {
  var arg_0 = 1.f;
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_98b2e4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_98b2e4();
}
