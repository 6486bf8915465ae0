enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<2, f16>, @const sourceLaneIndex: u32) -> vec<2, f16>
fn subgroupBroadcast_13f36c() {
  var arg_0 = vec2<f16>(1.h);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_13f36c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_13f36c();
}
