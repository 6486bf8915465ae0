enable f16;
enable subgroups;

// fn subgroupMin(value: vec<3, f16>) -> vec<3, f16>
fn subgroupMin_c6da7c() {
  var res = subgroupMin(vec3<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupMin_c6da7c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_c6da7c();
}
