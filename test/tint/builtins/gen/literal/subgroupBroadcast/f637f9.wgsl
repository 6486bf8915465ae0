enable subgroups;

// fn subgroupBroadcast(value: vec<4, i32>, @const sourceLaneIndex: u32) -> vec<4, i32>
fn subgroupBroadcast_f637f9() {
  var res = subgroupBroadcast(vec4<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_f637f9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_f637f9();
}
