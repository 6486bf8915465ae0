enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<4, f16>, @const sourceLaneIndex: i32) -> vec<4, f16>
fn subgroupBroadcast_02f329() {
  var res = subgroupBroadcast(vec4<f16>(1.h), 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_02f329();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_02f329();
}
