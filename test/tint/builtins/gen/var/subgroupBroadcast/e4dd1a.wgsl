enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<2, f16>, @const sourceLaneIndex: i32) -> vec<2, f16>
fn subgroupBroadcast_e4dd1a() {
  var arg_0 = vec2<f16>(1.h);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_e4dd1a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_e4dd1a();
}
