enable subgroups;

// fn subgroupXor(value: vec<2, i32>) -> vec<2, i32>
fn subgroupXor_473de8() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_473de8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_473de8();
}
