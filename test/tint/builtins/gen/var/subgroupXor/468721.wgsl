enable subgroups;

// fn subgroupXor(value: vec<3, u32>) -> vec<3, u32>
fn subgroupXor_468721() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_468721();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_468721();
}
