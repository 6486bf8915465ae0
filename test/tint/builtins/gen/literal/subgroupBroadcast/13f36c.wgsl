enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<2, f16>, @const sourceLaneIndex: u32) -> vec<2, f16>
fn subgroupBroadcast_13f36c() {
  var res = subgroupBroadcast(vec2<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_13f36c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_13f36c();
}
