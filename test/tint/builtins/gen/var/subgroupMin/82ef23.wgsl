enable subgroups;

// fn subgroupMin(value: vec<4, u32>) -> vec<4, u32>
fn subgroupMin_82ef23() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_82ef23();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_82ef23();
}
