enable wgpu_int16;

// fn subgroupOr(value: u16) -> u16
fn subgroupOr_f19ff1() {
  var arg_0 = u16(1);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_f19ff1();
}
