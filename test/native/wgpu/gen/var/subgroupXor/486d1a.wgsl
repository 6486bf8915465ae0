enable wgpu_int16;

// fn subgroupXor(value: u16) -> u16
fn subgroupXor_486d1a() {
  var arg_0 = u16(1);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_486d1a();
}
