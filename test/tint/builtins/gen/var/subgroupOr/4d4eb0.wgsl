enable subgroups;

// fn subgroupOr(value: vec<4, i32>) -> vec<4, i32>
fn subgroupOr_4d4eb0() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupOr(arg_0);
}

@fragment
fn fragment_main() {
  subgroupOr_4d4eb0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_4d4eb0();
}
