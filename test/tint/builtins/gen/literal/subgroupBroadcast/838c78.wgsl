enable subgroups;

// fn subgroupBroadcast(value: vec<4, f32>, @const sourceLaneIndex: i32) -> vec<4, f32>
fn subgroupBroadcast_838c78() {
  var res = subgroupBroadcast(vec4<f32>(1.f), 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_838c78();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_838c78();
}
