enable wgpu_int16;

// fn subgroupAdd(value: i16) -> i16
fn subgroupAdd_20e0f5() {
  var arg_0 = i16(1);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_20e0f5();
}
