enable subgroups;

// fn subgroupOr(value: vec<4, u32>) -> vec<4, u32>
fn subgroupOr_f915e3() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupOr(arg_0);
}

@fragment
fn fragment_main() {
  subgroupOr_f915e3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_f915e3();
}
