enable wgpu_int16;

// fn subgroupAnd(value: u16) -> u16
fn subgroupAnd_5f4341() {
  var arg_0 = u16(1);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_5f4341();
}
