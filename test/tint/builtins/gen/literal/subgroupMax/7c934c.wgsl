enable f16;
enable subgroups;

// fn subgroupMax(value: vec<3, f16>) -> vec<3, f16>
fn subgroupMax_7c934c() {
  var res = subgroupMax(vec3<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupMax_7c934c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_7c934c();
}
