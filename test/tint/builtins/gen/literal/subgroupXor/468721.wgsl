enable subgroups;

// fn subgroupXor(value: vec<3, u32>) -> vec<3, u32>
fn subgroupXor_468721() {
  var res = subgroupXor(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupXor_468721();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_468721();
}
