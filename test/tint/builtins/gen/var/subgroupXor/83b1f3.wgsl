enable subgroups;

// fn subgroupXor(value: vec<4, i32>) -> vec<4, i32>
fn subgroupXor_83b1f3() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupXor(arg_0);
}

@fragment
fn fragment_main() {
  subgroupXor_83b1f3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_83b1f3();
}
