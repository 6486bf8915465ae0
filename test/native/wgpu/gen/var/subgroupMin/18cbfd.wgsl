enable wgpu_int16;

// fn subgroupMin(value: u16) -> u16
fn subgroupMin_18cbfd() {
  var arg_0 = u16(1);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_18cbfd();
}
