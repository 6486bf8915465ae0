enable f16;
enable subgroups;

// fn subgroupInclusiveMul(value: vec<2, f16>) -> vec<2, f16>
fn subgroupInclusiveMul_ac5df5() {
  var res = subgroupInclusiveMul(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_ac5df5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_ac5df5();
}
