enable subgroups;

// fn subgroupInclusiveMul(value: f32) -> f32
fn subgroupInclusiveMul_2a7ec7() {
  var arg_0 = 1.f;
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_2a7ec7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_2a7ec7();
}
