enable wgpu_int16;

// fn subgroupMin(value: i16) -> i16
fn subgroupMin_f2298d() {
  var arg_0 = i16(1);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_f2298d();
}
