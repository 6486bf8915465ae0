enable f16;
enable subgroups;

// fn subgroupExclusiveAdd(value: vec<3, f16>) -> vec<3, f16>
fn subgroupExclusiveAdd_e58e23() {
  var res = subgroupExclusiveAdd(vec3<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_e58e23();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_e58e23();
}
