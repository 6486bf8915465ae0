enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<3, f16>, @const sourceLaneIndex: u32) -> vec<3, f16>
fn subgroupBroadcast_41e5d7() {
  var res = subgroupBroadcast(vec3<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_41e5d7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_41e5d7();
}
