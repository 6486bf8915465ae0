enable subgroups;

// fn subgroupAnd(value: vec<4, u32>) -> vec<4, u32>
fn subgroupAnd_d2c9a6() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupAnd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAnd_d2c9a6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_d2c9a6();
}
