enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<4, f16>, @const sourceLaneIndex: u32) -> vec<4, f16>
fn subgroupBroadcast_0f44e2() {
  var res = subgroupBroadcast(vec4<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_0f44e2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_0f44e2();
}
