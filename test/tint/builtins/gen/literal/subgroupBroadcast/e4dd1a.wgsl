enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<2, f16>, @const sourceLaneIndex: i32) -> vec<2, f16>
fn subgroupBroadcast_e4dd1a() {
  var res = subgroupBroadcast(vec2<f16>(1.h), 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_e4dd1a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_e4dd1a();
}
