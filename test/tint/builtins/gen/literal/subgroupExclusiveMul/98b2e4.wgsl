enable subgroups;

// fn subgroupExclusiveMul(value: f32) -> f32
fn subgroupExclusiveMul_98b2e4() {
  var res = subgroupExclusiveMul(1.f);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_98b2e4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_98b2e4();
}
