enable wgpu_int16;

// fn subgroupXor(value: i16) -> i16
fn subgroupXor_5eb94a() {
  var arg_0 = i16(1);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_5eb94a();
}
