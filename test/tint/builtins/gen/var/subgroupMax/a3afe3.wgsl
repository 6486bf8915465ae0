enable f16;
enable subgroups;

// fn subgroupMax(value: vec<2, f16>) -> vec<2, f16>
fn subgroupMax_a3afe3() {
  var arg_0 = vec2<f16>(1.h);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_a3afe3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_a3afe3();
}
