enable wgpu_int16;

// fn subgroupBroadcast(value: i16, @const sourceLaneIndex: i32) -> i16
fn subgroupBroadcast_903d5a() {
  var arg_0 = i16(1);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_903d5a();
}
