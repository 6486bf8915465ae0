enable subgroups;

// fn subgroupXor(value: vec<3, i32>) -> vec<3, i32>
fn subgroupXor_9c6e73() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_9c6e73();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_9c6e73();
}
