enable f16;
enable subgroups;

// fn subgroupBroadcast(value: vec<4, f16>, @const sourceLaneIndex: i32) -> vec<4, f16>
fn subgroupBroadcast_02f329() {
  var arg_0 = vec4<f16>(1.h);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_02f329();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_02f329();
}
