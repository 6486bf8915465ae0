enable f16;
enable subgroups;

// fn subgroupMax(value: vec<2, f16>) -> vec<2, f16>
fn subgroupMax_a3afe3() {
  var res = subgroupMax(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupMax_a3afe3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_a3afe3();
}
