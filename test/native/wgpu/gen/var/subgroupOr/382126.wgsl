enable wgpu_int16;

// fn subgroupOr(value: i16) -> i16
fn subgroupOr_382126() {
  var arg_0 = i16(1);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_382126();
}
