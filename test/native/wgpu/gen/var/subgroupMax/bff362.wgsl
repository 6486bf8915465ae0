enable wgpu_int16;

// fn subgroupMax(value: u16) -> u16
fn subgroupMax_bff362() {
  var arg_0 = u16(1);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_bff362();
}
